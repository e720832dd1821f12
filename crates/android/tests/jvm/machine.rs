//! The JVM, of which a process can have one, and the classes that it runs.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use jni::{InitArgsBuilder, JavaVM};

pub const JAVA: &str = "../../android/app/src/main/java";
const SMALI: &str = "../../android/without-sdk";

pub struct Machine {
    pub vm: JavaVM,
    pub folder: PathBuf,
    /// The game's Java, with Play Games beside it as in the store's build.
    pub classes: PathBuf,
    /// The game's smali, as in the APK that Debian's tools make.
    pub dex: Option<PathBuf>,
}

pub static MACHINE: LazyLock<Machine> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("jvm");
    let _ = fs::remove_dir_all(&folder);
    let [system, classes, dex] = ["system", "game", "classes.dex"].map(|name| folder.join(name));
    let javac = |sources: &[&str], into: &Path| {
        let files = sources.iter().flat_map(|it| files_in(Path::new(it)));
        run(Command::new("javac")
            .args(["-Xlint:all", "-Werror", "-cp"])
            .args([&system, Path::new("-d"), into])
            .args(files));
    };
    fs::create_dir_all(&system).unwrap();
    javac(&["tests/jvm/java/system"], &system);
    javac(&["tests/jvm/java/play-games", JAVA], &classes);
    let is_debian = Path::new("/etc/debian_version").exists();
    if is_debian {
        run(Command::new("smali").args(["assemble", "--api", "26", SMALI, "-o"]).arg(&dex));
    }
    let options = InitArgsBuilder::new()
        .option("-Xcheck:jni")
        // The compiler makes global references of its own.
        .option("-Xint")
        .option("-XX:+UnlockDiagnosticVMOptions")
        .option("-XX:+LogVMOutput")
        .option("-XX:-DisplayVMOutput")
        .option(format!("-XX:LogFile={}", folder.join("log").display()))
        .option(format!("-Djava.class.path={}", system.display()));
    let vm = JavaVM::new(options.build().unwrap()).unwrap();
    Machine { vm, folder, classes, dex: is_debian.then_some(dex) }
});

impl Machine {
    /// What `-Xcheck:jni` has complained of so far.
    pub fn warnings(&self) -> Vec<String> {
        let log = fs::read_to_string(self.folder.join("log")).unwrap();
        log.lines().filter(|line| line.contains("WARNING")).map(String::from).collect()
    }
}

pub fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_in(&entry.unwrap().path())).collect()
}

/// `smali` reports an error without failing, so any word is one.
fn run(command: &mut Command) {
    let program = command.get_program().to_owned();
    let done = command.env_remove("JAVA_TOOL_OPTIONS").output();
    let done = done.unwrap_or_else(|why| panic!("{program:?} could not be run: {why}"));
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.success() && said.is_empty(), "{program:?}: {said}");
}

//! A real `tile-server` on loopback.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

use serde_json::Value;
use temp_dir::TempDir;

/// Built by a cargo of its own: as a dependency it would change Bevy's features, and rebuild it.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    // The call that runs the server's own tests, so that one build serves both.
    cargo.args(["test-crates", "--no-run", "--message-format=json"]);
    // Build scripts watch these, so passing this package's on would rebuild them every time.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"]
            .iter()
            .any(|it| name.to_string_lossy().starts_with(it))
        {
            cargo.env_remove(name);
        }
    }
    let built = cargo.stderr(Stdio::inherit()).output().unwrap();
    let messages =
        built.stdout.lines().filter_map(|line| serde_json::from_str::<Value>(&line.ok()?).ok());
    let mut programs = messages.filter_map(|it| it["executable"].as_str().map(PathBuf::from));
    let server = programs.find(|path| path.file_stem().is_some_and(|it| it == "tile-server"));
    server.expect("tile-server builds")
});

pub struct Server {
    process: Child,
    address: String,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (process, address) = launch("127.0.0.1:0", &folder);
        Self { process, address, folder }
    }

    /// What tells a game of this server.
    pub fn flag(&self) -> String {
        format!("--server http://{}", self.address)
    }

    /// Kills it, and after `meanwhile` starts it again at the same address with the same database.
    pub fn while_down(&mut self, meanwhile: impl FnOnce()) {
        self.kill();
        meanwhile();
        self.process = launch(&self.address, &self.folder).0;
    }

    /// Starts it again at the same address on the database of `other`, which gets this one's.
    #[allow(dead_code, reason = "the window tests don't")]
    pub fn swap_database(&mut self, other: &mut TempDir) {
        std::mem::swap(&mut self.folder, other);
        self.while_down(|| {});
    }

    fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(address: &str, folder: &TempDir) -> (Child, String) {
    let mut command = Command::new(&*PROGRAM);
    command
        .args(["--listen", address, "--log", "error"])
        .current_dir(folder)
        .stdout(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim().rsplit_once("://").expect("the server says where it listens").1;
    (process, address.to_owned())
}

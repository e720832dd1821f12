//! The desktop archive, and trying both ways of installing outside the checkout.

use std::{
    env::{
        self,
        consts::{ARCH, EXE_SUFFIX, OS},
    },
    path::PathBuf,
    process,
};

use anyhow::{Result, ensure};

use crate::{
    build_cache,
    builder_folders::BuilderFolders,
    notices, paths,
    running::start,
    shell::{self, Cmd, cmd, sh},
    system::{self, SOUND, VIRTUAL_DISPLAY, WINDOW},
};

fn name() -> String {
    format!("tile-rotation-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"))
}

fn program() -> String {
    format!("tile-rotation{EXE_SUFFIX}")
}

/// The archive, the trial install and the benchmark have the same flags, to share one build of Bevy.
pub fn cargo(words: &str) -> Result<Cmd<'static>> {
    Ok(BuilderFolders::of(&shell::rustc())?.hide_from(shell::cargo(words), &[]))
}

pub fn archive() -> Result<PathBuf> {
    system::provide(&[SOUND])?;
    let build = cargo("build --locked -p tile-rotation --features sound")?;
    build.args(build_cache::flags("desktop", "release", None)?).run()?;
    let (name, target) = (name(), build_cache::folder("desktop"));
    let folder = paths::emptied(target.join(&name))?;
    sh().copy_file(target.join("release").join(program()), &folder)?;
    BuilderFolders::of(&shell::rustc())?.check_absent_from(&folder.join(program()))?;
    for (file, name) in [
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("assets/font/OFL.txt", "LICENSE-FONT"),
        ("web/icons/512.png", "icon.png"),
    ] {
        sh().copy_file(file, folder.join(name))?;
    }
    notices::write(&sh().cmd(shell::rustc()).arg("--print=host-tuple").read()?, &folder)?;
    let archive = sh().create_dir(paths::dist())?.join(format!("{name}.tar.gz"));
    cmd!(sh(), "tar -czf {archive} -C {target} {name}").run()?;
    let file = notices::FILE;
    notices::check("the archive", cmd!(sh(), "tar -xzOf {archive} {name}/{file}").read())?;
    println!("The archive is {}", archive.display());
    Ok(archive)
}

/// Installs the archive and the last commit in a temporary folder, and starts each.
pub fn try_installs() -> Result<()> {
    let (archive, commit) = (archive()?, cmd!(sh(), "git rev-parse HEAD").read()?);
    let install = cargo("install tile-rotation --locked --rev")?
        .args([&commit, "--git", &format!("file://{}", paths::root().display())])
        .args(build_cache::flags_for(&commit, "desktop", "release", None)?);
    let trial = paths::emptied(env::temp_dir().join(format!("tile-rotation-{}", process::id())))?;
    let _outside_the_checkout = sh().push_dir(&trial);
    cmd!(sh(), "tar -xzf {archive}").run()?;
    install.arg("--root").arg(&trial).run()?;

    system::provide(&[WINDOW, VIRTUAL_DISPLAY])?;
    let xvfb = cmd!(sh(), "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x1024x24");
    let display = cfg!(target_os = "linux").then(|| start(xvfb)).transpose()?;
    for folder in [name(), "bin".into()] {
        let program = trial.join(folder).join(program());
        let game = cmd!(sh(), "{program} --report --seed 1 --data-dir saves")
            .env("XDG_RUNTIME_DIR", &trial)
            .envs(display.iter().map(|(_, number)| ("DISPLAY", format!(":{number}"))));
        let (_game, report) = start(game)?;
        ensure!(report.contains("board_rect"), "{} showed no board: {report}", program.display());
        println!("{} showed a board", program.display());
    }
    Ok(sh().remove_path(trial)?)
}

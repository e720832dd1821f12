//! The desktop archive, and trying both ways of installing outside the checkout.

use std::{
    env::{
        self,
        consts::{ARCH, EXE_SUFFIX, OS},
    },
    path::PathBuf,
    process::{self, Command},
};

use anyhow::{Result, ensure};

use crate::{
    build_cache,
    builder_folders::BuilderFolders,
    notices, paths,
    running::start,
    shell::{self, Run, command},
    system::{self, SOUND, VIRTUAL_DISPLAY, WINDOW},
};

fn name() -> String {
    format!("tile-rotation-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"))
}

fn program() -> String {
    format!("tile-rotation{EXE_SUFFIX}")
}

fn target_dir() -> PathBuf {
    build_cache::folder("desktop")
}

/// The archive, the trial install and the benchmark have the same flags, to share one build of Bevy.
pub fn cargo(words: &str) -> Result<Command> {
    let mut cargo = shell::cargo(words);
    BuilderFolders::of(shell::rustc())?.hide_from(&mut cargo, &[]);
    Ok(cargo)
}

pub fn archive() -> Result<PathBuf> {
    system::provide(&[SOUND])?;
    let mut build = cargo("build --locked -p tile-rotation --features sound")?;
    build_cache::use_for(&mut build, "desktop", "release", None)?;
    build.run()?;
    let folder = paths::emptied(target_dir().join(name()))?;
    paths::copy(&target_dir().join("release").join(program()), &folder.join(program()))?;
    BuilderFolders::of(shell::rustc())?.check_absent_from(&folder.join(program()))?;
    for (file, name) in [
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("LICENSE-MIT", "LICENSE-MIT"),
        ("assets/font/OFL.txt", "LICENSE-FONT"),
        ("web/icons/512.png", "icon.png"),
    ] {
        paths::copy(&paths::root().join(file), &folder.join(name))?;
    }
    notices::write(notices::THIS_MACHINE, &folder)?;
    std::fs::create_dir_all(paths::dist())?;
    let archive = paths::dist().join(format!("{}.tar.gz", name()));
    command("tar").arg("-czf").arg(&archive).arg(name()).current_dir(target_dir()).run()?;
    let packed = format!("{}/{}", name(), notices::FILE);
    notices::check("the archive", command("tar").arg("-xzOf").arg(&archive).arg(packed).read())?;
    println!("The archive is {}", archive.display());
    Ok(archive)
}

/// Installs the archive and the last commit in a temporary folder, and starts each.
pub fn try_installs() -> Result<()> {
    let archive = archive()?;
    let trial = paths::emptied(env::temp_dir().join(format!("tile-rotation-{}", process::id())))?;
    command("tar").arg("-xzf").arg(archive).current_dir(&trial).run()?;
    let commit = command("git").words("rev-parse HEAD").read()?;
    let mut install = cargo("install tile-rotation --locked --rev")?;
    install.args([commit.trim(), "--git", &format!("file://{}", paths::root().display())]);
    build_cache::use_for_source(commit.trim(), &mut install, "desktop", "release", None)?;
    install.arg("--root").arg(&trial).current_dir(&trial).run()?;

    system::provide(&[WINDOW, VIRTUAL_DISPLAY])?;
    let xvfb = "-displayfd 1 -noreset -nolisten tcp -screen 0 1280x1024x24";
    let display = cfg!(target_os = "linux").then(|| start(command("Xvfb").words(xvfb)));
    let display = display.transpose()?;
    for folder in [name(), "bin".into()] {
        let program = trial.join(folder).join(program());
        let mut game = command(&program);
        game.words("--report --seed 1 --data-dir saves").current_dir(&trial);
        game.env("XDG_RUNTIME_DIR", &trial);
        game.envs(display.iter().map(|(_, number)| ("DISPLAY", format!(":{number}"))));
        let (_game, report) = start(&mut game)?;
        ensure!(report.contains("board_rect"), "{} showed no board: {report}", program.display());
        println!("{} showed a board", program.display());
    }
    Ok(std::fs::remove_dir_all(trial)?)
}

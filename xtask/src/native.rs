//! Playing and testing on this machine.

use std::{env, ffi::OsString};

use anyhow::Result;

use crate::{
    paths,
    shell::{Run, cargo},
    system::{self, ACCESSIBILITY_BUS, DATABASE, OPENGL, SOUND, VIRTUAL_DISPLAY, WINDOW},
};

pub fn play(options: &[OsString]) -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        eprintln!("There is no display, so a whole game will be played under a virtual one.");
        return take_pictures("pictures", "whole_game");
    }
    system::provide(&[WINDOW, SOUND])?;
    cargo("run -p tile-rotation --features sound --").args(options).run()
}

pub fn test() -> Result<()> {
    system::provide(&[WINDOW, VIRTUAL_DISPLAY, OPENGL, DATABASE, ACCESSIBILITY_BUS])?;
    cargo("test-crates").run()?;
    cargo("test --locked -p tile-rotation").run()
}

pub fn screenshots() -> Result<()> {
    take_pictures("screenshots", "--ignored --test-threads=1 screenshots")
}

fn take_pictures(folder: &str, test: &str) -> Result<()> {
    system::provide(&[WINDOW, VIRTUAL_DISPLAY])?;
    let folder = paths::emptied(paths::dist().join(folder))?;
    cargo("test -p tile-rotation --test window -- --nocapture")
        .words(test)
        .env("TILE_PICTURES", &folder)
        .run()?;
    let count = folder.read_dir()?.count();
    anyhow::ensure!(count > 0, "the test saved no picture in {}", folder.display());
    println!("{count} pictures are in {}", folder.display());
    Ok(())
}

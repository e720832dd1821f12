//! Playing and testing on this machine.

use std::{env, ffi::OsString};

use anyhow::Result;

use crate::{
    paths,
    shell::{Run, cargo},
    system::{self, DATABASE, SOUND, VIRTUAL_DISPLAY, WINDOW},
};

/// Two cargo calls, because in one the server's features would reach Bevy and rebuild it.
pub const PACKAGE_SETS: [&str; 2] = ["--workspace --exclude tile-rotation", "-p tile-rotation"];

pub fn play(options: &[OsString]) -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
        eprintln!("There is no display, so a whole game will be played under a virtual one.");
        return take_pictures("pictures", "whole_game");
    }
    system::provide(&[WINDOW, SOUND])?;
    cargo("run -p tile-rotation --features sound --").args(options).run()
}

pub fn test() -> Result<()> {
    system::provide(&[WINDOW, VIRTUAL_DISPLAY, DATABASE])?;
    PACKAGE_SETS.iter().try_for_each(|packages| cargo("test --locked").words(packages).run())
}

pub fn screenshots() -> Result<()> {
    take_pictures("screenshots", "--ignored every_screen")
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

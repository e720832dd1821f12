//! The real game in a real window, under Xvfb, played by real pointer events.
//!
//! With `TILE_PICTURES` set to a folder, the tests save their screenshots there.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod copies;
mod desktop;
mod display;
mod games;
mod pixels;
mod screenshots;

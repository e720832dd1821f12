//! Writes `game.js` and `game_bg.wasm`. It stands apart so that xtask itself builds quickly.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: xtask-bindgen WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .web(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

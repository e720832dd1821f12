//! Binaryen's `wasm-opt`, which takes a seventh off the code that a browser must compile.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    shell::{self, cmd, sh},
    tools,
};

/// Older ones break the table in which wasm-bindgen keeps JavaScript's objects.
const OLDEST_VERSION: u32 = 116;
/// What Rust's target uses, and no more, so that the page needs no newer browser.
const FEATURES: &str = "--mvp-features --enable-bulk-memory --enable-multivalue \
    --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types \
    --enable-sign-ext";

/// The page works without it, so only `release-check` fails for want of the program.
pub fn in_place(wasm: &Path) -> Result<()> {
    let features = FEATURES.split_whitespace();
    match program() {
        Ok(program) => cmd!(sh(), "{program} -Oz {features...} {wasm} -o {wasm}").run()?,
        Err(why) => {
            eprintln!(
                "warning: the page is larger than it need be ({why:#}). \
                 Install wasm-opt from Binaryen {OLDEST_VERSION} or later."
            )
        }
    }
    Ok(())
}

fn program() -> Result<PathBuf> {
    let is_recent = |program: &PathBuf| {
        cmd!(sh(), "{program} --version")
            .read()
            .is_ok_and(|it| version(&it) >= Some(OLDEST_VERSION))
    };
    let installed = shell::find("wasm-opt").filter(is_recent);
    installed.map_or_else(|| tools::from_conda("binaryen", "binaryen", "wasm-opt"), Ok)
}

fn version(said: &str) -> Option<u32> {
    said.split_whitespace().find_map(|word| word.parse().ok())
}

#[test]
fn the_version_is_read_from_either_form() {
    assert_eq!(version("wasm-opt version 108\n"), Some(108));
    assert_eq!(version("wasm-opt version 121 (version_121)"), Some(121));
    assert_eq!(version("wasm-opt"), None);
}

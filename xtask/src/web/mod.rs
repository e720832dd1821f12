//! The static page.

mod assembly;
mod compress;
mod privacy;
mod shrink;
mod text;
mod weight;
mod well_known;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    build_cache,
    cross::{Cross, Quality},
    paths,
    shell::cargo,
    system::{self, BROWSER, OPENGL, OTHER_BROWSERS, VIRTUAL_DISPLAY, WINDOW},
    tools,
};
pub use weight::Weight;
use well_known::WellKnown;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn toolchain(quality: Quality) -> Result<Cross> {
    Cross::provide("web", TARGET, quality.std())
}

pub fn build(quality: Quality) -> Result<PathBuf> {
    let well_known = WellKnown::given()?;
    let site = quality.dist().join("web");
    compile("--bin tile-rotation", "tile-rotation.wasm", quality, &site)?;
    assembly::assemble(&site, &well_known)?;
    compress::beside_large_files(&site, quality)?;
    println!("The page is in {}", site.display());
    Ok(site)
}

/// The benchmark's page of Bevy alone, made in the same way.
pub fn build_bare() -> Result<PathBuf> {
    let site = build_cache::folder("web").join("bare");
    compile("--example bare", "examples/bare.wasm", Quality::RELEASE, &site)?;
    paths::copy("benches/bare/index.html", &site.join("index.html"))?;
    compress::beside_large_files(&site, Quality::RELEASE)?;
    Ok(site)
}

/// Builds the target that `words` pick, and leaves nothing in `site` but its `file`, bound, in `app`.
fn compile(words: &str, file: &str, quality: Quality, site: &Path) -> Result<()> {
    let cross = toolchain(quality)?;
    cross.cargo(&format!("build {words}"), quality)?.run()?;
    let app = paths::emptied(site.into())?.join("app");
    cargo("run --quiet --locked -p xtask-bindgen")
        .args(build_cache::flags("bindgen", "dev", None)?)
        .args([&cross.output(quality, file), &app])
        .run()?;
    if !quality.draft {
        let wasm = app.join("game_bg.wasm");
        shrink::in_place(&wasm)?;
        cross.folders()?.check_absent_from(&wasm)?;
    }
    Ok(())
}

pub fn test(quality: Quality) -> Result<()> {
    test_in_chromium(&build(quality)?)
}

/// Holds the optimised page to its limits, and plays it in three browsers.
pub fn release_check() -> Result<()> {
    let site = build(Quality::RELEASE)?;
    Weight::of(&site)?.check()?;
    test_in_chromium(&site)?;
    system::provide(&[OTHER_BROWSERS])?;
    let test = tools::npm_script("test-others")?.env("TILE_WEB", site);
    Ok(test.env("GECKODRIVER", tools::program("geckodriver")?).run()?)
}

fn test_in_chromium(site: &Path) -> Result<()> {
    system::provide(&[BROWSER, OPENGL, WINDOW, VIRTUAL_DISPLAY])?;
    Ok(tools::npm_script("test")?.env("TILE_WEB", site).run()?)
}

//! The static page.

mod assembly;
mod compress;
mod privacy;
mod text;
mod well_known;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{
    build_cache,
    cross::{Cross, Quality, Std},
    paths,
    shell::{Run, cargo},
    size,
    system::{self, BROWSER, OPENGL, VIRTUAL_DISPLAY, WINDOW},
    tools,
};
use well_known::WellKnown;

pub const MOST_GZIPPED_BYTES: u64 = 6_000_000;
const TARGET: &str = "wasm32-unknown-unknown";

pub fn toolchain() -> Result<Cross> {
    Cross::provide("web", TARGET, Std::Prebuilt)
}

pub fn build(quality: Quality) -> Result<PathBuf> {
    let well_known = WellKnown::given()?;
    let cross = toolchain()?;
    cross.cargo("build --bin tile-rotation", quality)?.run()?;
    let site = paths::emptied(quality.dist().join("web"))?;
    let mut bindgen = cargo("run --quiet --locked -p xtask-bindgen");
    build_cache::use_for(&mut bindgen, "bindgen", "dev", None)?;
    bindgen.args([cross.output(quality, "tile-rotation.wasm"), site.join("app")]).run()?;
    assembly::assemble(&site, &well_known)?;
    if !quality.draft {
        size::check("the page, gzipped,", gzipped_size(&site)?, MOST_GZIPPED_BYTES)?;
    }
    compress::beside_large_files(&site, quality)?;
    println!("The page is in {}", site.display());
    Ok(site)
}

pub fn test(quality: Quality) -> Result<()> {
    let site = build(quality)?;
    system::provide(&[BROWSER, OPENGL, WINDOW, VIRTUAL_DISPLAY])?;
    tools::npm_script("test")?.env("TILE_WEB", site).run()
}

/// At gzip's usual level, which is what a server would use.
pub fn gzipped_size(site: &Path) -> Result<u64> {
    let mut total = 0;
    for file in paths::files_in(site)?.into_iter().filter(|file| !compress::is_copy(file)) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(site.join(file))?)?;
        total += gzip.finish()?.len() as u64;
    }
    Ok(total)
}

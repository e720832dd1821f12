//! The static page.

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{
    cross::{Cross, Quality, Std},
    paths,
    shell::{Run, cargo},
    size,
    system::{self, BROWSER, VIRTUAL_DISPLAY, WINDOW},
    tools, workshop,
};

pub const MOST_GZIPPED_BYTES: u64 = 6_000_000;

pub fn toolchain() -> Result<Cross> {
    Cross::provide("web", "wasm32-unknown-unknown", Std::Prebuilt)
}

pub fn build(quality: Quality) -> Result<PathBuf> {
    let cross = toolchain()?;
    cross.cargo("build --bin tile-rotation", quality)?.run()?;
    let site = paths::emptied(quality.dist().join("web"))?;
    let mut bindgen = cargo("run --quiet --locked -p xtask-bindgen");
    workshop::enter(&mut bindgen, "bindgen", "dev", None)?;
    bindgen.args([cross.output(quality, "tile-rotation.wasm"), site.join("app")]).run()?;
    assemble(&site)?;
    if !quality.draft {
        size::hold("the page, gzipped,", gzipped_size(&site)?, MOST_GZIPPED_BYTES)?;
    }
    println!("The page is in {}", site.display());
    Ok(site)
}

pub fn test(quality: Quality) -> Result<()> {
    let site = build(quality)?;
    system::provide(&[BROWSER, WINDOW, VIRTUAL_DISPLAY])?;
    tools::npm_script("test")?.env("TILE_WEB", site).run()
}

/// Adds the page to the game in `site/app`, and names that folder after all the contents, so that
/// no cache can mix the files of two versions.
fn assemble(site: &Path) -> Result<()> {
    let source = paths::root().join("web");
    for file in paths::files_in(&source)? {
        if !file.ends_with(".d.ts") && !file.starts_with("tsconfig") {
            paths::copy(&source.join(&file), &site.join(&file))?;
        }
    }
    let mut hasher = DefaultHasher::new();
    for file in paths::files_in(site)? {
        hasher.write(&fs::read(site.join(file))?);
    }
    let app = format!("app-{:016x}", hasher.finish());
    let bytes = fs::metadata(site.join("app/game_bg.wasm"))?.len();
    fs::rename(site.join("app"), site.join(&app))?;

    let mut offline = paths::files_in(site)?;
    offline.retain(|file| file != "worker.js");
    let offline = offline.join(" ").replace("index.html", "./");
    for template in ["index.html", "worker.js"].map(|file| site.join(file)) {
        let text = paths::read(&template)?
            .replace("{{app}}", &app)
            .replace("{{bytes}}", &bytes.to_string())
            .replace("{{files}}", &offline);
        fs::write(template, text)?;
    }
    Ok(())
}

/// At gzip's usual level, which is what a server would use.
pub fn gzipped_size(site: &Path) -> Result<u64> {
    let mut total = 0;
    for file in paths::files_in(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(site.join(file))?)?;
        total += gzip.finish()?.len() as u64;
    }
    Ok(total)
}

//! The static page.

mod compress;
mod privacy;
mod text;
mod well_known;

use std::{
    fs,
    hash::{DefaultHasher, Hasher},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{
    build_cache,
    cross::{Cross, Quality, Std},
    notices, paths,
    shell::{Run, cargo},
    size,
    system::{self, BROWSER, OPENGL, VIRTUAL_DISPLAY, WINDOW},
    tools,
};
use well_known::WellKnown;

pub const MOST_GZIPPED_BYTES: u64 = 6_000_000;
const TARGET: &str = "wasm32-unknown-unknown";
/// A folder of `assets/locales`.
const LANGUAGE: &str = "en";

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
    assemble(&site, LANGUAGE, &well_known)?;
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

/// Adds the page to the game in `site/app`, and names that folder after all the contents, so that
/// no cache can mix the files of two versions.
fn assemble(site: &Path, language: &str, well_known: &WellKnown) -> Result<()> {
    let source = paths::root().join("web");
    for file in paths::files_in(&source)? {
        if !file.ends_with(".d.ts") && !file.starts_with("tsconfig") {
            paths::copy(&source.join(&file), &site.join(&file))?;
        }
    }
    text::fill_in(&source, site, language)?;
    privacy::fill_in(site)?;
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

    // Last, so that the worker fetches none of these: play doesn't need them.
    well_known.write(site)?;
    notices::write(TARGET, site)?;
    notices::check("the page", paths::read(&site.join(notices::FILE)))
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

#[test]
fn the_worker_keeps_the_policy_but_not_the_notices_or_what_is_for_phones() {
    let folder = temp_dir::TempDir::new().unwrap();
    let site = folder.path();
    paths::write(&site.join("app/game_bg.wasm"), "").unwrap();
    let address = crate::site::Site::parse("https://tiles.example").ok();
    let (certificate, app) = ("ab".repeat(32), "ABCDE12345.a.b");
    assemble(site, "en", &WellKnown::new(address, Some(&certificate), Some(app)).unwrap()).unwrap();

    let read = |file: &str| paths::read(&site.join(file)).unwrap();
    let mut online_only = paths::files_in(site).unwrap();
    online_only.retain(|file| !read("worker.js").contains(file));
    assert_eq!(
        online_only,
        [
            ".well-known/apple-app-site-association",
            ".well-known/assetlinks.json",
            "NOTICES.txt",
            "index.html", // as `./`
            "worker.js"
        ]
    );
    assert!(read("privacy.html").contains("<h1>Privacy</h1>\n<p>"));
    assert!(read("index.html").contains(r#"<html lang="en">"#));
    assert!(read("worker.js").contains("/messages.js"));
    for page in ["index.html", "manifest.webmanifest", "privacy.html", "worker.js"] {
        assert!(!read(page).contains("{{"), "{page} is not filled in");
    }
}

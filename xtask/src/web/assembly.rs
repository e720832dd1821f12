//! Puts the page together round the compiled game.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hasher},
    path::Path,
};

use anyhow::Result;

use super::{TARGET, privacy, text, well_known::WellKnown};
use crate::{
    languages::{self, Language},
    notices, paths,
    shell::sh,
};

const LANGUAGE_FILES: &str = "\"{{language-files}}\"";

/// Adds the page to the game in `site/app`, and names that folder after all the contents, so that
/// no cache can mix the files of two versions.
pub fn assemble(site: &Path, well_known: &WellKnown) -> Result<()> {
    let source = paths::root().join("web");
    for file in paths::files_in(&source)? {
        if !file.ends_with(".d.ts") && !file.starts_with("tsconfig") {
            paths::copy(source.join(&file), &site.join(&file))?;
        }
    }
    let languages = languages::all()?;
    text::fill_in(&source, site, &languages)?;
    let files = add_languages(site, &languages)?;
    let page = site.join("app/language.js");
    sh().write_file(&page, sh().read_file(&page)?.replace(LANGUAGE_FILES, &files))?;
    let mut hasher = DefaultHasher::new();
    for file in paths::files_in(site)? {
        hasher.write(&fs::read(site.join(file))?);
    }
    let app = format!("app-{:016x}", hasher.finish());
    let bytes = fs::metadata(site.join("app/game_bg.wasm"))?.len();
    fs::rename(site.join("app"), site.join(&app))?;

    let mut offline = paths::files_in(site)?;
    offline.retain(|file| {
        file != "worker.js" && file != privacy::FILE && !file.contains("/languages/")
    });
    let offline = offline.join(" ").replace("index.html", "./");
    for template in ["index.html", "worker.js"].map(|file| site.join(file)) {
        let text = sh()
            .read_file(&template)?
            .replace("{{app}}", &app)
            .replace("{{bytes}}", &bytes.to_string())
            .replace("{{files}}", &offline)
            .replace(LANGUAGE_FILES, &files);
        fs::write(template, text)?;
    }

    // Last, so that the worker fetches none of these: play doesn't need them.
    privacy::write(site, &languages)?;
    well_known.write(site)?;
    notices::write(TARGET, site)?;
    notices::check("the page", sh().read_file(site.join(notices::FILE)))
}

/// Writes the languages that are not in the game itself. Returns JSON: each tag with its files.
fn add_languages(site: &Path, languages: &[Language]) -> Result<String> {
    let mut all = BTreeMap::new();
    for language in &languages[1..] {
        let folder = format!("languages/{}", language.tag);
        let mut files = vec![format!("{folder}/messages.ftl")];
        sh().write_file(site.join("app").join(&files[0]), &language.messages()?)?;
        for font in language.files(".otf")? {
            paths::copy(language.folder.join(&font), &site.join("app").join(&folder).join(&font))?;
            files.push(format!("{folder}/{font}"));
        }
        all.insert(&language.tag, files);
    }
    Ok(serde_json::to_string(&all)?)
}

#[test]
fn the_worker_keeps_the_game_but_not_the_policy_the_notices_the_languages_or_what_is_for_phones() {
    let folder = temp_dir::TempDir::new().unwrap();
    let site = folder.path();
    sh().write_file(site.join("app/game_bg.wasm"), "").unwrap();
    let address = crate::site::Site::parse("https://tiles.example").ok();
    let (certificate, app) = ("ab".repeat(32), "ABCDE12345.a.b");
    assemble(site, &WellKnown::new(address, Some(&certificate), Some(app)).unwrap()).unwrap();

    let read = |file: &str| sh().read_file(site.join(file)).unwrap();
    let mut online_only = paths::files_in(site).unwrap();
    let worker = read("worker.js");
    assert!(worker.contains(r#""ja":["languages/ja/messages.ftl","languages/ja/bold.otf","#));
    online_only.retain(|file| !worker.contains(file) && !file.contains("/languages/"));
    assert_eq!(
        online_only,
        [
            ".well-known/apple-app-site-association",
            ".well-known/assetlinks.json",
            "NOTICES.txt",
            "index.html", // as `./`
            "privacy.html",
            "worker.js"
        ]
    );
    assert!(read("privacy.html").contains("<h1>Privacy</h1>\n<p>"));
    assert!(read("index.html").contains(r#"<html lang="en">"#));
    let offline = worker.lines().find(|line| line.starts_with("const FILES")).unwrap();
    assert!(offline.contains("/messages.js") && !offline.contains("/languages/"));
    for page in ["index.html", "manifest.webmanifest", "privacy.html", "worker.js"] {
        assert!(!read(page).contains("{{"), "{page} is not filled in");
    }
}

//! Turns `assets/locales` into a table, so that a new language is a folder and a line there.

#[path = "xtask/src/languages/sources.rs"]
mod sources;

use std::{env, error::Error, fmt::Write, fs, path::Path};

use sources::Language;

const LOCALES: &str = "assets/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = env::var("OUT_DIR")?;
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(LOCALES);
    let mut table = String::from("&[\n");
    for language @ Language { tag, name, .. } in &sources::listed_in(&locales)? {
        // The page fetches the others, so that nobody downloads ten.
        let files = if is_web && tag != "en" { "None".into() } else { embed(language, &out)? };
        writeln!(table, "Listed {{ tag: {tag:?}, name: {name:?}, built_in: {files} }},")?;
    }
    Ok(fs::write(format!("{out}/languages.rs"), table + "]")?)
}

/// The code for a language's messages and its fonts.
fn embed(language: &Language, out: &str) -> Result<String, Box<dyn Error>> {
    let messages = format!("{out}/{}.ftl", language.tag);
    fs::write(&messages, language.messages()?)?;
    let mut fonts = String::new();
    for font in language.files(".otf")? {
        write!(fonts, "include_bytes!({:?}),", language.folder.join(font))?;
    }
    Ok(format!("Some((include_str!({messages:?}), &[{fonts}]))"))
}

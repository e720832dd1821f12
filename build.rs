//! Turns `assets/locales` into a table, so that a new language is a folder and a line there.

use std::{env, error::Error, fmt::Write, fs, path::Path};

const LOCALES: &str = "assets/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = env::var("OUT_DIR")?;
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut table = String::from("&[\n");
    for line in fs::read_to_string(format!("{LOCALES}/languages.txt"))?.lines() {
        let (tag, name) =
            line.split_once(' ').ok_or("a language's line is its tag and its name")?;
        // The page fetches the others, so that nobody downloads ten.
        let files = if is_web && tag != "en" { "None".into() } else { embed(tag, &out)? };
        writeln!(table, "Listed {{ tag: {tag:?}, name: {name:?}, built_in: {files} }},")?;
    }
    Ok(fs::write(format!("{out}/languages.rs"), table + "]")?)
}

/// The code for a language's messages, as one text without comments, and for its fonts.
fn embed(tag: &str, out: &str) -> Result<String, Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(LOCALES).join(tag);
    let entries = fs::read_dir(folder).map_err(|why| format!("{LOCALES}/{tag}: {why}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let (mut messages, mut fonts) = (String::new(), String::new());
    for path in paths.iter().filter(|path| !path.ends_with("page.ftl")) {
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("ftl") => {
                let text = fs::read_to_string(path)?;
                for line in text.trim_start_matches('\u{feff}').lines() {
                    if !line.starts_with('#') {
                        writeln!(messages, "{line}")?;
                    }
                }
            }
            Some("otf") => write!(fonts, "include_bytes!({path:?}),")?,
            _ => {}
        }
    }
    let joined = format!("{out}/{tag}.ftl");
    fs::write(&joined, messages)?;
    Ok(format!("Some((include_str!({joined:?}), &[{fonts}]))"))
}

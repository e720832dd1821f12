//! Finds a crate's licence texts: its own files, or else the standard wording.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use spdx::{Expression, ParseMode};

use super::Crate;
use crate::paths;

const LICENCES: [&str; 4] = ["license", "licence", "copying", "unlicense"];
const NOTICES: [&str; 2] = ["notice", "copyright"];

pub struct Texts {
    pub all: Vec<String>,
    /// Whose work it is, when no licence file of its own says so.
    pub credit: Option<String>,
}

pub fn of(library: &Crate) -> Result<Texts> {
    let (mut all, mut has_licence) = (Vec::new(), false);
    if let Some(folder) = library.manifest_path.as_deref().and_then(Path::parent) {
        // Deeper files cover code that the crate took from others, not the crate.
        for file in paths::files_in(folder)? {
            let is_declared = library.license_file.as_deref() == Some(Path::new(&file));
            let is_licence = is_named(&file, &LICENCES);
            if is_declared || is_licence || is_named(&file, &NOTICES) {
                all.push(String::from_utf8_lossy(&fs::read(folder.join(&file))?).into_owned());
                has_licence |= is_declared || (is_licence && !file.contains('/'));
            }
        }
    }
    if has_licence {
        return Ok(Texts { all, credit: None });
    }
    let licence = library.license.as_deref().context("it names no licence, and ships none")?;
    all.extend(standard_texts(licence)?.into_iter().map(String::from));
    let credit = format!("Copyright {}. The standard texts are given.", holders(library));
    Ok(Texts { all, credit: Some(credit) })
}

fn is_named(path: &str, starts: &[&str]) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    starts.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
}

fn standard_texts(licence: &str) -> Result<Vec<&'static str>> {
    let unknown = || format!("it ships none, and {licence:?} is not a standard licence");
    // Older crates write `MIT/Apache-2.0`.
    let expression = Expression::parse_mode(licence, ParseMode::LAX).ok().with_context(unknown)?;
    let mut texts = Vec::new();
    for part in expression.requirements() {
        texts.push(part.req.license.id().with_context(unknown)?.text());
        if let Some(exception) = &part.req.addition {
            texts.push(exception.id().with_context(unknown)?.text());
        }
    }
    Ok(texts)
}

fn holders(library: &Crate) -> String {
    let names = library.authors.iter().filter_map(|author| author.split(" <").next());
    match names.collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => format!("the authors of {}", library.name),
        names => names,
    }
}

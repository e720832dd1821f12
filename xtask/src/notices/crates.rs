//! Asks cargo which crates end up in the game.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::shell::{Run, cargo};

/// A package, as `cargo metadata` describes it.
#[derive(Deserialize, Clone, Default)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub license_file: Option<PathBuf>,
    pub repository: Option<String>,
    /// None for the standard library, whose files are not at hand.
    pub manifest_path: Option<PathBuf>,
    /// None for our own.
    pub source: Option<String>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

impl Crate {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim_end().into()
    }
}

/// Not our own crates, nor the macros and build scripts that run only in the compiler.
pub fn linked_for(target: &str) -> Result<Vec<Crate>> {
    // The metadata's own graph has the features of the whole workspace, the server's included.
    let tree = cargo("tree --locked -p tile-rotation --all-features --edges normal,no-proc-macro")
        .words("--prefix none --color never --target")
        .arg(target)
        .read()?;
    let metadata = cargo("metadata --locked --all-features --format-version 1 --filter-platform")
        .arg(target)
        .read()?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;

    let mut crates = vec![standard_library()];
    for line in tree.lines().map(name_and_version).collect::<Result<BTreeSet<_>>>()? {
        let found = packages.iter().find(|it| (&*it.name, &*it.version) == line);
        let found = found.with_context(|| format!("cargo has no metadata for {}", line.0))?;
        if found.source.is_some() {
            crates.push(found.clone());
        }
    }
    Ok(crates)
}

fn name_and_version(line: &str) -> Result<(&str, &str)> {
    let mut words = line.split(' ');
    let pair = words.next().zip(words.next().and_then(|word| word.strip_prefix('v')));
    pair.with_context(|| format!("`cargo tree` printed {line:?}, which names no crate"))
}

fn standard_library() -> Crate {
    Crate {
        name: "The Rust standard library".into(),
        authors: vec!["The Rust Project Developers".into()],
        license: Some("(MIT OR Apache-2.0) AND Unicode-3.0".into()),
        repository: Some("https://github.com/rust-lang/rust".into()),
        ..Crate::default()
    }
}

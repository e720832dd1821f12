//! What is made from `assets/locales`: the fonts, and the apps' lists of languages.

mod apps;
mod fonts;

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::paths;

/// A line of `assets/locales/languages.txt`.
pub struct Language {
    pub tag: String,
    name: String,
}

/// English is the first.
pub fn all() -> Result<Vec<Language>> {
    let language = |line: &str| {
        let (tag, name) =
            line.split_once(' ').context("a language's line is its tag and its name")?;
        Ok(Language { tag: tag.into(), name: name.into() })
    };
    paths::read(&paths::root().join("assets/locales/languages.txt"))?
        .lines()
        .map(language)
        .collect()
}

pub fn update() -> Result<()> {
    let languages = all()?;
    fonts::subset(&languages)?;
    for (file, text) in apps::declarations(&languages)? {
        paths::write(&file, &text)?;
    }
    Ok(())
}

impl Language {
    pub fn folder(&self) -> PathBuf {
        paths::root().join("assets/locales").join(&self.tag)
    }

    /// The names of the files in its folder that end so.
    pub fn files(&self, extension: &str) -> Result<Vec<String>> {
        let mut files = paths::files_in(&self.folder())?;
        files.retain(|file| file.ends_with(extension));
        Ok(files)
    }

    /// The game's, as one text. The page has its own, and sets them in the system's font.
    pub fn messages(&self) -> Result<String> {
        let mut messages = String::new();
        for file in self.files(".ftl")?.iter().filter(|file| *file != "page.ftl") {
            let text = paths::read(&self.folder().join(file))?;
            let lines = text.trim_start_matches('\u{feff}').lines();
            messages.extend(lines.filter(|line| !line.starts_with('#')).flat_map(|it| [it, "\n"]));
        }
        Ok(messages)
    }
}

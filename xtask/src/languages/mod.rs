//! What is made from `assets/locales`: the fonts, and the apps' lists of languages.

mod apps;
mod fonts;
mod sources;

use anyhow::Result;

use crate::paths;
pub use sources::Language;

/// English is the first.
pub fn all() -> Result<Vec<Language>> {
    Ok(sources::listed_in(&paths::root().join("assets/locales"))?)
}

pub fn update() -> Result<()> {
    let languages = all()?;
    fonts::subset(&languages)?;
    for (file, text) in apps::declarations(&languages)? {
        paths::write(&file, &text)?;
    }
    Ok(())
}

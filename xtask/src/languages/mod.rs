//! What is made from `assets/locales`: the fonts, and the apps' lists of languages.

mod apps;
mod fonts;
mod sources;

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::{ast::Entry, parser};

use crate::{paths, shell::sh};
pub use sources::Language;

/// English is the first.
pub fn all() -> Result<Vec<Language>> {
    Ok(sources::listed_in(&paths::root().join("assets/locales"))?)
}

pub fn update() -> Result<()> {
    let languages = all()?;
    fonts::subset(&languages)?;
    for (file, text) in apps::declarations(&languages)? {
        sh().write_file(file, text)?;
    }
    Ok(())
}

/// The game shows English in place of a missing message, so only this check fails for want of one.
pub fn check_complete(languages: &[Language]) -> Result<()> {
    let ids_in = |it: &Language| ids(&(it.messages()? + &it.text("page.ftl")?));
    let (english, mut gaps) = (ids_in(&languages[0])?, String::new());
    for language @ Language { tag, .. } in languages {
        let own = ids_in(language).with_context(|| format!("could not read {tag}"))?;
        gaps.extend(english.difference(&own).map(|id| format!("\n  {tag} lacks {id}")));
    }
    ensure!(gaps.is_empty(), "some messages are not translated:{gaps}");
    Ok(())
}

/// Of the messages in a text of Fluent.
pub fn ids(source: &str) -> Result<BTreeSet<String>> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = 1 + source.bytes().take(errors[0].pos.start).filter(|&b| b == b'\n').count();
        anyhow!("line {line} is not Fluent: {}", errors[0])
    })?;
    let mut ids = BTreeSet::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        ensure!(ids.insert(message.id.name.into()), "{} is defined twice", message.id.name);
    }
    Ok(ids)
}

#[test]
fn the_check_names_each_message_that_a_language_lacks() {
    let folder = temp_dir::TempDir::new().unwrap();
    let write = |file, text| sh().write_file(folder.child(file), text).unwrap();
    write("languages.txt", "en English\nde Deutsch");
    write("en/game.ftl", "a = 1\nb = 2");
    write("en/page.ftl", "page-c = 3");
    write("de/game.ftl", "a = 1");
    write("de/page.ftl", "");
    let check = || check_complete(&sources::listed_in(folder.path()).unwrap());
    assert!(check().unwrap_err().to_string().ends_with(":\n  de lacks b\n  de lacks page-c"));
    write("de/more.ftl", "b = 2\npage-c = 3");
    check().unwrap();
}

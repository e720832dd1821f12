//! Builds every language's `page.ftl` into the page, which then needs no Fluent library.

mod messages;
mod scripts;
mod templates;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result};

use crate::{languages::Language, paths, shell::sh};
use messages::Messages;

/// Each tag with its messages, English first.
type Translations<'a> = [(&'a str, Messages)];

/// Copies `source`'s templates to `site` with their text filled in, and writes the scripts'
/// messages there. Returns the ids that were used.
pub fn fill_in(source: &Path, site: &Path, languages: &[Language]) -> Result<BTreeSet<String>> {
    let translations =
        languages.iter().map(|it| Ok((&*it.tag, Messages::load(&languages[0], it)?)));
    let translations = translations.collect::<Result<Vec<_>>>()?;
    let mut ids = BTreeSet::new();
    let mut in_scripts: BTreeMap<&str, scripts::Used> = BTreeMap::new();
    for file in paths::files_in(source)? {
        let read = || sh().read_file(source.join(&file));
        let format = match file.rsplit('.').next() {
            Some("html") => templates::Format::Html,
            Some("webmanifest") => templates::Format::Json,
            // The worker is no module, so its few messages are written into it.
            _ if file == "worker.js" => templates::Format::Json,
            Some("js") => {
                for (tag, messages) in &translations {
                    let used = scripts::used_by(&read()?, messages)
                        .with_context(|| format!("could not put web/{file} into {tag}"))?;
                    ids.extend(used.keys().cloned());
                    in_scripts.entry(tag).or_default().extend(used);
                }
                continue;
            }
            _ => continue,
        };
        let template = read()?;
        let (filled, named) = templates::fill(&template, &translations, format)
            .with_context(|| format!("could not fill in web/{file}"))?;
        sh().write_file(site.join(&file), &filled)?;
        ids.extend(named.into_iter().map(String::from));
    }
    sh().write_file(site.join("app/messages.js"), &scripts::module(&in_scripts)?)?;
    Ok(ids)
}

#[test]
fn no_message_is_unused_in_any_language_or_missing_in_english() {
    let (site, languages) = (temp_dir::TempDir::new().unwrap(), crate::languages::all().unwrap());
    let used = fill_in(&paths::root().join("web"), site.path(), &languages).unwrap();
    for language in &languages {
        let ids = crate::languages::ids(&language.text("page.ftl").unwrap()).unwrap();
        assert_eq!(ids.difference(&used).next(), None, "{}", language.tag);
    }
}

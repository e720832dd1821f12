//! Builds every language's `page.ftl` into the page, which then needs no Fluent library.

mod messages;
mod scripts;
mod templates;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result};

use crate::{languages::Language, paths};
use messages::Messages;

/// Each tag with its messages, English first.
type Translations<'a> = [(&'a str, Messages)];

/// Copies `source`'s templates to `site` with their text filled in, and writes the scripts'
/// messages there. Returns the ids that were used.
pub fn fill_in(source: &Path, site: &Path, languages: &[Language]) -> Result<BTreeSet<String>> {
    let load = |tag| Ok((tag, Messages::load(tag)?));
    let translations = languages.iter().map(|it| load(&it.tag)).collect::<Result<Vec<_>>>()?;
    let mut ids = BTreeSet::new();
    let mut in_scripts: BTreeMap<&str, scripts::Used> = BTreeMap::new();
    for file in paths::files_in(source)? {
        let read = || paths::read(&source.join(&file));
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
        paths::write(&site.join(&file), &filled)?;
        ids.extend(named.into_iter().map(String::from));
    }
    paths::write(&site.join("app/messages.js"), &scripts::module(&in_scripts)?)?;
    Ok(ids)
}

#[test]
fn no_message_is_missing_or_unused_in_any_language() {
    let (site, languages) = (temp_dir::TempDir::new().unwrap(), crate::languages::all().unwrap());
    let used = fill_in(&paths::root().join("web"), site.path(), &languages).unwrap();
    for Language { tag, .. } in &languages {
        let ids: BTreeSet<_> = Messages::load(tag).unwrap().ids().cloned().collect();
        assert_eq!(ids, used, "{tag}");
    }
}

//! Builds a language's `page.ftl` into the page, which then needs no Fluent library.

mod messages;
mod scripts;
mod templates;

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result};

use crate::paths;
use messages::Messages;
use templates::{escape_html, escape_json};

/// Copies `source`'s templates to `site` with their text filled in, and writes the scripts'
/// messages there. Returns the ids that were used.
pub fn fill_in(source: &Path, site: &Path, language: &str) -> Result<BTreeSet<String>> {
    let messages = Messages::load(language)?;
    let mut ids = BTreeSet::new();
    let mut in_scripts = scripts::Used::new();
    for file in paths::files_in(source)? {
        let read = || paths::read(&source.join(&file));
        let place = || format!("could not put web/{file} into the language {language}");
        let escape = match file.rsplit('.').next() {
            Some("html") => escape_html,
            Some("webmanifest") => escape_json,
            // The worker is no module, so its few messages are written into it.
            _ if file == "worker.js" => escape_json,
            Some("js") => {
                in_scripts.extend(scripts::used_by(&read()?, &messages).with_context(place)?);
                continue;
            }
            _ => continue,
        };
        let template = read()?.replace("{{language}}", language);
        let (filled, named) = templates::fill(&template, &messages, escape).with_context(place)?;
        paths::write(&site.join(&file), &filled)?;
        ids.extend(named.into_iter().map(String::from));
    }
    paths::write(&site.join("app/messages.js"), &scripts::module(&in_scripts)?)?;
    ids.extend(in_scripts.into_keys());
    Ok(ids)
}

#[test]
fn no_message_is_missing_or_unused() {
    let site = temp_dir::TempDir::new().unwrap();
    let used = fill_in(&paths::root().join("web"), site.path(), super::LANGUAGE).unwrap();
    let messages = Messages::load(super::LANGUAGE).unwrap();
    let unused: Vec<_> = messages.ids().filter(|id| !used.contains(*id)).collect();
    assert!(unused.is_empty(), "nothing in web/ uses {unused:?}");
}

//! The privacy policy at an address, as the stores ask for it: a page for each language, made from
//! the game's own messages.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use fluent_syntax::{ast::Entry, parser};
use pulldown_cmark::{Event, html};

use crate::{languages::Language, shell::sh};

/// The English page, and in `web` the template of them all.
pub const FILE: &str = "privacy.html";
const TITLE: &str = "privacy-title";

/// English is the first of the `languages`.
pub fn write(site: &Path, languages: &[Language]) -> Result<()> {
    let template = sh().read_file(Path::new("web").join(FILE))?;
    for language in languages {
        let page = page(&template, language, languages)
            .with_context(|| format!("could not write the privacy policy in {}", language.tag))?;
        sh().write_file(site.join(address(language, languages)), page)?;
    }
    Ok(())
}

/// What is in a folder `languages` is no part of a first visit.
fn address(language: &Language, all: &[Language]) -> String {
    let tag = &language.tag;
    if *tag == all[0].tag { FILE.into() } else { format!("privacy/languages/{tag}.html") }
}

fn page(template: &str, language: &Language, all: &[Language]) -> Result<String> {
    let (own, english) = (bundle(language)?, bundle(&all[0])?);
    // English stands in for what the language lacks, and says so to a screen reader.
    let element = |name: &str, attributes: &str, id: &str| -> Result<String> {
        let (bundle, lang) = if own.has_message(id) {
            (&own, String::new())
        } else {
            (&english, format!(" lang=\"{}\"", all[0].tag))
        };
        Ok(format!("<{name}{attributes}{lang}>{}</{name}>\n", escape(&say(bundle, id)?)))
    };
    let policy = outline(&all[0])?.into_iter().map(|(name, id)| element(name, "", &id));
    let root = "../".repeat(address(language, all).matches('/').count());
    let link = |other: &Language| {
        let (to, tag, name) = (address(other, all), &other.tag, escape(&other.name));
        let current = if *tag == language.tag { " aria-current=\"page\"" } else { "" };
        format!("<a href=\"{root}{to}\" lang=\"{tag}\"{current}>{name}</a>\n")
    };
    let title = say(if own.has_message(TITLE) { &own } else { &english }, TITLE)?;
    let licences = element("a", &format!(" href=\"{root}NOTICES.txt\""), "about-licences")?;
    Ok(template
        .replace("<html lang=\"en\">", &format!("<html lang=\"{}\">", language.tag))
        .replace("href=\"./", &format!("href=\"./{root}"))
        .replace("<title>", &format!("<title>{} · ", escape(&title)))
        .replace("<!-- languages -->", &all.iter().map(link).collect::<String>())
        .replace("<!-- policy -->", &policy.collect::<Result<String>>()?)
        .replace("<!-- licences -->", &licences))
}

/// The policy's messages in order, each with its HTML element. A paragraph's id ends in its number.
fn outline(english: &Language) -> Result<Vec<(&'static str, String)>> {
    let source = english.text("privacy.ftl")?;
    let resource = parser::parse(&*source).map_err(|(_, why)| anyhow!("{}", why[0]))?;
    let block = |entry: Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let element = match message.id.name {
            TITLE => "h1",
            id if id.ends_with(|c: char| c.is_ascii_digit()) => "p",
            _ => "h2",
        };
        Some((element, message.id.name.to_owned()))
    };
    Ok(resource.body.into_iter().filter_map(block).collect())
}

fn bundle(language: &Language) -> Result<FluentBundle<FluentResource>> {
    let resource = FluentResource::try_new(language.messages()?);
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource.map_err(|(_, why)| anyhow!("{}", why[0]))?);
    Ok(bundle)
}

fn say(bundle: &FluentBundle<FluentResource>, id: &str) -> Result<String> {
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern.context(format!("no {id}"))?, None, &mut faults);
    ensure!(faults.is_empty(), "{id}: {}", faults[0]);
    Ok(text.into())
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    html::push_html(&mut escaped, [Event::Text(text.into())].into_iter());
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages;

    fn between<'a>(page: &'a str, open: &str, close: &str) -> &'a str {
        page.split_once(open).unwrap().1.split_once(close).unwrap().0
    }

    #[test]
    fn the_english_page_is_the_policy_of_the_docs() {
        let site = temp_dir::TempDir::new().unwrap();
        write(site.path(), &languages::all().unwrap()).unwrap();
        let (docs, mut expected) = (sh().read_file("docs/privacy.md").unwrap(), String::new());
        html::push_html(&mut expected, pulldown_cmark::Parser::new(&docs));
        let page = sh().read_file(site.child("privacy.html")).unwrap();
        assert_eq!(between(&page, "<main>", "</main>"), expected);
    }

    #[test]
    fn each_language_has_a_page_of_its_own_words_that_leads_to_all_the_others() {
        let (site, all) = (temp_dir::TempDir::new().unwrap(), languages::all().unwrap());
        write(site.path(), &all).unwrap();
        for file in ["index.html", "NOTICES.txt", "icons/192.png"] {
            sh().write_file(site.child(file), "").unwrap();
        }
        for language in &all {
            let file = site.child(address(language, &all));
            let page = sh().read_file(&file).unwrap();
            assert_eq!(between(&page, "<html lang=\"", "\""), language.tag);
            assert!(!page.contains("<script") && !page.contains("<!--"));
            let source = language.text("privacy.ftl").unwrap();
            for (id, text) in source.lines().filter_map(|line| line.split_once(" = ")) {
                assert!(page.contains(&format!(">{}</", escape(text))), "{} {id}", language.tag);
            }
            let mut offered = Vec::new();
            for link in page.split(" href=\"").skip(1) {
                let (to, rest) = link.split_once('"').unwrap();
                let target = file.with_file_name("").join(to);
                assert!(target.exists(), "{} leads to {to}", language.tag);
                if to.ends_with(".html") {
                    let (tag, there) = (between(rest, "lang=\"", "\""), sh().read_file(target));
                    assert_eq!(between(&there.unwrap(), "<html lang=\"", "\""), tag);
                    offered.push(tag);
                }
            }
            assert_eq!(offered, all.iter().map(|it| &it.tag).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_message_stays_text_and_one_that_is_not_translated_is_marked_as_english() {
        let folder = temp_dir::TempDir::new().unwrap();
        let language = |tag: &str, policy: &str| {
            let folder = folder.child(tag);
            sh().write_file(folder.join("privacy.ftl"), policy).unwrap();
            sh().write_file(folder.join("screens.ftl"), "about-licences = d").unwrap();
            Language { tag: tag.into(), name: tag.into(), folder }
        };
        let all = [
            language("en", "privacy-title = a\nprivacy-b = b\nprivacy-b-1 = c"),
            language("de", "privacy-b-1 = <ä> & ö\nprivacy-title = ü"),
        ];
        assert_eq!(
            page("<!-- policy -->", &all[1], &all).unwrap(),
            "<h1>ü</h1>\n<h2 lang=\"en\">b</h2>\n<p>&lt;ä&gt; &amp; ö</p>\n"
        );
    }
}

//! `privacy.html`, the policy at an address, as the stores ask for it.

use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{Parser, html};

use crate::shell::sh;

const SOURCE: &str = "docs/privacy.md";

/// Puts the policy into the site's copy of the page.
pub fn fill_in(site: &Path) -> Result<()> {
    let mut policy = String::new();
    html::push_html(&mut policy, Parser::new(&sh().read_file(SOURCE)?));
    let page = site.join("privacy.html");
    Ok(sh().write_file(&page, sh().read_file(&page)?.replace("<!-- policy -->", &policy))?)
}

#[test]
fn the_policy_has_no_markup_that_the_games_screen_cannot_show() {
    use pulldown_cmark::{Event, HeadingLevel, Tag};

    let mut titles = 0;
    for event in Parser::new(&sh().read_file(SOURCE).unwrap()) {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => titles += 1,
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. } | Tag::Paragraph) => {}
            Event::Text(_) | Event::SoftBreak | Event::End(_) => {}
            other => panic!("docs/privacy.md has {other:?}"),
        }
    }
    assert_eq!(titles, 1);
}

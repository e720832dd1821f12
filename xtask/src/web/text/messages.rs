//! Resolves the page's messages down to text and the variables that its scripts put in.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::{Value, json};

use crate::languages::{self, Language};

/// It stands on both sides of a variable's name, while the message is resolved.
const MARK: char = '\0';

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// English stands in for what the language lacks.
    pub fn load(english: &Language, language: &Language) -> Result<Self> {
        let file = format!("assets/locales/{}/page.ftl", language.tag);
        Self::parse(&[&english.text("page.ftl")?, &language.text("page.ftl")?]).context(file)
    }

    /// A later source overrides those before it.
    pub fn parse(sources: &[&str]) -> Result<Self> {
        let mut bundle = FluentBundle::default();
        bundle.set_use_isolating(false);
        for &source in sources {
            languages::ids(source)?;
            let has_variants = source.lines().any(|line| line.trim_start().starts_with("*["));
            ensure!(!has_variants, "the page can't use a selector: no value is known yet");
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.map_err(|(_, why)| anyhow!("{why:?}"))?);
        }
        Ok(Self(bundle))
    }

    /// The message, with a mark for each of the `variables` that its caller has.
    pub fn text(&self, id: &str, variables: &[&str]) -> Result<String> {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("page.ftl has no {id}"))?;
        let marks: FluentArgs =
            variables.iter().map(|&it| (it, format!("{MARK}{it}{MARK}"))).collect();
        let mut faults = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&marks), &mut faults);
        ensure!(faults.is_empty(), "{id}: {}", faults[0]);
        Ok(text.into())
    }

    /// As `web/app/messages.d.ts` declares a message.
    pub fn parts(&self, id: &str, variables: &[&str]) -> Result<Value> {
        let text = self.text(id, variables)?;
        let parts = text.split(MARK).enumerate().filter(|(_, part)| !part.is_empty());
        Ok(parts
            .map(|(at, it)| if at % 2 == 0 { json!(it) } else { json!({ "variable": it }) })
            .collect())
    }
}

#[test]
fn terms_and_references_are_resolved_and_english_fills_a_gap() {
    let english = "page-a = { -game }: { page-b }\npage-b = b\n-game = Tiles";
    let messages = Messages::parse(&[english, "page-b = ä { $n }"]).unwrap();
    assert_eq!(
        messages.parts("page-a", &["n"]).unwrap(),
        json!(["Tiles: ä ", { "variable": "n" }])
    );
}

#[test]
fn what_the_page_cannot_show_is_refused_with_the_cause() {
    for (source, cause) in [
        ("page-a = { $n ->\n *[other] b\n }", "the page can't use a selector"),
        ("page-a = { NUMBER($n) }", "Unknown function: NUMBER"),
        ("page-a = { page-b }", "Unknown message: page-b"),
        ("page-a = { -b }", "Unknown term: -b"),
        ("page-a = b\npage-a = c", "page-a is defined twice"),
        ("page-a = é\npage-b = }", "line 2 is not Fluent"),
    ] {
        let error =
            Messages::parse(&[source]).and_then(|it| it.text("page-a", &["n"])).unwrap_err();
        assert!(error.to_string().contains(cause), "{source:?} gave {error:?}");
    }
}

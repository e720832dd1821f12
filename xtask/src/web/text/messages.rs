//! Reads the part of Fluent that the page can show without a library: text and variables.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement},
    parser,
    unicode::unescape_unicode_to_string,
};
use serde::Serialize;

use crate::paths;

pub const PREFIX: &str = "page-";

/// Serialized as `web/app/messages.d.ts` declares it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Part {
    Text(String),
    Variable { variable: String },
}

#[derive(Debug)]
pub struct Messages(BTreeMap<String, Vec<Part>>);

impl Messages {
    pub fn load(language: &str) -> Result<Self> {
        let file = format!("assets/locales/{language}/page.ftl");
        Self::parse(&paths::read(&paths::root().join(&file))?).context(file)
    }

    pub fn parse(source: &str) -> Result<Self> {
        let resource = parser::parse(source).map_err(|(_, errors)| {
            let error = &errors[0];
            let line = 1 + source.bytes().take(error.pos.start).filter(|&b| b == b'\n').count();
            anyhow!("line {line} is not Fluent: {error}")
        })?;
        let mut messages = BTreeMap::new();
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let id = message.id.name;
                    ensure!(id.starts_with(PREFIX), "{id} does not start with {PREFIX}");
                    let earlier =
                        messages.insert(id.into(), parts(message).context(id.to_owned())?);
                    ensure!(earlier.is_none(), "{id} is defined twice");
                }
                Entry::Term(term) => bail!("-{}: {}", term.id.name, unsupported("a term")),
                _ => {}
            }
        }
        Ok(Self(messages))
    }

    /// The message, for a caller that has these `variables` to put in.
    pub fn get(&self, id: &str, variables: &[&str]) -> Result<&[Part]> {
        let parts = self.0.get(id).with_context(|| format!("page.ftl has no {id}"))?;
        for part in parts {
            if let Part::Variable { variable } = part {
                ensure!(variables.contains(&&**variable), "{id} is not given its ${variable}");
            }
        }
        Ok(parts)
    }

    /// A message that has no variables.
    pub fn text(&self, id: &str) -> Result<String> {
        let texts = self.get(id, &[])?.iter().filter_map(|part| match part {
            Part::Text(text) => Some(text.as_str()),
            Part::Variable { .. } => None,
        });
        Ok(texts.collect())
    }

    #[cfg(test)]
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

fn parts(message: &ast::Message<&str>) -> Result<Vec<Part>> {
    match &message.value {
        Some(value) if message.attributes.is_empty() => value.elements.iter().map(part).collect(),
        _ => Err(unsupported("an attribute")),
    }
}

fn part(element: &PatternElement<&str>) -> Result<Part> {
    let inline = match element {
        PatternElement::TextElement { value } => return Ok(Part::Text((*value).into())),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
        PatternElement::Placeable { .. } => return Err(unsupported("a selector")),
    };
    match inline {
        InlineExpression::StringLiteral { value } => {
            Ok(Part::Text(unescape_unicode_to_string(value).into()))
        }
        InlineExpression::VariableReference { id } => {
            Ok(Part::Variable { variable: id.name.into() })
        }
        InlineExpression::NumberLiteral { .. } => Err(unsupported("a number literal")),
        InlineExpression::FunctionReference { .. } => Err(unsupported("a function")),
        InlineExpression::MessageReference { .. } => Err(unsupported("a message reference")),
        InlineExpression::TermReference { .. } => Err(unsupported("a term")),
        InlineExpression::Placeable { .. } => Err(unsupported("nested braces")),
    }
}

fn unsupported(construct: &str) -> anyhow::Error {
    anyhow!("the page can't use {construct}, only text and {{ $variables }}")
}

#[test]
fn what_the_page_cannot_show_is_refused_with_the_cause() {
    for (source, cause) in [
        ("page-a = { $n ->\n *[other] b\n }", "page-a: the page can't use a selector"),
        ("page-a = b\n .label = c", "page-a: the page can't use an attribute"),
        ("page-a = { NUMBER($n) }", "page-a: the page can't use a function"),
        ("page-a = { 1 }", "page-a: the page can't use a number literal"),
        ("page-a = { page-b }", "page-a: the page can't use a message reference"),
        ("page-a = { -b }", "page-a: the page can't use a term"),
        ("page-a = {{ $b }}", "page-a: the page can't use nested braces"),
        ("-a = b", "-a: the page can't use a term"),
        ("title = a", "title does not start with page-"),
        ("page-a = b\npage-a = c", "page-a is defined twice"),
        ("page-a = é\npage-b = }", "line 2 is not Fluent"),
    ] {
        let error = format!("{:#}", Messages::parse(source).unwrap_err());
        assert!(error.starts_with(cause), "{source:?} gave {error:?}");
    }
}

//! Puts messages into HTML and JSON, in place of each `{{page-id}}`.

use anyhow::{Context, Result};
use serde_json::Value;

use super::messages::{Messages, PREFIX};

/// Returns the filled template, and the ids that it names.
pub fn fill<'a>(
    template: &'a str,
    messages: &Messages,
    escape: fn(&str) -> String,
) -> Result<(String, Vec<&'a str>)> {
    let (mut filled, mut ids, mut rest) = (String::new(), Vec::new(), template);
    while let Some(start) = rest.find(&["{{", PREFIX].concat()) {
        let (id, after) = rest[start + 2..].split_once("}}").context("a {{ is never closed")?;
        filled += &rest[..start];
        filled += &escape(&messages.text(id)?);
        ids.push(id);
        rest = after;
    }
    Ok((filled + rest, ids))
}

/// For an element or an attribute in double quotes. Braces too, so that no later step takes a
/// message for a placeholder.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('{', "&#123;")
}

/// For the inside of a string.
pub fn escape_json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

#[test]
fn a_message_stays_text_in_html_and_json() {
    let messages = Messages::parse("page-a = <b>\"é\" & \\\n  { \"{{\\u0061pp}}\" }").unwrap();
    let (html, ids) = fill("{{app}} <p>{{page-a}}</p>", &messages, escape_html).unwrap();
    assert_eq!(html, "{{app}} <p>&lt;b&gt;&quot;é&quot; &amp; \\\n&#123;&#123;app}}</p>");
    assert_eq!(ids, ["page-a"]);
    let (json, _) = fill(r#""{{page-a}}""#, &messages, escape_json).unwrap();
    assert_eq!(serde_json::from_str::<String>(&json).unwrap(), "<b>\"é\" & \\\n{{app}}");
}

#[test]
fn a_placeholder_that_cannot_be_filled_is_refused() {
    let messages = Messages::parse("page-a = { $b }").unwrap();
    let error = |template| fill(template, &messages, escape_html).unwrap_err().to_string();
    assert_eq!(error("{{page-a}}"), "page-a is not given its $b");
    assert_eq!(error("{{page-b}}"), "page.ftl has no page-b");
    assert_eq!(error("{{page-a"), "a {{ is never closed");
}

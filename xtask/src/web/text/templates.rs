//! Puts messages into HTML and JSON: English for `{{page-id}}`, and all for `{{every page-id}}`.

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use super::Translations;

#[derive(Clone, Copy)]
pub enum Format {
    /// Every language is a paragraph each.
    Html,
    /// A placeholder is a whole string. For every language it becomes an object, by tag.
    Json,
}

/// Returns the filled template, and the ids that it names.
pub fn fill<'a>(
    template: &'a str,
    translations: &Translations,
    format: Format,
) -> Result<(String, Vec<&'a str>)> {
    let (open, close) = match format {
        Format::Html => ("{{", "}}"),
        Format::Json => ("\"{{", "}}\""),
    };
    let (mut filled, mut ids, mut rest) = (String::new(), Vec::new(), template);
    while let Some((before, inside)) = rest.split_once(open) {
        let (name, after) = inside.split_once(close).context("a {{ is never closed")?;
        let id = name.trim_start_matches("every ");
        filled += before;
        if id.starts_with("page-") {
            filled += &text(id, id != name, translations, format)?;
            ids.push(id);
        } else {
            filled.extend([open, name, close]);
        }
        rest = after;
    }
    Ok((filled + rest, ids))
}

fn text(id: &str, in_all: bool, translations: &Translations, format: Format) -> Result<String> {
    let texts =
        translations.iter().map(|(tag, messages)| Ok((tag.to_string(), messages.text(id, &[])?)));
    let texts = texts.collect::<Result<Vec<_>>>()?;
    Ok(match (format, in_all) {
        (Format::Html, false) => escape_html(&texts[0].1),
        (Format::Json, false) => Value::from(&*texts[0].1).to_string(),
        (Format::Html, true) => {
            let paragraph =
                |(tag, text): &(_, String)| format!("<p lang=\"{tag}\">{}</p>", escape_html(text));
            texts.iter().map(paragraph).collect()
        }
        (Format::Json, true) => {
            let by_tag: Map<_, _> =
                texts.into_iter().map(|(tag, text)| (tag, text.into())).collect();
            Value::from(by_tag).to_string()
        }
    })
}

/// For an element or an attribute in double quotes. Braces too, so that no later step takes a
/// message for a placeholder.
fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('{', "&#123;")
}

#[cfg(test)]
mod tests {
    use super::{super::Messages, *};

    fn fill_from(sources: [&str; 2], template: &str, format: Format) -> Result<String> {
        let [english, german] = sources.map(|source| Messages::parse(&[source]).unwrap());
        Ok(fill(template, &[("en", english), ("de", german)], format)?.0)
    }

    #[test]
    fn a_message_stays_text_in_html_and_json() {
        let sources = ["page-a = <b>\"é\" & \\\n  { \"{{\\u0061pp}}\" }", "page-a = ä"];
        let html = fill_from(sources, "{{app}} <p>{{page-a}}</p>", Format::Html).unwrap();
        assert_eq!(html, "{{app}} <p>&lt;b&gt;&quot;é&quot; &amp; \\\n&#123;&#123;app}}</p>");
        let json = fill_from(sources, r#""{{page-a}}""#, Format::Json).unwrap();
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), "<b>\"é\" & \\\n{{app}}");
    }

    #[test]
    fn every_language_can_stand_in_one_place() {
        let fill =
            |format| fill_from(["page-a = b", "page-a = <"], r#""{{every page-a}}""#, format);
        assert_eq!(fill(Format::Html).unwrap(), r#""<p lang="en">b</p><p lang="de">&lt;</p>""#);
        let json: Value = fill(Format::Json).unwrap().parse().unwrap();
        assert_eq!(json, serde_json::json!({ "en": "b", "de": "<" }));
    }

    #[test]
    fn a_placeholder_that_cannot_be_filled_is_refused() {
        let sources = ["page-a = { $b }\npage-c = d", "page-a = b"];
        let error = |template| fill_from(sources, template, Format::Html).unwrap_err().to_string();
        assert_eq!(error("{{page-a}}"), "page-a: Resolver error: Unknown variable: $b");
        assert_eq!(error("{{page-c}}"), "page.ftl has no page-c");
        assert_eq!(error("{{page-a"), "a {{ is never closed");
    }
}

//! Finds the messages that the page's scripts ask for, and writes the module that holds them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::Messages;

pub type Used = BTreeMap<String, serde_json::Value>;

/// The message of each `localize("id")` and `localize("id", { name, other: value })`.
pub fn used_by(script: &str, messages: &Messages) -> Result<Used> {
    let mut used = Used::new();
    for (at, name) in script.match_indices("localize(") {
        if script[..at].ends_with("function ") {
            continue;
        }
        let (id, variables) = arguments(&script[at + name.len()..])
            .context("localize needs its id and its variables written out in the call")?;
        used.insert(id.into(), messages.parts(id, &variables)?);
    }
    Ok(used)
}

fn arguments(call: &str) -> Option<(&str, Vec<&str>)> {
    let (id, rest) = call.trim_start().strip_prefix('"')?.split_once('"')?;
    let rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    if rest.starts_with(')') {
        return Some((id, Vec::new()));
    }
    let (fields, _) = rest.strip_prefix('{')?.split_once('}')?;
    let names = fields.split(',').map(|field| field.split_once(':').map_or(field, |pair| pair.0));
    Some((id, names.map(str::trim).collect()))
}

/// JSON is valid JavaScript, so it needs no other escaping.
pub fn module(used: &BTreeMap<&str, Used>) -> Result<String> {
    Ok(format!("export default {};\n", serde_json::to_string(used)?))
}

#[test]
fn the_module_has_only_what_is_asked_for() {
    let source = "page-a = \"{ $b }\\{ $c }\npage-d = e\npage-f = g";
    let messages = Messages::parse(&[source]).unwrap();
    let script = r#"stop(localize( "page-a", { b, c: d.e }), localize("page-d"));"#;
    let module = module(&[("en", used_by(script, &messages).unwrap())].into()).unwrap();
    assert_eq!(
        module.split_whitespace().collect::<String>(),
        r#"exportdefault{"en":{"page-a":["\"",{"variable":"b"},"\\",{"variable":"c"}],"page-d":["e"]}};"#
    );
}

#[test]
fn a_call_that_would_fail_or_cannot_be_checked_is_refused() {
    let messages = Messages::parse(&["page-a = { $b }"]).unwrap();
    let error = |script| used_by(script, &messages).unwrap_err().to_string();
    assert_eq!(error(r#"localize("page-b")"#), "page.ftl has no page-b");
    assert!(error(r#"localize("page-a", { c: b })"#).ends_with("Unknown variable: $b"));
    for script in ["localize(id)", r#"localize("page-a", values)"#, r#"localize("page-" + a)"#] {
        assert!(error(script).contains("written out"), "{script}");
    }
}

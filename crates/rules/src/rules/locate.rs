//! Gives a mistake in a rule file both its line and its field. RON knows only the line, and
//! validation only the field.

use ron::error::{Error, SpannedError};

use super::RulesError;
use crate::notation::{quote, shorten};

/// A field's name, and the byte at which it starts.
struct Label<'a> {
    name: &'a str,
    at: usize,
}

pub(super) fn syntax_error(text: &str, error: &SpannedError) -> RulesError {
    let end = error.span.end;
    let line_start: usize = text.split_inclusive('\n').take(end.line - 1).map(str::len).sum();
    let in_line: usize = text[line_start..].chars().take(end.col - 1).map(char::len_utf8).sum();
    let mut at = line_start + in_line;
    let label = labels(text).into_iter().rev().find(|label| label.at < at);
    let field = match &error.code {
        Error::NoSuchStructField { found, .. } => Some(found.as_str()),
        Error::TrailingCharacters | Error::ExpectedMapColon | Error::ExpectedIdentifier => None,
        _ => label.as_ref().map(|label| label.name),
    };
    // A missing comma or bracket is noticed only at whatever follows it.
    if let Some(label) = &label
        && matches!(error.code, Error::ExpectedComma | Error::ExpectedStructLikeEnd | Error::Eof)
        && text[line_start..at].trim().is_empty()
    {
        at = text[..at].trim_end().len().max(label.at);
    }
    let line = line_of(text, at);
    let reason = shorten(&error.code.to_string());
    let cause = match text.lines().nth(line - 1).map(str::trim) {
        None | Some("") => reason,
        Some(source) => format!("{reason}, in {}", quote(source)),
    };
    RulesError { line: Some(line), field: field.map(shorten), cause }
}

pub(super) fn with_line(text: &str, error: RulesError) -> RulesError {
    let label = labels(text).into_iter().find(|label| Some(label.name) == error.field.as_deref());
    RulesError { line: label.map(|label| line_of(text, label.at)), ..error }
}

fn line_of(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// Every word that is followed by a colon, outside comments and strings.
fn labels(text: &str) -> Vec<Label<'_>> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let mut labels = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let after = |end: &str| rest[2..].split_once(end).map_or("", |(_, after)| after);
        rest = if rest.starts_with("//") {
            after("\n")
        } else if rest.starts_with("/*") {
            after("*/")
        } else if first == '"' {
            after_string(&rest[1..])
        } else if is_word(first) {
            let after_word = rest.trim_start_matches(is_word);
            if after_word.trim_start().starts_with(':') {
                let name = &rest[..rest.len() - after_word.len()];
                labels.push(Label { name, at: text.len() - rest.len() });
            }
            after_word
        } else {
            &rest[first.len_utf8()..]
        };
    }
    labels
}

fn after_string(contents: &str) -> &str {
    let mut symbols = contents.chars();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '"' => break,
            '\\' => _ = symbols.next(),
            _ => {}
        }
    }
    symbols.as_str()
}

//! Reads each field's value in the forms that people type, or shows the right form.

use serde::de::DeserializeOwned;

use super::entries::Entry;
use super::file::{RuleFile, unknown_version};
use super::tokens::{Kind, Token, tokens};
use super::{Rules, RulesError, RulesProblem};
use crate::Scoring;
use crate::notation::{quote, shorten};

type Read = fn(&mut RuleFile, &[Token]) -> Option<()>;

/// Each field, its right form, and how it is read. The version comes first, so that a newer file is
/// refused for that and not for a new field.
const FIELDS: [(&str, &str, Read); 13] = [
    ("version", "the number 1", |file, it| number(it).map(|it| file.version = it)),
    ("name", "a text in quotes, as in \"My rules\"", |file, it| text(it).map(|it| file.name = it)),
    ("size", "columns and rows, as in (8, 10)", |file, it| pair(it).map(|it| file.size = it)),
    ("mask_turns", "a whole number from 0 to 144", |file, it| {
        number(it).map(|it| file.mask_turns = it)
    }),
    ("mask_shape", "`Eight` or `Four`", |file, it| choice(it).map(|it| file.mask_shape = it)),
    ("free_at", "a whole number from 0 to 255", |file, it| number(it).map(|it| file.free_at = it)),
    ("move_stones", "`Any`, `Own` or `Never`", |file, it| {
        choice(it).map(|it| file.move_stones = it)
    }),
    ("trash", "`true` or `false`", |file, it| flag(it).map(|it| file.trash = it)),
    ("trash_takes_turn", "`true` or `false`", |file, it| {
        flag(it).map(|it| file.trash_takes_turn = it)
    }),
    ("scoring", "`Stones`, or a base from 2 to 4294967295, as in `Power(10)`", |file, it| {
        scoring(it).map(|it| file.scoring = it)
    }),
    ("blocked", "a list of (column, row), as in [(2, 2), (5, 3)]", |file, it| {
        pairs(it).map(|it| file.blocked = it)
    }),
    ("capture", "`Never`, `Sandwich` or `Surround`", |file, it| {
        choice(it).map(|it| file.capture = it)
    }),
    ("captured", "`Removed` or `Flipped`", |file, it| choice(it).map(|it| file.captured = it)),
];

pub(super) fn read(entries: &[Entry]) -> Result<RuleFile, RulesError> {
    let mistake = |problem, entry: &Entry, field: &str, cause| RulesError {
        field: Some(shorten(field)),
        ..RulesError::new(problem, Some(entry.line), cause)
    };
    let mut file = RuleFile::default();
    for (field, form, read) in FIELDS {
        let mut found = entries.iter().filter(|entry| entry.is(field));
        let Some(entry) = found.next() else { continue };
        if let Some(again) = found.next() {
            let cause =
                format!("this is a duplicate of the field on line {}; keep one", entry.line);
            return Err(mistake(RulesProblem::RepeatedField, again, field, cause));
        }
        let cause = match read(&mut file, entry.value) {
            Some(()) if file.version == Rules::VERSION => continue,
            Some(()) => unknown_version(file.version),
            None if entry.value.is_empty() => format!("the value is missing; write {form}"),
            None => format!("{} can't be read; write {form}", quote(&written(entry.value))),
        };
        return Err(mistake(RulesProblem::Value, entry, field, cause));
    }
    let names = FIELDS.map(|(field, ..)| field);
    match entries.iter().find(|entry| !names.iter().any(|field| entry.is(field))) {
        Some(entry) => {
            let cause = format!("there is no such field; choose from {}", names.join(", "));
            Err(mistake(RulesProblem::UnknownField, entry, &entry.name, cause))
        }
        None => Ok(file),
    }
}

/// A value, much as it was typed.
fn written(value: &[Token]) -> String {
    let mut text = String::new();
    for token in value {
        if !matches!(token.kind, Kind::Close | Kind::Comma) && text.ends_with([',', ':'])
            || token.kind == Kind::Word && text.ends_with(char::is_alphanumeric)
        {
            text.push(' ');
        }
        text += token.text;
    }
    text
}

/// A value's words in lower case, without the quotes and punctuation round them.
fn words(value: &[Token]) -> Vec<String> {
    let unquoted = value.iter().flat_map(|token| match token.kind {
        Kind::Quoted => tokens(token.text),
        _ => vec![*token],
    });
    let is_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Quoted | Kind::Unclosed);
    unquoted.filter(is_word).map(|token| token.text.to_lowercase()).collect()
}

fn word(value: &[Token]) -> Option<String> {
    <[String; 1]>::try_from(words(value)).ok().map(|[word]| word)
}

/// `2.0` is 2, but `2.000` may be two thousand.
fn whole<T: TryFrom<usize>>(word: &str) -> Option<T> {
    let digits = word.strip_suffix(".0").or(word.strip_suffix(".00")).unwrap_or(word);
    digits.parse::<usize>().ok()?.try_into().ok()
}

fn number<T: TryFrom<usize>>(value: &[Token]) -> Option<T> {
    whole(&word(value)?)
}

fn flag(value: &[Token]) -> Option<bool> {
    word(value)?.parse().ok()
}

/// A variant whose name is one word with a capital.
fn choice<T: DeserializeOwned>(value: &[Token]) -> Option<T> {
    let mut name = word(value)?;
    name.get_mut(..1)?.make_ascii_uppercase();
    ron::from_str(&name).ok()
}

/// RON and JSON escape characters in different ways.
fn text(value: &[Token]) -> Option<String> {
    let [Token { kind: Kind::Quoted, text, .. }] = value else { return None };
    if !text.contains('\\') {
        return Some((*text).into());
    }
    ron::from_str(&format!("\"{text}\"")).ok().or_else(|| unescape_json(text))
}

/// Linking `serde_json` for this would upset type inference in programs that use this crate.
fn unescape_json(mut rest: &str) -> Option<String> {
    let mut units = Vec::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match *escape.as_bytes().first()? {
            b'u' => (u16::from_str_radix(escape.get(1..5)?, 16).ok()?, 5),
            symbol @ (b'"' | b'\\' | b'/') => (symbol.into(), 1),
            _ => return None,
        };
        units.push(unit);
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}

fn scoring(value: &[Token]) -> Option<Scoring> {
    match words(value).as_slice() {
        [name, base] if name == "power" => whole(base).map(Scoring::Power),
        [base] => whole(base).map(Scoring::Power).or_else(|| choice(value)),
        _ => None,
    }
}

fn pair(value: &[Token]) -> Option<(usize, usize)> {
    let numbers = words(value).join(" ").replace(['x', '×'], " ");
    match numbers.split_whitespace().collect::<Vec<_>>()[..] {
        [first, second] => whole(first).zip(whole(second)),
        _ => None,
    }
}

/// Each pair has brackets or quotes of its own, so that a missing number can't shift the others.
fn pairs(value: &[Token]) -> Option<Vec<(usize, usize)>> {
    let [Token { kind: Kind::Open, .. }, .., Token { kind: Kind::Close, .. }] = value else {
        return None;
    };
    let ends_pair = |token: &Token| match token.kind {
        Kind::Quoted => token.text.contains(','),
        kind => matches!(kind, Kind::Open | Kind::Close),
    };
    (value.split_inclusive(ends_pair)).filter(|part| !words(part).is_empty()).map(pair).collect()
}

//! Finds the fields of a rule file, whatever brackets and separators stand round them.

use super::tokens::{Kind, Token};
use super::{RulesError, RulesProblem};
use crate::notation::quote;

const EXAMPLE: &str = "size: (8, 10),";

/// One `name: value`.
pub(super) struct Entry<'a> {
    pub name: String,
    pub line: usize,
    pub value: &'a [Token<'a>],
}

impl Entry<'_> {
    /// Whether this is `field`, in any letter case and with anything or nothing between its words.
    pub fn is(&self, field: &str) -> bool {
        let letters =
            |name: &str| name.replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
        letters(&self.name) == letters(field)
    }
}

pub(super) fn entries<'a>(tokens: &'a [Token<'a>]) -> Result<Vec<Entry<'a>>, RulesError> {
    if tokens.is_empty() {
        let cause =
            "the file is empty; write the fields that differ from Classic, as in (size: (6, 6))";
        return Err(RulesError::new(RulesProblem::Empty, Some(1), cause.into()));
    }
    check_brackets(tokens)?;
    let mut rest = inside_outer_brackets(tokens)?;
    let mut entries = Vec::new();
    while let Some(first) = rest.first() {
        if first.kind == Kind::Comma {
            rest = &rest[1..];
            continue;
        }
        let is_name =
            |it: &&Token| matches!(it.kind, Kind::Word | Kind::Quoted) && it.line == first.line;
        let name: Vec<_> = rest.iter().take_while(is_name).map(|token| token.text).collect();
        let ([_, ..], [Token { kind: Kind::Colon, .. }, after @ ..]) = rest.split_at(name.len())
        else {
            let found = quote(&if name.is_empty() { first.text.into() } else { name.join(" ") });
            let form = format!("write its name, a colon and its value, as in `{EXAMPLE}`");
            return Err(mistake(first, format!("{found} is not a field; {form}")));
        };
        let value;
        (value, rest) = after.split_at(value_length(after)?);
        entries.push(Entry { name: name.join(" "), line: first.line, value });
    }
    Ok(entries)
}

fn mistake(at: &Token, cause: String) -> RulesError {
    RulesError::new(RulesProblem::Punctuation, Some(at.line), cause)
}

fn check_brackets(tokens: &[Token]) -> Result<(), RulesError> {
    let closer = |open: &Token| match open.text {
        "(" => ")",
        "[" => "]",
        _ => "}",
    };
    let unclosed =
        |open: &Token, end| mistake(open, format!("a `{}` has no closing `{end}`", open.text));
    let mut open = Vec::new();
    for token in tokens {
        match token.kind {
            Kind::Unclosed if token.text == "/" => {
                return Err(mistake(token, "a `/*` has no closing `*/`".into()));
            }
            Kind::Unclosed => return Err(unclosed(token, "\"")),
            Kind::Open => open.push(token),
            Kind::Close => match open.pop() {
                Some(last) if closer(last) == token.text => {}
                Some(last) => return Err(unclosed(last, closer(last))),
                None => {
                    let cause = format!("a `{}` closes nothing; remove it, or open it", token.text);
                    return Err(mistake(token, cause));
                }
            },
            _ => {}
        }
    }
    open.pop().map_or(Ok(()), |last| Err(unclosed(last, closer(last))))
}

/// The brackets round the whole file may be missing, or have RON's name for them in front.
fn inside_outer_brackets<'a>(tokens: &'a [Token<'a>]) -> Result<&'a [Token<'a>], RulesError> {
    let ([Token { text: "Rules", .. }, Token { kind: Kind::Open, .. }, rest @ ..]
    | [Token { kind: Kind::Open, .. }, rest @ ..]) = tokens
    else {
        return Ok(tokens);
    };
    let (inside, after) = rest.split_at(depths(rest).take_while(|&depth| depth >= 0).count());
    match after.iter().skip(1).find(|token| token.kind != Kind::Comma) {
        Some(extra) => {
            let cause = "stands after the last bracket; move it inside, or put // before it";
            Err(mistake(extra, format!("{} {cause}", quote(extra.text))))
        }
        None => Ok(inside),
    }
}

/// How many brackets are open after each token.
fn depths(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().scan(0, |depth, token| {
        *depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        Some(*depth)
    })
}

/// Outside its own brackets, a value ends at a comma or with its line.
fn value_length(tokens: &[Token]) -> Result<usize, RulesError> {
    for (at, _) in depths(tokens).enumerate().filter(|&(_, depth)| depth == 0) {
        let token = &tokens[at];
        match token.kind {
            Kind::Comma => return Ok(at),
            // The value is missing, and this is the next line's field.
            Kind::Colon if at == 1 => return Ok(0),
            Kind::Colon => {
                let cause =
                    format!("a comma is missing between two fields; end each as in `{EXAMPLE}`");
                return Err(mistake(token, cause));
            }
            _ if tokens.get(at + 1).is_some_and(|next| next.line > token.line) => return Ok(at + 1),
            _ => {}
        }
    }
    Ok(tokens.len())
}

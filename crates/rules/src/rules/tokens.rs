//! Splits a rule file into words, quoted texts and punctuation, as people type them.

use crate::text::is_space;

/// Word processors swap these for one another.
const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// Its text is what stands between the quotes.
    Quoted,
    Open,
    Close,
    Colon,
    Comma,
    /// A quote or a comment with no end.
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// From 1.
    pub line: usize,
}

/// The tokens of a text whose lines end in line feeds, without its comments.
pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let (kind, length) = next(rest, first);
        let (text, after) = rest.split_at(length);
        let mut inside = text.chars();
        if kind == Some(Kind::Quoted) {
            inside.next();
            inside.next_back();
        }
        tokens.extend(kind.map(|kind| Token { kind, text: inside.as_str(), line }));
        (rest, line) = (after, line + text.matches('\n').count());
        // Nothing after it can be trusted.
        if kind == Some(Kind::Unclosed) {
            break;
        }
    }
    tokens
}

/// What `rest` starts with, if it is no space or comment, and its length in bytes.
fn next(rest: &str, first: char) -> (Option<Kind>, usize) {
    let closed = |kind, length: Option<usize>| match length {
        Some(length) => (kind, length),
        None => (Some(Kind::Unclosed), first.len_utf8()),
    };
    if rest.starts_with("//") || first == '#' {
        (None, rest.find('\n').unwrap_or(rest.len()))
    } else if let Some(language) = rest.strip_prefix("```") {
        // The fence of a block of code that was copied from a chat.
        (None, rest.len() - language.trim_start_matches("ron").trim_start_matches("json").len())
    } else if rest.starts_with("/*") {
        closed(None, comment_length(rest))
    } else if let Some(quotes) =
        [DOUBLE_QUOTES, SINGLE_QUOTES].iter().find(|it| it.contains(&first))
    {
        // Between straight quotes, curly ones are part of the text.
        let straight = (first == quotes[0]).then(|| quoted_length(rest, &quotes[..1])).flatten();
        closed(Some(Kind::Quoted), straight.or_else(|| quoted_length(rest, quotes)))
    } else if is_space(first) || punctuation(first).is_some() {
        (punctuation(first), first.len_utf8())
    } else {
        let ends_word = |it| is_space(it) || punctuation(it).is_some() || "#/\"".contains(it);
        let end = rest.char_indices().skip(1).find(|&(_, symbol)| ends_word(symbol));
        (Some(Kind::Word), end.map_or(rest.len(), |(at, _)| at))
    }
}

fn punctuation(symbol: char) -> Option<Kind> {
    match symbol {
        '(' | '[' | '{' => Some(Kind::Open),
        ')' | ']' | '}' => Some(Kind::Close),
        ':' | '=' => Some(Kind::Colon),
        ',' | ';' => Some(Kind::Comma),
        _ => None,
    }
}

fn quoted_length(rest: &str, closing: &[char]) -> Option<usize> {
    let mut symbols = rest.char_indices().skip(1).take_while(|&(_, symbol)| symbol != '\n');
    while let Some((at, symbol)) = symbols.next() {
        if closing.contains(&symbol) {
            return Some(at + symbol.len_utf8());
        } else if symbol == '\\' {
            symbols.next();
        }
    }
    None
}

/// Comments nest, as in RON.
fn comment_length(rest: &str) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match rest.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

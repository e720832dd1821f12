//! What a link, a code or a pasted text asks for.

use std::{borrow::Cow, str::FromStr};

use tile_client::protocol::MatchCode;
use tile_model::{Lesson, Link, Refusal};
use tile_rules::{
    Rules, RulesError, RulesProblem, Shared,
    clues::{Clues, Recipe},
    journey, problems,
    text::is_space,
};

use crate::base::prelude::*;

/// Whether a text names something to open, as a link's query does.
pub(crate) fn names_link(text: &str) -> bool {
    ["code", "join", "clues", "level", "problem", "problem-day"]
        .iter()
        .any(|name| parameter(text, name).is_some())
}

pub(crate) fn read_link(text: &str) -> Result<Link, Phrase> {
    if let Some(rules) = rule_file(text) {
        return Ok(Link::Shared(Shared::Rules(rules.map_err(|why| why.explain())?), None));
    }
    let text = without_punctuation(text);
    let (join, code) = (parameter(text, "join"), parameter(text, "code"));
    if let Ok(code) = join.as_deref().unwrap_or(text).parse() {
        return Ok(Link::Invitation(code));
    }
    let design = value(text, "design");
    if parameter(text, "clues").is_some() {
        let recipe = recipe(text).ok_or(msg!("refused-clue-link"))?;
        return Ok(Link::Clues(recipe, design));
    }
    if let Some(level) = value(text, "level").filter(|_| code.is_none()) {
        let known = journey::level(level).map(|_| Link::Lesson(Lesson::Level(level)));
        return known.ok_or_else(|| Refusal::NoSuchLevel(level).explain());
    }
    if let Some(number) = value(text, "problem") {
        let known = problems::problem(number).map(|_| Link::Lesson(Lesson::Problem(number)));
        return known.ok_or_else(|| Refusal::NoSuchProblem(number).explain());
    }
    if let Some(day) = value(text, "problem-day") {
        return Ok(Link::DailyProblem(day));
    }
    let is_number = text.chars().all(|it| it.is_numeric() || !it.is_alphanumeric());
    match code
        .as_deref()
        .unwrap_or(text)
        .parse::<Shared>()
        .or_else(|why| wrapped_code(text).ok_or(why))
    {
        Ok(shared) => Ok(Link::of_code(shared, design)),
        Err(why) if code.is_some() => Err(why.explain()),
        Err(_) if join.is_some() || is_number && !text.is_empty() => {
            Err(msg!("refused-invitation", digits = MatchCode::DIGITS))
        }
        Err(_) if text.is_empty() || text.contains([' ', '/']) => Err(msg!("refused-no-link")),
        Err(why) => Err(why.explain()),
    }
}

/// Mail breaks a long link into lines, and marks those that it quotes. The checksum tells at which
/// line the code ends.
fn wrapped_code(text: &str) -> Option<Shared> {
    const MOST_LINES: usize = 200;
    let lines = text.lines().map(|line| line.trim_matches(|it| is_space(it) || it == '>'));
    let mut joined = String::new();
    lines.take(MOST_LINES).take_while(|_| text.len() <= Shared::MAX_BYTES).find_map(|line| {
        joined += line;
        parameter(&joined, "code")?.parse().ok()
    })
}

/// A link at the end of a sentence or in brackets takes them along.
pub(crate) fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|symbol: char| !symbol.is_alphanumeric() && !"-_".contains(symbol))
}

fn recipe(text: &str) -> Option<Recipe> {
    let (size, grade, seed) = (value(text, "size")?, value(text, "clues")?, value(text, "seed")?);
    Clues::new(size, []).is_ok().then_some(Recipe { size, grade, seed })
}

fn value<T: FromStr>(text: &str, name: &str) -> Option<T> {
    parameter(text, name)?.parse().ok()
}

/// A query may follow `?` or `#`, and ends where a sentence round its link goes on.
fn parameter<'a>(text: &'a str, name: &str) -> Option<Cow<'a, str>> {
    let runs = text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_%+&=".contains(it));
    let queries = runs.filter(|run| run.contains('=')).map(|run| run.trim_end_matches(['-', '_']));
    let mut pairs = queries.flat_map(|query| form_urlencoded::parse(query.as_bytes()));
    pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// A phone has no files to hand, so the text of a rule file can be pasted too.
fn rule_file(text: &str) -> Option<Result<Rules, RulesError>> {
    if !text.contains(':') || names_link(text) {
        return None;
    }
    let start = text.trim_start_matches(is_space).trim_start_matches("Rules");
    let starts_like_one = ["(", "{", "#", "//", "/*"].iter().any(|it| start.starts_with(it));
    let names_a_field =
        |why: &RulesError| matches!(why.problem, RulesProblem::Value | RulesProblem::RepeatedField);
    Some(Rules::from_ron(text))
        .filter(|read| starts_like_one || read.as_ref().err().is_none_or(names_a_field))
}

#[cfg(test)]
mod tests {
    use tile_rules::Design;

    use super::*;
    use crate::base::text::Locale;

    #[test]
    fn links_and_codes_open_with_whatever_a_sentence_puts_round_them() {
        let (deal, code) =
            (Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 }, MatchCode::new(12));
        for (before, after) in [("", "."), ("(", ")"), ("“", "”!"), ("<", ">,"), ("", "。\r\n")]
        {
            let read = |text: String| read_link(&format!("{before}{text}{after}"));
            let in_design = Link::Shared(deal.clone(), Some(Design::SideArrow));
            assert_eq!(
                read(format!("https://a.example/?design=side-arrow&code={deal}")),
                Ok(in_design)
            );
            assert_eq!(read(deal.to_string()), Ok(Link::Shared(deal.clone(), None)));
            assert_eq!(read(format!("https://a.example/?join={code}")), Ok(Link::Invitation(code)));
            assert_eq!(read(format!("{code:#}")), Ok(Link::Invitation(code)));
        }
    }

    #[test]
    fn a_query_is_read_by_whole_names_and_decoded() {
        let code = "123456789".parse().unwrap();
        let recipe =
            Recipe { size: "4x6".parse().unwrap(), grade: "easy".parse().unwrap(), seed: 7 };
        for (query, expected) in [
            ("?promocode=X&rejoin=1&level=3", Link::Lesson(Lesson::Level(3))),
            ("?Join=123456789", Link::Invitation(code)),
            ("?problem=7.", Link::Lesson(Lesson::Problem(7))),
            ("?problem-day=20812", Link::DailyProblem(20_812)),
            ("?utm_level=1&level=3). See you", Link::Lesson(Lesson::Level(3))),
            ("?join=123%20456+789", Link::Invitation(code)),
            ("?from=mail#join=123456789。来玩", Link::Invitation(code)),
            (
                "?size=4%C3%976&amp;random_seed=1&amp;seed=7&amp;clues=easy",
                Link::Clues(recipe, None),
            ),
        ] {
            assert_eq!(read_link(&format!("https://a.example/{query}")), Ok(expected), "{query}");
        }
        assert!(!names_link("https://a.example/code?barcode=1"));
    }

    #[test]
    fn a_link_that_mail_has_wrapped_or_quoted_opens() {
        let rules = Shared::Rules(Rules::preset("tournament").unwrap());
        let link = format!("https://a.example/?design=arcs&code={rules}");
        let lines: Vec<_> = link.as_bytes().chunks(41).flat_map(str::from_utf8).collect();
        for joint in ["\n", "\r\n", " \r\n> "] {
            let mail = format!("Try this:{joint}{}{joint}See you", lines.join(joint));
            assert_eq!(read_link(&mail), Ok(Link::Shared(rules.clone(), Some(Design::Arcs))));
        }
    }

    #[test]
    fn rules_are_pasted_as_people_type_them() {
        let wanted = Rules::from_ron("(size: (4, 6), trash: false)").unwrap();
        for text in ["size: 4x6\ntrash: False", r#"{"size": [4, 6], "trash": false}"#] {
            assert_eq!(read_link(text), Ok(Link::Shared(Shared::Rules(wanted.clone()), None)));
        }
    }

    #[test]
    fn refusals_are_in_a_players_words() {
        let refusals = [
            ("See you later (maybe): bye", "There is no link or code"),
            ("", "There is no link or code"),
            ("https://a.example/?code=AQAI", "it is cut short or mistyped"),
            ("https://a.example/?size=14x4&seed=1&clues=easy", "clue puzzle is cut short"),
            ("https://a.example/?size=4x4&seed=1&clues=ea", "clue puzzle is cut short"),
            ("https://a.example/?level=999", "no level 999"),
            ("https://a.example/?problem=999", "no problem 999"),
            ("https://a.example/?join=12", "9 digits"),
            ("012 345 67", "9 digits"),
            ("12345678", "9 digits"),
            ("(size: (12, 16))", "line 1. Stones need a board with even sides"),
            ("(\ncolour: 3)", "line 2. The game has no rule called “colour”."),
            ("(trash: perhaps)", "true or false"),
            ("size: 9x9", "from 4 to 12, such as size: (8, 10)"),
            ("(size: (4, 4), trash)", "Check its commas"),
            ("# mine\ncapture: Always", "line 2. The capture is Never, Sandwich or Surround."),
        ];
        for (text, expected) in refusals {
            let said = Locale::default().say(&read_link(text).unwrap_err());
            assert!(said.contains(expected) && !said.contains(['`', '<']), "{text}: {said}");
        }
    }
}

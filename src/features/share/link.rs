//! What a link, a code or a pasted text asks for.

use std::str::FromStr;

use tile_client::protocol::MatchCode;
use tile_model::Refusal;
use tile_rules::{
    Design, Rules, RulesError, RulesProblem, Shared,
    clues::{Clues, Recipe},
    journey,
};

use crate::base::text::{Explain, Phrase, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Invitation(MatchCode),
    /// With the design that the sender played in.
    Shared(Shared, Option<Design>),
    Clues(Recipe, Option<Design>),
    Level(u16),
}

impl Link {
    /// Whether a text names something to open, as a link's query does.
    pub fn is_named_in(text: &str) -> bool {
        ["code=", "join=", "clues=", "level="].iter().any(|it| text.contains(it))
    }

    pub fn read(text: &str) -> Result<Self, Phrase> {
        if let Some(rules) = rule_file(text) {
            return Ok(Self::Shared(Shared::Rules(rules.map_err(|why| why.explain())?), None));
        }
        let text = without_punctuation(text);
        if let Ok(code) = parameter(text, "join=").unwrap_or(text).parse() {
            return Ok(Self::Invitation(code));
        }
        let design = value(text, "design=");
        if text.contains("clues=") {
            let recipe = recipe(text).ok_or(msg!("refused-clue-link"))?;
            return Ok(Self::Clues(recipe, design));
        }
        if let Some(level) = value(text, "level=").filter(|_| !text.contains("code=")) {
            let known = journey::level(level).map(|_| Self::Level(level));
            return known.ok_or_else(|| Refusal::NoSuchLevel(level).explain());
        }
        match text.parse() {
            Ok(shared) => Ok(Self::Shared(shared, design)),
            Err(why) if text.contains("code=") => Err(why.explain()),
            Err(_) if text.contains("join=") => {
                Err(msg!("refused-invitation", digits = MatchCode::DIGITS))
            }
            Err(_) if text.is_empty() || text.contains([' ', '/']) => Err(msg!("refused-no-link")),
            Err(why) => Err(why.explain()),
        }
    }
}

/// A link at the end of a sentence or in brackets takes them along.
pub(crate) fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|symbol: char| !symbol.is_alphanumeric() && !"-_".contains(symbol))
}

fn recipe(text: &str) -> Option<Recipe> {
    let (size, grade, seed) =
        (value(text, "size=")?, value(text, "clues=")?, value(text, "seed=")?);
    Clues::new(size, []).is_ok().then_some(Recipe { size, grade, seed })
}

fn value<T: FromStr>(text: &str, name: &str) -> Option<T> {
    parameter(text, name)?.parse().ok()
}

fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split_once(name)?
        .1
        .split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-')
        .next()
}

/// A phone has no files to hand, so the text of a rule file can be pasted too.
fn rule_file(text: &str) -> Option<Result<Rules, RulesError>> {
    if !text.contains(':') || Link::is_named_in(text) {
        return None;
    }
    let start = text.trim_start_matches('\u{feff}').trim_start().trim_start_matches("Rules");
    let starts_like_one = ["(", "{", "#", "//", "/*"].iter().any(|it| start.starts_with(it));
    let names_a_field =
        |why: &RulesError| matches!(why.problem, RulesProblem::Value | RulesProblem::RepeatedField);
    Some(Rules::from_ron(text))
        .filter(|read| starts_like_one || read.as_ref().err().is_none_or(names_a_field))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Locale;

    #[test]
    fn links_and_codes_open_with_whatever_a_sentence_puts_round_them() {
        let (deal, code) =
            (Shared::Deal { size: tile_rules::Size::STANDARD, seed: 7 }, MatchCode::new(12));
        for (before, after) in [("", "."), ("(", ")"), ("“", "”!"), ("<", ">,"), ("", "。\r\n")]
        {
            let read = |text: String| Link::read(&format!("{before}{text}{after}"));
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
    fn rules_are_pasted_as_people_type_them() {
        let wanted = Rules::from_ron("(size: (4, 6), trash: false)").unwrap();
        for text in ["size: 4x6\ntrash: False", r#"{"size": [4, 6], "trash": false}"#] {
            assert_eq!(Link::read(text), Ok(Link::Shared(Shared::Rules(wanted.clone()), None)));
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
            ("https://a.example/?join=12", "9 digits"),
            ("(size: (12, 16))", "line 1. Stones need a board with even sides"),
            ("(\ncolour: 3)", "line 2. The game has no rule called “colour”."),
            ("(trash: perhaps)", "true or false"),
            ("size: 9x9", "from 4 to 12, such as size: (8, 10)"),
            ("(size: (4, 4), trash)", "Check its commas"),
            ("# mine\ncapture: Always", "line 2. The capture is Never, Sandwich or Surround."),
        ];
        for (text, expected) in refusals {
            let said = Locale::default().say(&Link::read(text).unwrap_err());
            assert!(said.contains(expected) && !said.contains(['`', '<']), "{text}: {said}");
        }
    }
}

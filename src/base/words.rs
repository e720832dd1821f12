//! The names of things, and numbers, as the player reads them.

use tile_rules::{Colour, Design, Level, Outcome, Score, Size};

/// A score of more digits than this is written as a power of ten.
const MAX_PLAIN_DIGITS: usize = 9;

pub(crate) fn colour(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "Black",
        Colour::White => "White",
    }
}

pub(crate) fn level(level: Level) -> &'static str {
    match level {
        Level::Random => "Random",
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
    }
}

pub(crate) fn design(design: Design) -> &'static str {
    match design {
        Design::SideArrow => "Side arrow",
        Design::EndArrow => "End arrow",
        Design::Gradient => "Gradient",
        Design::Diagonal => "Diagonal",
        Design::Arcs => "Arcs",
        Design::Gender => "Gender",
        Design::Wavy => "Wavy",
        Design::Basic => "Basic",
    }
}

/// The colours of the dark and the light side, on the designs that have two palettes.
pub(crate) fn fade_colours(alternative: bool) -> (&'static str, &'static str) {
    if alternative { ("blue", "orange") } else { ("green", "red") }
}

/// What must meet on a design, to follow "until".
pub(crate) fn what_meets(design: Design, alternative_colours: bool) -> String {
    let (dark, light) = fade_colours(alternative_colours);
    match design {
        Design::SideArrow => "arrows meet left side to left side, and right to right".into(),
        Design::EndArrow => "tail meets tail, and head meets head".into(),
        Design::Gradient => "edges that meet start with one colour, going clockwise".into(),
        Design::Diagonal | Design::Arcs => {
            format!("{dark} meets {dark}, and {light} meets {light}")
        }
        Design::Gender | Design::Wavy => "pink meets pink, and blue meets blue".into(),
        Design::Basic => "black meets black, and white meets white".into(),
    }
}

pub(crate) fn size(size: Size) -> String {
    format!("{} × {}", size.columns(), size.rows())
}

pub(crate) fn time(millis: u64) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// With commas between the thousands.
pub(crate) fn number(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

pub(crate) fn count(count: u32, thing: &str) -> String {
    format!("{} {thing}{}", number(count), if count == 1 { "" } else { "s" })
}

/// Short enough for the scoreboard, and never more than the truth.
pub(crate) fn score(score: &Score) -> String {
    shorten(&score.to_string())
}

fn shorten(digits: &str) -> String {
    if digits.len() <= MAX_PLAIN_DIGITS {
        return number(digits);
    }
    let raise = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let power: String = (digits.len() - 1).to_string().chars().filter_map(raise).collect();
    format!("{}.{} × 10{power}", &digits[..1], &digits[1..2])
}

/// `mine` is the player's colour, if only one side is theirs.
pub(crate) fn outcome(outcome: &Outcome, mine: Option<Colour>) -> String {
    let Some(winner) = outcome.winner else {
        return format!("A draw, at {} each.", score(&outcome.scores.black));
    };
    let verdict = match mine {
        Some(mine) if mine == winner => "You win".into(),
        _ => format!("{} wins", colour(winner)),
    };
    let (won, lost) = (score(&outcome.scores[winner]), score(&outcome.scores[winner.other()]));
    if won == lost {
        format!("{verdict}, narrowly, with {won}.")
    } else {
        format!("{verdict}, {won} to {lost}.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_scores_become_powers_of_ten() {
        assert_eq!(shorten("0"), "0");
        assert_eq!(shorten("100100"), "100,100");
        assert_eq!(shorten("999999999"), "999,999,999");
        assert_eq!(shorten("1100000000000"), "1.1 × 10¹²");
        assert_eq!(shorten(&"9".repeat(41)), "9.9 × 10⁴⁰");
    }

    #[test]
    fn times_show_hours_only_when_there_are_some() {
        assert_eq!([time(59_999), time(61_000), time(3_723_000)], ["0:59", "1:01", "1:02:03"]);
    }
}

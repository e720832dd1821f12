//! The names of things, and numbers, as the player reads them.

use tile_rules::{
    Board, Colour, Design, Level, Line, Outcome, Placing, Score, Scoring, Size,
    clues::{Grade, Recipe},
    journey::JourneyLevel,
    strings,
};

use super::phrase::{Phrase, msg, plain};
use crate::base::calendar::date_of;

/// A score of more digits than this is written as a power of ten.
const MAX_PLAIN_DIGITS: usize = 9;

/// The server's name for a player who has deleted themselves. No other player can have it.
pub(crate) const DELETED_PLAYER: &str = "Deleted player";

pub(crate) fn player(name: &str) -> Phrase {
    if name == DELETED_PLAYER { msg!("deleted-player") } else { plain(name) }
}

pub(crate) fn colour(colour: Colour) -> Phrase {
    msg!("colour", colour = colour)
}

pub(crate) fn design(design: Design) -> Phrase {
    msg!("design", design = design)
}

pub(crate) fn level(level: Level) -> Phrase {
    msg!("level", level = plain(level))
}

pub(crate) fn grade(grade: Grade) -> Phrase {
    msg!("level", level = plain(grade))
}

pub(crate) fn recipe(recipe: Recipe) -> Phrase {
    msg!("clues-recipe", grade = grade(recipe.grade), size = size(recipe.size))
}

pub(crate) fn journey_level(number: u16) -> Phrase {
    msg!("journey-level", number = number)
}

pub(crate) fn chapter(level: &JourneyLevel) -> Phrase {
    msg!("journey-chapter", chapter = plain(&level.chapter))
}

pub(crate) fn shade(is_dark: bool, design: Design) -> Phrase {
    if is_dark { msg!("shade-dark", design = design) } else { msg!("shade-light", design = design) }
}

pub(crate) fn line(line: Line) -> Phrase {
    match line {
        Line::Row(row) => msg!("line-row", number = row + 1),
        Line::Column(column) => msg!("line-column", number = column + 1),
    }
}

/// The rule of the first phase, as it looks on this design.
pub(crate) fn what_must_meet(design: Design, alternative_colours: bool) -> Phrase {
    msg!("what-must-meet", design = design, alternative = alternative_colours)
}

/// For the phone apps, which a screen reader can't read.
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) fn screen_reader_advice(site: Option<&str>) -> Phrase {
    let advice = msg!("about-screen-reader-text");
    site.map_or(advice.clone(), |site| msg!("spoken-list", first = advice, next = plain(site)))
}

pub(crate) fn size(size: Size) -> Phrase {
    msg!("size", columns = size.columns(), rows = size.rows())
}

pub(crate) fn date(day: u32) -> Phrase {
    let (year, month, day) = date_of(day).to_calendar_date();
    msg!("date", year = year.unsigned_abs(), month = u8::from(month), day = day)
}

pub(crate) fn time(millis: u64) -> Phrase {
    let (seconds, padded) = (millis / 1000, |part: u64| plain(format!("{:02}", part % 60)));
    match seconds / 3600 {
        0 => msg!("time", minutes = seconds / 60, seconds = padded(seconds)),
        hours => msg!(
            "long-time",
            hours = hours,
            minutes = padded(seconds / 60),
            seconds = padded(seconds)
        ),
    }
}

pub(crate) fn number(digits: impl ToString) -> Phrase {
    msg!("number", value = plain(digits))
}

/// Short enough for the scoreboard, and never more than the truth.
pub(crate) fn score(score: &Score) -> Phrase {
    shorten(&score.to_string())
}

fn shorten(digits: &str) -> Phrase {
    if digits.len() <= MAX_PLAIN_DIGITS { number(digits) } else { as_power(digits) }
}

fn as_power(digits: &str) -> Phrase {
    let raise = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    let power: String = (digits.len() - 1).to_string().chars().filter_map(raise).collect();
    msg!(
        "power-of-ten",
        units = plain(&digits[..1]),
        tenths = plain(&digits[1..2]),
        power = plain(power)
    )
}

/// In the notation that the largest of the scores beside it needs.
pub(crate) fn score_beside(score: &Score, largest: &Score) -> Phrase {
    let digits = score.to_string();
    if largest.to_string().len() > MAX_PLAIN_DIGITS && digits.len() > 1 {
        as_power(&digits)
    } else {
        number(digits)
    }
}

pub(crate) fn longest_string(board: &Board, placing: &Placing, colour: Colour) -> usize {
    strings(board, placing.stones(), colour).iter().map(|it| it.squares.len()).max().unwrap_or(0)
}

/// `mine` is the player's colour, if only one side is theirs.
pub(crate) fn outcome(outcome: &Outcome, placing: &Placing, mine: Option<Colour>) -> Phrase {
    let Some(winner) = outcome.winner else {
        return msg!("outcome-draw", score = score(&outcome.scores.black));
    };
    let longest = |colour| longest_string(&outcome.boards[colour], placing, colour);
    let who = if mine == Some(winner) {
        "me"
    } else if mine.is_some() {
        "them"
    } else {
        "friend"
    };
    let (won, lost) = (longest(winner), longest(winner.other()));
    match placing.rules().scoring {
        Scoring::Power(_) if won > lost => {
            msg!("outcome-longer", who = who, colour = winner, won = won, lost = lost)
        }
        Scoring::Power(_) if won == lost => {
            msg!("outcome-as-long", who = who, colour = winner, won = won)
        }
        _ => {
            let [won, lost] = [winner, winner.other()]
                .map(|it| score_beside(&outcome.scores[it], &outcome.scores[winner]));
            msg!("outcome-points", who = who, colour = winner, won = won, lost = lost)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::locale::Locale, *};

    fn english<const N: usize>(phrases: [Phrase; N]) -> [String; N] {
        phrases.map(|phrase| Locale::default().say(&phrase))
    }

    #[test]
    fn long_scores_become_powers_of_ten() {
        assert_eq!(
            english(["0", "100100", "999999999", "1100000000000", &"9".repeat(41)].map(shorten)),
            ["0", "100,100", "999,999,999", "1.1 × 10¹²", "9.9 × 10⁴⁰"]
        );
    }

    #[test]
    fn times_show_hours_only_when_there_are_some() {
        assert_eq!(english([59_999, 61_000, 3_723_000].map(time)), ["0:59", "1:01", "1:02:03"]);
    }

    #[test]
    fn days_become_dates() {
        assert_eq!(
            english([0, 11_016, 20_812, 47_541].map(date)),
            ["1 Jan 1970", "29 Feb 2000", "25 Dec 2026", "1 Mar 2100"]
        );
    }

    #[test]
    fn every_design_and_level_has_a_name_of_its_own() {
        let levels = [Level::Random, Level::Easy, Level::Medium, Level::Hard];
        assert_eq!(english(levels.map(level)), ["Random", "Easy", "Medium", "Hard"]);
        let names = english(Design::ALL.map(design)).map(|it| it.to_lowercase().replace(' ', "-"));
        assert_eq!(names, Design::ALL.map(Design::id));
    }
}

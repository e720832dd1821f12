//! What a series of games says about its rules.

use std::cmp::Ordering;

use serde::Serialize;

use crate::{Capture, Captured, Colour, Placing, Rules, Scoring, best};

/// A game that is still open after this many turns for each tile is given up.
const MAX_TURNS_PER_TILE: usize = 10;

/// With fewer games won by either side, nothing is said about fairness.
const FEWEST_DECIDED: u32 = 20;

/// The square of the normal quantile for 95% confidence.
const Z_SQUARED: f64 = 3.841_459;

/// A side may win this much more than half of the decided games, and the rules are still fair.
const FAIR_MARGIN: f64 = 0.05;

/// Rules are decisive if a smaller share of the finished games is drawn.
const MOST_DRAWN: f64 = 0.15;

/// How a test game ended, with each side scored on its best arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// The player who began has the higher score.
    FirstWins,
    /// The other player has.
    SecondWins,
    /// The scores are equal.
    Draw,
    /// The game was still open after ten turns for each tile.
    Unfinished,
}

impl GameResult {
    /// The result, or `None` if the game should go on.
    pub fn of(placing: &Placing) -> Option<Self> {
        let rules = placing.rules();
        if !placing.is_full() {
            let is_too_long = placing.turns() >= MAX_TURNS_PER_TILE * rules.size.tiles();
            return is_too_long.then_some(Self::Unfinished);
        }
        let first = placing.first_colour().unwrap_or(Colour::Black);
        let score = |colour| best(placing.stones(), colour, rules.scoring).score;
        Some(match score(first).cmp(&score(first.other())) {
            Ordering::Greater => Self::FirstWins,
            Ordering::Less => Self::SecondWins,
            Ordering::Equal => Self::Draw,
        })
    }
}

/// Whether it matters who begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fairness {
    /// Neither side won over 55% of the decided games, or by more than chance would explain.
    Fair,
    /// The first player did.
    FavoursFirst,
    /// The second player did.
    FavoursSecond,
    /// Fewer than 20 games were decided.
    Unknown,
}

/// Whether games come to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Finiteness {
    /// Every turn fills a tile for good.
    AlwaysEnds,
    /// Every test game ended, but stones can be moved or taken off, so a game need not.
    CanBeProlonged,
    /// Some test games did not end.
    DidNotEnd,
}

/// The results of a series between equal players, and what follows from them.
///
/// ```
/// use tile_rules::{Fairness, Findings, GameResult, Rules};
///
/// let results = [[GameResult::FirstWins; 4].as_slice(), &[GameResult::SecondWins]].concat();
/// let findings = Findings::new(&Rules::default(), results.repeat(10));
/// assert_eq!((findings.first_wins, findings.fairness), (40, Fairness::FavoursFirst));
/// assert!(findings.is_decisive && findings.placement_matters);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// Games that the first player won.
    pub first_wins: u32,
    /// Games that the second player won.
    pub second_wins: u32,
    /// Games with equal scores.
    pub draws: u32,
    /// Games that were given up.
    pub unfinished: u32,
    /// Whether it matters who begins.
    pub fairness: Fairness,
    /// Whether some games were finished, and under 15% of those drawn.
    pub is_decisive: bool,
    /// Whether games come to an end.
    pub finiteness: Finiteness,
    /// False if the result is just the difference in stones, wherever they stand. That is so under
    /// `Links`, unless captures change the numbers of stones or blocked tiles break up the lines.
    pub placement_matters: bool,
}

impl Findings {
    /// Sums up games that were played by `rules`.
    pub fn new(rules: &Rules, results: impl IntoIterator<Item = GameResult>) -> Self {
        let mut counts = [0; 4];
        results.into_iter().for_each(|result| counts[result as usize] += 1);
        let [first_wins, second_wins, draws, unfinished] = counts;
        let finished = first_wins + second_wins + draws;
        let has_captures = rules.capture != Capture::Never;
        let empties_tiles = has_captures && rules.captured == Captured::Removed;
        Self {
            first_wins,
            second_wins,
            draws,
            unfinished,
            fairness: fairness(first_wins, second_wins),
            is_decisive: f64::from(draws) < MOST_DRAWN * f64::from(finished),
            finiteness: match unfinished {
                1.. => Finiteness::DidNotEnd,
                0 if rules.lets_stones_be_lifted() || empties_tiles => Finiteness::CanBeProlonged,
                0 => Finiteness::AlwaysEnds,
            },
            placement_matters: rules.scoring != Scoring::Links
                || has_captures
                || !rules.blocked.is_empty(),
        }
    }
}

fn fairness(first_wins: u32, second_wins: u32) -> Fairness {
    let decided = f64::from(first_wins + second_wins);
    let lead = f64::from(first_wins.abs_diff(second_wins));
    if first_wins + second_wins < FEWEST_DECIDED {
        Fairness::Unknown
    } else if lead <= 2.0 * FAIR_MARGIN * decided || lead * lead <= Z_SQUARED * decided {
        Fairness::Fair
    } else if first_wins > second_wins {
        Fairness::FavoursFirst
    } else {
        Fairness::FavoursSecond
    }
}

//! The best arrangement of one colour's stones, exactly.
//!
//! A matched board is one bit for each line, which links either the line's even pairs of
//! neighbours or its odd pairs. Another link never lowers a score, so a line that has pairs of
//! stones of only one kind is settled at once ([`layout`]). [`linear`] does the rest for `Stones`
//! and `Links`, and [`power`] for `Power`.

mod gauge;
mod half;
mod layout;
mod linear;
mod power;
mod sweep;
mod walk;
mod weights;

pub(crate) use gauge::Gauge;
use layout::Layout;
use power::PowerSearch;

use crate::{Board, Colour, Score, Scoring, Stones, score};

/// The work in one slice, about a millisecond. The unit is one step along a string.
pub(crate) const SLICE_OF_WORK: usize = 150_000;

/// The highest score that a colour can reach, and one board that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The score.
    pub score: Score,
    /// A matched board with that score.
    pub board: Board,
}

/// The best arrangement for `colour`, found in one go.
///
/// ```
/// use tile_rules::{Colour, Scoring, best, score};
///
/// let stones = "bbww/bbwb/wwbw/wbwb".parse()?;
/// let found = best(&stones, Colour::Black, Scoring::Power(10));
/// assert_eq!(found.score, 100_000.into());
/// assert_eq!(score(&found.board, &stones, Colour::Black, Scoring::Power(10)), found.score);
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
pub fn best(stones: &Stones, colour: Colour, scoring: Scoring) -> Best {
    let mut search = BestSearch::new(stones, colour, scoring);
    loop {
        if let Some(best) = search.step() {
            return best;
        }
    }
}

/// [`best`] in slices, for a caller that has frames to draw.
#[derive(Clone, Debug)]
pub struct BestSearch {
    stones: Stones,
    colour: Colour,
    scoring: Scoring,
    power: Option<PowerSearch>,
}

impl BestSearch {
    /// Does no searching yet.
    pub fn new(stones: &Stones, colour: Colour, scoring: Scoring) -> Self {
        Self { stones: stones.clone(), colour, scoring, power: None }
    }

    /// Works for about a millisecond, and gives the result once there is one.
    pub fn step(&mut self) -> Option<Best> {
        let Self { stones, colour, scoring, power } = self;
        let layout = Layout::new(stones.size(), stones.of(*colour));
        let choices = match *scoring {
            Scoring::Power(base) => {
                power.get_or_insert_with(|| PowerSearch::new(layout, base)).step()?
            }
            Scoring::Stones => linear::most_stones(&layout).choices,
            Scoring::Links => linear::most_links(&layout).choices,
        };
        let board = layout.board(choices, *colour);
        Some(Best { score: score(&board, stones, *colour, *scoring), board })
    }
}

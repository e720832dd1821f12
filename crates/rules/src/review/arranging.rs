//! Whether a side threw the game away in arranging.

use std::cmp::Ordering;

use crate::{Best, BestSearch, Colour, Outcome, Placing, Score};

/// A side whose best arrangement would have had a better result, against the score that the other
/// side really made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misarranged {
    /// The side. It lost, or it drew and could have won.
    pub by: Colour,
    /// What it scored.
    pub scored: Score,
    /// What it could have scored, and on which board.
    pub best: Best,
    /// Whether that would have won. Otherwise it would have drawn.
    pub would_win: bool,
}

/// Looks at each side that didn't win, a slice of work at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct ArrangingCheck {
    /// Each side that is left, with its search, its score and the other side's.
    waiting: Vec<(Colour, BestSearch, [Score; 2])>,
    pub found: Vec<Misarranged>,
}

impl ArrangingCheck {
    pub fn new(placing: &Placing, outcome: &Outcome) -> Self {
        let sides = Colour::ALL.into_iter().rev().filter(|&side| outcome.winner != Some(side));
        let waiting = sides.map(|side| {
            let search = BestSearch::new(placing.stones(), side, placing.rules().scoring);
            (side, search, [side, side.other()].map(|it| outcome.scores[it].clone()))
        });
        Self { waiting: waiting.collect(), found: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn step(&mut self) {
        if let Some(best) = self.waiting.last_mut().and_then(|(_, search, _)| search.step())
            && let Some((by, _, [scored, others])) = self.waiting.pop()
            && best.score.cmp(&others) > scored.cmp(&others)
        {
            let would_win = best.score.cmp(&others) == Ordering::Greater;
            self.found.push(Misarranged { by, scored, best, would_win });
        }
    }
}

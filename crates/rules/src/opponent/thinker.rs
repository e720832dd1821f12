//! The computer's choice of a move.

use super::Level;
use super::endgame::Endgame;
use super::tree::Tree;
use crate::dice::Dice;
use crate::search::SLICE_OF_WORK;
use crate::{Colour, Move, Placing, ToMove};

/// Keeps a review of a standard game under three seconds, even where captures slow the trials.
const SLICES_TO_JUDGE: u32 = 18;

/// Thinking stops at whichever of these is reached first.
#[derive(Clone, Copy, Debug)]
struct Budget {
    trials: u32,
    /// Bounds the time where trial games are slow to score.
    slices: u32,
}

impl Budget {
    fn of(level: Level) -> Self {
        match level {
            Level::Random => Self { trials: 0, slices: 0 },
            Level::Easy | Level::First => Self { trials: 16, slices: 4 },
            Level::Second => Self { trials: 40, slices: 8 },
            Level::Third => Self { trials: 90, slices: 8 },
            Level::Medium => Self { trials: 200, slices: 16 },
            Level::Fifth => Self { trials: 500, slices: 20 },
            Level::Sixth => Self { trials: 1_500, slices: 30 },
            Level::Hard => Self { trials: 6_000, slices: 40 },
            Level::Eighth => Self { trials: 20_000, slices: 90 },
        }
    }
}

/// Chooses a move, a slice of work at a time. If it may take either colour, it takes black.
///
/// ```
/// use tile_rules::{Colour, Level, Placing, Rules, Thinker, ToMove};
///
/// let mut placing = Placing::new(Rules::default())?;
/// let mut thinker = Thinker::new(&placing, Level::Medium, 7);
/// let chosen = loop {
///     if let Some(chosen) = thinker.step() {
///         break chosen;
///     }
///     // Draw a frame.
/// };
/// placing.play(chosen)?;
/// assert_eq!(placing.to_move(), Some(ToMove::Only(Colour::White)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Thinker {
    left: Budget,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Decided(Option<Move>),
    Search(Box<Tree>),
    /// It runs to its end, whatever the budget.
    Solve(Box<Endgame>),
}

impl Thinker {
    /// The same position, level and seed always give the same move. A full board gives none:
    /// [`Self::best_so_far`] is `None`, and so is every [`Self::step`].
    pub fn new(placing: &Placing, level: Level, seed: u64) -> Self {
        // The move's number is mixed in, so that one seed can serve for a whole game.
        let mut dice = Dice::new(seed, &(placing.moves().len() as u64).to_le_bytes());
        let is_forced = placing.free().len() == 1 && !placing.rules().lets_stones_be_lifted();
        let method = if placing.is_full() {
            Method::Decided(None)
        } else if level == Level::Random || is_forced {
            let mut moves = placing.legal_moves();
            if placing.to_move() == Some(ToMove::Either) {
                moves.retain(|candidate| matches!(candidate, Move::Place(Colour::Black, _)));
            }
            Method::Decided(Some(moves[dice.below(moves.len())]))
        } else if level >= Level::Hard {
            Method::strongest(placing, dice)
        } else {
            Method::Search(Box::new(Tree::new(placing, dice)))
        };
        Self { left: Budget::of(level), method }
    }

    /// A search for how the game stands, even if it is over.
    pub(crate) fn judge(placing: &Placing, trials: u32) -> Self {
        let method = Method::strongest(placing, Dice::new(0, b"judge"));
        Self { left: Budget { trials, slices: SLICES_TO_JUDGE }, method }
    }

    /// Lifts the level's budget, for a caller that keeps the time and then takes
    /// [`Self::best_so_far`]. [`Self::step`] gives a move only when there is nothing more to think
    /// about.
    #[must_use]
    pub fn without_budget(self) -> Self {
        Self { left: Budget { trials: u32::MAX, slices: u32::MAX }, ..self }
    }

    /// Works for about a millisecond, and gives the move once the budget is spent.
    pub fn step(&mut self) -> Option<Move> {
        if !matches!(self.method, Method::Decided(_)) {
            self.step_to_black_chance()?;
        }
        self.best_so_far()
    }

    /// As [`Self::step`], but gives Black's chance to win, and only once.
    pub(crate) fn step_to_black_chance(&mut self) -> Option<f32> {
        let chance = match &mut self.method {
            Method::Decided(_) => return None,
            Method::Solve(endgame) => endgame.step()?,
            Method::Search(tree) => {
                let mut work = 0;
                while work < SLICE_OF_WORK && self.left.trials > 0 {
                    work += tree.trial();
                    self.left.trials -= 1;
                }
                self.left.slices -= 1;
                (self.left.trials == 0 || self.left.slices == 0).then(|| tree.black_chance())?
            }
        };
        self.method = Method::Decided(self.best_so_far());
        Some(chance)
    }

    /// The move that it would play if it had to stop now.
    pub fn best_so_far(&self) -> Option<Move> {
        match &self.method {
            Method::Decided(chosen) => *chosen,
            Method::Search(tree) => tree.best(),
            Method::Solve(endgame) => endgame.best(),
        }
    }
}

impl Method {
    fn strongest(placing: &Placing, dice: Dice) -> Self {
        match Endgame::new(placing) {
            Some(endgame) => Self::Solve(Box::new(endgame)),
            None => Self::Search(Box::new(Tree::new(placing, dice))),
        }
    }
}

//! The computer's choice of a move.

use super::Level;
use super::tree::Tree;
use crate::dice::Dice;
use crate::search::SLICE_OF_WORK;
use crate::{Colour, Move, Placing, ToMove};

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
            Level::Easy => Self { trials: 16, slices: 4 },
            Level::Medium => Self { trials: 200, slices: 16 },
            Level::Hard => Self { trials: 4_000, slices: 80 },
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
}

impl Thinker {
    /// The same position, level and seed always give the same move. A full board gives none:
    /// [`Self::best_so_far`] is `None`, and so is every [`Self::step`].
    pub fn new(placing: &Placing, level: Level, seed: u64) -> Self {
        // The move's number is mixed in, so that one seed can serve for a whole game.
        let mut dice = Dice::new(seed, &(placing.moves().len() as u64).to_le_bytes());
        let colour = match placing.to_move() {
            Some(ToMove::Only(colour)) => colour,
            Some(ToMove::Either) | None => Colour::Black,
        };
        let method = if placing.is_full() {
            Method::Decided(None)
        } else if level == Level::Random || placing.free().len() == 1 {
            let mut moves = placing.legal_moves();
            moves.retain(|&candidate| match candidate {
                Move::Place(stone, _) => stone == colour,
                _ => level == Level::Random,
            });
            Method::Decided(Some(moves[dice.below(moves.len())]))
        } else {
            Method::Search(Box::new(Tree::new(placing, colour, dice)))
        };
        Self { left: Budget::of(level), method }
    }

    /// A search for how the game stands.
    pub(crate) fn judge(placing: &Placing, trials: u32) -> Self {
        let colour = match placing.to_move() {
            Some(ToMove::Only(colour)) => colour,
            Some(ToMove::Either) | None => Colour::Black,
        };
        let method = Method::Search(Box::new(Tree::new(placing, colour, Dice::new(0, b"judge"))));
        Self { left: Budget { trials, slices: 80 }, method }
    }

    /// As [`Self::step`], but gives Black's chance to win.
    pub(crate) fn step_to_black_chance(&mut self) -> Option<f32> {
        let Method::Search(tree) = &mut self.method else { return Some(0.5) };
        let mut work = 0;
        while work < SLICE_OF_WORK && self.left.trials > 0 {
            work += tree.trial();
            self.left.trials -= 1;
        }
        (self.left.trials == 0).then(|| tree.black_chance())
    }

    /// Lifts the level's budget, for a caller that keeps the time and then takes
    /// [`Self::best_so_far`]. [`Self::step`] gives a move only when there is nothing to think about.
    #[must_use]
    pub fn without_budget(self) -> Self {
        Self { left: Budget { trials: u32::MAX, slices: u32::MAX }, ..self }
    }

    /// Works for about a millisecond, and gives the move once the budget is spent.
    pub fn step(&mut self) -> Option<Move> {
        if let Method::Search(tree) = &mut self.method {
            let mut work = 0;
            while work < SLICE_OF_WORK && self.left.trials > 0 {
                work += tree.trial();
                self.left.trials -= 1;
            }
            self.left.slices -= 1;
            if self.left.trials > 0 && self.left.slices > 0 {
                return None;
            }
            self.method = Method::Decided(self.best_so_far());
        }
        self.best_so_far()
    }

    /// The move that it would play if it had to stop now.
    pub fn best_so_far(&self) -> Option<Move> {
        match &self.method {
            Method::Decided(chosen) => *chosen,
            Method::Search(tree) => tree.best(),
        }
    }
}

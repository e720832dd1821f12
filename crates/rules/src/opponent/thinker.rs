//! The computer's choice of a move.

use super::Level;
use super::endgame::Endgame;
use super::style::{Search, Style};
use super::tree::Tree;
use crate::dice::Dice;
use crate::search::SLICE_OF_WORK;
use crate::{Colour, Move, Placing, ToMove};

/// Bounds the time of a review, even where captures slow the trials.
const SLICES_TO_JUDGE: u32 = 18;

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
pub struct Thinker(Method);

#[derive(Clone, Debug)]
enum Method {
    Decided(Option<Move>),
    /// With what is left of its budget.
    Search {
        tree: Box<Tree>,
        trials: u32,
        slices: u32,
    },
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
        let style = if is_forced { Style::Random } else { Style::of(level, placing) };
        let method = match style {
            _ if placing.is_full() => Method::Decided(None),
            Style::Random => {
                let mut moves = placing.legal_moves();
                if placing.to_move() == Some(ToMove::Either) {
                    moves.retain(|candidate| matches!(candidate, Move::Place(Colour::Black, _)));
                }
                Method::Decided(Some(moves[dice.below(moves.len())]))
            }
            Style::Habit(habits) => Method::Decided(habits.choose(placing, &mut dice)),
            Style::Search(search) => Method::search(placing, search, dice),
        };
        Self(method)
    }

    /// A search for how the game stands, even if it is over.
    pub(crate) fn judge(placing: &Placing, trials: u32) -> Self {
        let search = Search { trials, slices: SLICES_TO_JUDGE, ..Search::HARD };
        Self(Method::search(placing, search, Dice::new(0, b"judge")))
    }

    /// Lifts the level's budget, for a caller that keeps the time and then takes
    /// [`Self::best_so_far`]. [`Self::step`] gives a move only when there is nothing more to think
    /// about.
    #[must_use]
    pub fn without_budget(mut self) -> Self {
        if let Method::Search { trials, slices, .. } = &mut self.0 {
            (*trials, *slices) = (u32::MAX, u32::MAX);
        }
        self
    }

    /// Works for about a millisecond, and gives the move once the budget is spent.
    pub fn step(&mut self) -> Option<Move> {
        if !matches!(self.0, Method::Decided(_)) {
            self.step_to_black_chance()?;
        }
        self.best_so_far()
    }

    /// As [`Self::step`], but gives Black's chance to win, and only once.
    pub(crate) fn step_to_black_chance(&mut self) -> Option<f32> {
        let chance = match &mut self.0 {
            Method::Decided(_) => return None,
            Method::Solve(endgame) => endgame.step()?,
            Method::Search { tree, trials, slices } => {
                let mut work = 0;
                while work < SLICE_OF_WORK && *trials > 0 {
                    work += tree.trial();
                    *trials -= 1;
                }
                *slices -= 1;
                (*trials == 0 || *slices == 0 || tree.is_settled(*trials))
                    .then(|| tree.black_chance())?
            }
        };
        self.0 = Method::Decided(self.best_so_far());
        Some(chance)
    }

    /// The move that it would play if it had to stop now.
    pub fn best_so_far(&self) -> Option<Move> {
        match &self.0 {
            Method::Decided(chosen) => *chosen,
            Method::Search { tree, .. } => tree.best(),
            Method::Solve(endgame) => endgame.best(),
        }
    }
}

impl Method {
    fn search(placing: &Placing, search: Search, mut dice: Dice) -> Self {
        let Search { trials, slices, exact_tiles, is_keen, .. } = search;
        match Endgame::new(placing, exact_tiles) {
            Some(endgame) if is_keen => Self::Solve(Box::new(endgame.lazy(&mut dice))),
            Some(endgame) => Self::Solve(Box::new(endgame)),
            None => {
                Self::Search { tree: Box::new(Tree::new(placing, search, dice)), trials, slices }
            }
        }
    }
}

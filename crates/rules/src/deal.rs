//! From a seed to a puzzle. Saves, links and scores depend on this method, so it never changes.

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::line::Line;
use crate::{Board, Rotation, Size};

/// Where a puzzle starts and where it must end.
///
/// ```
/// use tile_rules::{Deal, Size};
///
/// // A seed deals the same boards on every device, and in every release.
/// let deal = Deal::from_seed(Size::new(4, 4)?, 1);
/// assert_eq!(deal.board.to_string(), "3112/0310/3321/3023");
/// assert!(deal.solution.is_matched() && !deal.board.is_matched());
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    /// The scrambled board.
    pub board: Board,
    /// The hidden matched board.
    pub solution: Board,
}

impl Deal {
    /// The deal that follows from a size and a seed. Its board is never already matched.
    pub fn from_seed(size: Size, seed: u64) -> Self {
        let mut dice = deal_dice(size, seed);
        let solution = matched_board(size, &mut dice);
        loop {
            let board = Board::from_fn(size, |_| Rotation::ALL[dice.below(4)]);
            if !board.is_matched() {
                return Self { board, solution };
            }
        }
    }
}

impl Board {
    /// A uniformly random matched board: the solution of the deal with this size and seed.
    pub fn matched_from_seed(size: Size, seed: u64) -> Self {
        matched_board(size, &mut deal_dice(size, seed))
    }
}

/// The seed of the daily deal for the date `day` days after 1 January 1970.
pub fn daily_seed(day: u32) -> u64 {
    let mut dice = Dice::new(day.into(), b"daily");
    u64::from(dice.word()) | u64::from(dice.word()) << 32
}

fn deal_dice(size: Size, seed: u64) -> Dice {
    Dice::new(seed, &[size.columns(), size.rows()])
}

fn matched_board(size: Size, dice: &mut Dice) -> Board {
    let settings = Line::all(size).map(|line| (dice.below(2) as u64) << line.index(size)).sum();
    Board::from_settings(size, settings)
}

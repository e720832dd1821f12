//! What names a generated puzzle, and which one belongs to each date.

use serde::{Deserialize, Serialize};

use super::Grade;
use crate::{Design, Size, daily_seed};

/// From Monday. Links and calendars depend on it, so it never changes.
const WEEK: [(u8, u8, Grade); 7] = [
    (6, 6, Grade::Easy),
    (8, 8, Grade::Easy),
    (6, 6, Grade::Medium),
    (8, 8, Grade::Medium),
    (8, 10, Grade::Medium),
    (6, 6, Grade::Hard),
    (8, 10, Grade::Hard),
];

/// The designs on which the shade of an edge can be seen at a glance, as clues need.
pub const DESIGNS: &[Design] = &[Design::Basic, Design::Wavy];

/// All that [`generate`](super::generate) needs.
///
/// ```
/// use tile_rules::clues::{Grade, Recipe};
///
/// // 5 January 1970 was a Monday.
/// assert_eq!([4, 9, 10].map(|day| Recipe::daily(day).grade), [Grade::Easy, Grade::Hard, Grade::Hard]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// Of the board.
    pub size: Size,
    /// How hard it is.
    pub grade: Grade,
    /// Which of all such puzzles it is.
    pub seed: u64,
}

impl Recipe {
    /// The puzzle of the date `day` days after 1 January 1970: easy on Monday, and hard at the
    /// weekend.
    pub fn daily(day: u32) -> Self {
        const FIRST_WEEKDAY: usize = 3;
        let (columns, rows, grade) = WEEK[(day as usize % 7 + FIRST_WEEKDAY) % 7];
        let size = Size::new(columns, rows).expect("the sides are even and in range");
        Self { size, grade, seed: daily_seed(day) }
    }
}

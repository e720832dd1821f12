//! A problem for each date. It is the same in every release, so the week's recipes never change.

use super::{Miner, Problem, Recipe, Task};
use crate::{ByColour, Size, daily_seed};

/// Makes a date's problem, in slices.
///
/// ```
/// use tile_rules::problems::{DailyProblem, Kind};
///
/// // 5 January 1970 was a Monday.
/// assert_eq!(DailyProblem::new(4).finish().kind, Kind::Extend);
/// ```
#[derive(Clone, Debug)]
pub struct DailyProblem {
    miner: Miner,
    found: Option<Problem>,
}

impl DailyProblem {
    /// For the date `day` days after 1 January 1970. Does no work yet.
    pub fn new(day: u32) -> Self {
        let miner = Miner::new(recipe(day), daily_seed(day)).expect("the tests mine every weekday");
        Self { miner, found: None }
    }

    /// Works for about a millisecond, and gives the problem once there is one.
    pub fn step(&mut self) -> Option<Problem> {
        if self.found.is_none() {
            self.found = self.miner.step();
        }
        self.found.clone()
    }

    /// The problem, in one go.
    pub fn finish(mut self) -> Problem {
        loop {
            if let Some(problem) = self.step() {
                return problem;
            }
        }
    }
}

fn recipe(day: u32) -> Recipe {
    let monday = Task::Extend { stones: ByColour { black: 9, white: 9 }, is_arranged: false };
    let win = |empty| Task::Win { empty };
    // 1 January 1970 was a Thursday.
    let (rows, task, lengths, is_subtle) = match (day % 7 + 3) % 7 {
        0 => (6, monday, 6..=7, false),
        1 => (6, win(3), 5..=9, false),
        2 => (6, win(5), 5..=9, false),
        3 => (6, win(5), 5..=10, true),
        4 => (6, win(7), 5..=11, true),
        5 => (6, win(9), 5..=12, true),
        _ => (8, win(9), 6..=14, true),
    };
    let size = Size::new(6, rows).expect("even sides");
    Recipe { size, task, lengths, idea: None, is_flat: false, is_subtle }
}

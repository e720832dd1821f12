//! Stone problems: a course of them, and one for each date.
//!
//! A [`Problem`] is a position with a task for Black, and an [`Attempt`] is one try at it. The
//! course is data, in `assets/problems.ron`, which `tile-lab problems --make` writes with a
//! [`Miner`]. [`DailyProblem`] mines a date's problem on the spot.
//!
//! ```
//! use tile_rules::problems::{self, Attempt, Hint, State};
//!
//! let mut attempt = Attempt::new(problems::problem(1).expect("they count from 1").clone());
//! while let Some(hint) = attempt.hint() {
//!     match hint {
//!         Hint::Turn(turn) => attempt.turn(turn)?,
//!         Hint::Place(square) => attempt.place(square)?,
//!     }
//! }
//! assert_eq!((attempt.state(), attempt.mistakes()), (State::Solved, 0));
//! # Ok::<(), problems::AttemptError>(())
//! ```

mod attempt;
mod daily;
mod endgame;
mod file;
mod grid;
mod idea;
mod miner;
mod problem;
mod source;

pub use attempt::{Attempt, AttemptError, Hint, State, Verdict};
pub use daily::DailyProblem;
pub use file::{chapters, file_of, problem, problems};
pub use idea::Idea;
pub use miner::{Miner, Recipe, Task};
pub use problem::{Answer, Kind, Problem, ProblemError};

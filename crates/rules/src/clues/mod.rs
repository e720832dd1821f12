//! Clue puzzles: phase 2 with no mask, where the hidden pattern has to be deduced.
//!
//! A puzzle is a matched board, and [`Clues`] that exactly one matched board fits. The player turns
//! lines until every [`Clue`] holds. [`generate`] deals one from a seed, [`Generator`] does that in
//! slices, and [`Clues::hint`] gives the next [`Step`] with its reasons.
//!
//! ```
//! use tile_rules::Size;
//! use tile_rules::clues::{ClueDeal, Grade, Setting, generate};
//!
//! let ClueDeal { mut board, solution, clues, .. } = generate(Size::STANDARD, Grade::Hard, 7)?;
//! let mut known = Vec::new();
//! while let Some(step) = clues.hint(&known) {
//!     let line = step.setting.line;
//!     if Setting::on(&board, line) != step.setting {
//!         board.turn_line(board.turn_of(line));
//!     }
//!     known.push(step.setting);
//! }
//! assert!(clues.broken(&board).is_empty() && board == solution);
//! # Ok::<(), tile_rules::clues::ClueError>(())
//! ```

mod clue;
mod constraint;
mod count;
mod deduce;
mod draft;
mod explain;
mod generator;
mod grade;
mod greedy;
mod known;
mod loops;
mod notation;
mod recipe;
mod set;
mod step;

pub use clue::Clue;
pub use generator::{ClueDeal, Generator, generate};
pub use grade::Grade;
pub use recipe::{DESIGNS, Recipe};
pub use set::{ClueError, Clues, Solutions};
pub use step::{Needs, Setting, Step, Technique};

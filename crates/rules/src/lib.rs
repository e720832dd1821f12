//! The rules of Tile Rotation, with no engine, no I/O and no clock.
//!
//! ```
//! use tile_rules::{Deal, Puzzle, PuzzlePhase, Size};
//!
//! let mut puzzle = Puzzle::new(Deal::from_seed(Size::STANDARD, 7))?;
//! while let Some(turn) = puzzle.hint() {
//!     puzzle.turn(turn)?;
//! }
//! assert_eq!(puzzle.phase(), PuzzlePhase::Solved);
//! assert_eq!(puzzle.moves(), puzzle.par());
//! # Ok::<(), tile_rules::PuzzleError>(())
//! ```

#![warn(missing_docs)]

mod board;
mod deal;
mod design;
mod dice;
mod geometry;
mod line;
mod notation;
mod par;
mod puzzle;
mod rotation;

pub use board::Board;
pub use deal::{Deal, daily_seed};
pub use design::Design;
pub use geometry::{Edge, Size, Square};
pub use notation::NotationError;
pub use puzzle::{Puzzle, PuzzleError, PuzzlePhase};
pub use rotation::{Direction, Rotation, Turn};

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
mod colour;
mod deal;
mod design;
mod dice;
mod geometry;
mod line;
mod mask;
mod notation;
mod opponent;
mod par;
mod placing;
mod puzzle;
mod rotation;
mod rules;
mod scoring;
mod search;
mod share;
mod stones;
mod stones_game;
mod tile_set;

pub use board::Board;
pub use colour::{ByColour, Colour};
pub use deal::{Deal, daily_seed};
pub use design::Design;
pub use geometry::{Edge, Size, Square};
pub use notation::NotationError;
pub use opponent::{Arranger, Level, Thinker};
pub use placing::{IllegalMove, Placing, ToMove};
pub use puzzle::{Puzzle, PuzzleError, PuzzlePhase};
pub use rotation::{Direction, Rotation, Turn};
pub use rules::{MaskShape, MoveStones, Rules, RulesError};
pub use scoring::{Score, Scoring, StoneString, is_linked, score, strings};
pub use search::{Best, BestSearch, best};
pub use share::Shared;
pub use stones::{Move, Stones};
pub use stones_game::{Outcome, Stage, StonesError, StonesEvent, StonesGame};

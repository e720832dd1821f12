//! The rules of Tile Rotation, with no engine, no I/O and no clock.
//!
//! A [`Board`] is a torus of tiles, each half dark and half light. It is *matched* when every edge
//! has the same shade on both sides. Two games are played on it.
//!
//! # The puzzle
//!
//! A seed gives a [`Deal`]: a scrambled board, and a hidden solution. In a [`Puzzle`] the player
//! first matches the board, one [`Turn`] of a tile at a time, and then turns whole rows and columns
//! until it is the solution.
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
//!
//! In [`clues`], the solution is not shown, and has to be deduced. The [`journey`] leads from
//! the one kind of puzzle to the other.
//!
//! # The game of stones
//!
//! Under some [`Rules`], two players fill a matched board with [`Stones`], one [`Move`] at a time:
//! that is [`Placing`]. Each then turns the tiles so as to link their own stones into [`strings`],
//! and the higher [`score`] wins. [`StonesGame`] runs all of it, and [`best`] finds the highest
//! score that there is. The computer chooses moves with [`Thinker`], and arranges with [`Arranger`].
//! [`longest`] shows who is ahead, [`Reviewer`] finds the moves that decided a game, and
//! [`reasons`] says why a move is good. [`RuleTest`] tries rules out, and [`problems`] teach the game.
//!
//! ```
//! use tile_rules::{Board, Colour, Placing, Rules, best, score};
//!
//! let rules = Rules::from_ron("(size: (4, 4))")?;
//! let mut placing = Placing::new(rules.clone())?;
//! while let Some(&first) = placing.legal_moves().first() {
//!     placing.play(first)?;
//! }
//! assert!(placing.is_full());
//!
//! let dealt = Board::matched_from_seed(rules.size, 7);
//! let as_dealt = score(&dealt, placing.stones(), Colour::Black, rules.scoring);
//! assert!(best(placing.stones(), Colour::Black, rules.scoring).score >= as_dealt);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # As text
//!
//! Sizes, squares, turns, boards, stones and moves have a notation, which `Display` writes and
//! `FromStr` reads, and which serde uses too. [`Shared`] packs a deal, rules or a whole game into a
//! code for a link.

#![warn(missing_docs)]

mod board;
mod capture;
pub mod clues;
mod colour;
pub mod course;
mod deal;
mod design;
mod dice;
mod geometry;
pub mod journey;
mod line;
mod longest;
mod mask;
mod notation;
mod opponent;
mod par;
mod placing;
pub mod problems;
mod puzzle;
pub mod reasons;
mod review;
mod rotation;
mod rule_test;
mod rules;
mod scoring;
mod search;
mod share;
mod stones;
mod stones_game;
pub mod text;
mod tile_set;

pub use board::Board;
pub use capture::{Capture, Captured, Taken};
pub use colour::{ByColour, Colour};
pub use deal::{Deal, daily_seed};
pub use design::Design;
pub use geometry::{Edge, Size, Square};
pub use line::Line;
pub use longest::{Longest, LongestSearch, longest, turns_to};
pub use notation::NotationError;
pub use opponent::{Arranger, Level, Thinker};
pub use placing::{IllegalMove, Placing, ToMove};
pub use puzzle::{Puzzle, PuzzleError, PuzzlePhase};
pub use review::{Judgement, Misarranged, ReviewedMove, Reviewer};
pub use rotation::{Direction, Rotation, Turn};
pub use rule_test::{Fairness, Findings, Finiteness, GameResult, RuleTest};
pub use rules::{MaskShape, MoveStones, Rules, RulesError, RulesProblem};
pub use scoring::{Score, Scoring, StoneString, is_linked, score, strings};
pub use search::{Best, BestSearch, best};
pub use share::Shared;
pub use stones::{Move, Stones};
pub use stones_game::{Outcome, Stage, StonesError, StonesEvent, StonesGame};

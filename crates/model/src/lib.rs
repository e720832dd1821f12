//! The kinds of game in play, the player's saved games, and the format of the game's files.
//!
//! It has no engine, so that it can be tested and fuzzed without one. It is internal to the game:
//! any release may change what it makes public.

mod burst;
mod clues;
mod format;
mod new_game;
mod opponent;
mod phase;
mod puzzle;
mod refusal;
mod remote;
mod saved;
mod session;
mod steps;
mod stones;

pub use burst::Burst;
pub use clues::{Advice, Aid, ClueHint, ClueOrigin, ClueSession, ClueStart};
pub use format::{MAX_STORED_BYTES, Stored, Unreadable, decode, encode};
pub use new_game::NewGame;
pub use opponent::Opponent;
pub use phase::Phase;
pub use puzzle::{Origin, PuzzleSession};
pub use refusal::{MAX_EVENTS, Refusal};
pub use remote::{MatchRequest, MatchUpdate, Seat};
pub use saved::{
    Change, Family, GameId, GameList, Kind, MAX_FINISHED, MAX_UNFINISHED, MatchPlace, OldGames,
    OnDisk, SavedGame, SavedGames, Summary,
};
pub use session::Session;
pub use stones::{ShownArrangement, StonesSession};

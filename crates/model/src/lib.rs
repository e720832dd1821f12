//! The kinds of game in play, the player's saved games, and the format of the game's files.
//!
//! It has no engine, so that it can be tested and fuzzed without one. It is internal to the game:
//! any release may change what it makes public.

mod burst;
mod format;
mod new_game;
mod phase;
mod play;
mod puzzle;
mod refusal;
mod remote;
mod rival;
mod stones;
mod table;

pub use burst::Burst;
pub use format::{MAX_STORED_BYTES, Stored, Unreadable, decode, encode};
pub use new_game::NewGame;
pub use phase::Phase;
pub use play::Play;
pub use puzzle::{Origin, PuzzlePlay};
pub use refusal::Refusal;
pub use remote::{MatchNews, Seat};
pub use rival::Rival;
pub use stones::{Exhibit, StonesPlay};
pub use table::Table;

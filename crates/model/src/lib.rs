//! The kinds of game in play, the player's saved games, and the format of the game's files.
//!
//! It has no engine, so that it can be tested and fuzzed without one. It is internal to the game:
//! any release may change what it makes public.

mod burst;
mod course;
mod format;
mod link;
mod modes;
mod new_game;
mod play;
mod records;
mod refusal;
mod saved;

pub use burst::Burst;
pub use course::{Course, CourseChapter, Lesson, Place, Practice};
pub use format::{MAX_BACKUP_BYTES, MAX_STORED_BYTES, Stored, Unreadable, decode, encode};
pub use link::Link;
pub use modes::*;
pub use new_game::NewGame;
pub use play::{Edited, Mask, Play};
pub use records::*;
pub use refusal::{MAX_EVENTS, Refusal};
pub use saved::{
    Change, GameId, GameList, Import, Imported, Listed, MAX_UNFINISHED, MatchPlace, OldGames,
    OlderGames, OnDisk, SavedGame, SavedGames, Summary,
};

//! What Tile Rotation and `tile-server` say to each other, as `docs/protocol.md` describes it.
//!
//! Every released version stays served. A reader ignores the fields, reasons and messages that a
//! later release has added.

mod code;
mod matches;
mod player;
mod refusal;
mod scores;
mod socket;

pub use code::{MatchCode, MatchCodeError};
pub use matches::{
    Arrangement, Ending, MatchList, MatchSummary, NewMatch, Rematch, Setup, Stage, Status,
};
pub use player::{Player, Token};
pub use refusal::{Reason, Refusal};
pub use scores::{Entry, Leaderboard, OwnRank, Period, PlayedGame, Ranked};
pub use socket::{Action, ClientMessage, NumberedMove, ServerMessage};

/// The start of every path of this version of the protocol.
pub const API: &str = "/api/v1";

/// The most turns in a posted game.
pub const MAX_TURNS: usize = 5_000;

/// The most moves in a match. Under some rules a game need never end.
pub const MAX_MOVES: usize = 2_000;

/// The most entries that a leaderboard lists.
pub const MAX_ENTRIES: u32 = 100;

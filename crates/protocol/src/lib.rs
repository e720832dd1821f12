//! What Tile Rotation and `tile-server` say to each other, as `docs/protocol.md` describes it.
//!
//! Every released version stays served. A reader ignores the fields, reasons and messages that a
//! later release has added.

mod clocks;
mod code;
mod denial;
mod details;
mod key;
mod matches;
mod player;
mod push;
mod ratings;
mod rule_names;
mod scores;
mod seeks;
mod socket;
mod transfer;

pub use clocks::{Clocks, Hold, NoShow, Pace, TimeLeft};
pub use code::{MatchCode, MatchCodeError};
pub use denial::{Denial, Reason};
pub use details::{Activity, MatchDetails, Overview};
pub use key::RequestKey;
pub use matches::{
    Arrangement, Ending, Invitation, MatchSummary, Progress, Rematch, Setup, Status,
};
pub use player::{Player, Token};
pub use push::{PushKey, PushSubscription, SubscriptionKeys};
pub use ratings::{Ladder, MatchRatings, Rating};
pub use rule_names::{CUSTOM_RULES, nameless};
pub use scores::{Entry, OwnRank, Period, PlayedGame, Ranked, Standings};
pub use seeks::{Crowd, HeldSeek, Seek, SeekState};
pub use socket::{Action, ClientMessage, NumberedMove, ServerMessage};
pub use transfer::{Redemption, Transfer, TransferCode, TransferCodeError, TransferState};

/// The start of every path of this version of the protocol.
pub const API: &str = "/api/v1";

/// The most turns in a posted game.
pub const MAX_TURNS: usize = 5_000;

/// The most moves in a match. Under some rules a game need never end.
pub const MAX_MOVES: usize = 2_000;

/// The most entries that a leaderboard lists.
pub const MAX_ENTRIES: u32 = 100;

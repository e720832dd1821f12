use serde::{Deserialize, Serialize};
use tile_rules::{Board, Colour, Move};

use crate::{Denial, MatchCode, MatchDetails, Setup, Status, Token};

/// A move with its place in the match, counted from 1. Sending it again can't play it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedMove {
    pub number: usize,
    #[serde(rename = "move")]
    pub play: Move,
}

/// What a player can do in a match. Each is safe to repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Play(NumberedMove),
    Done {
        board: Board,
    },
    Resign,
    /// Win a match that the opponent has walked away from.
    Claim,
    /// Offer a rematch, or accept one.
    Rematch,
    /// Take back an offer that has not been accepted.
    WithdrawRematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message. A browser can't put the token in a header, and URLs end up in logs.
    Hello {
        token: Token,
        code: MatchCode,
        /// Whether the socket starts as `Away`.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        away: bool,
    },
    /// Says whether the match is out of its player's sight. Then the socket works as ever, but the
    /// player doesn't count as having the match open.
    Away {
        away: bool,
    },
    Act {
        action: Action,
    },
    /// Asks for a `Pong`. A browser can neither send nor see the WebSocket's own pings.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The answer to `Hello`: the whole match.
    Welcome {
        setup: Box<Setup>,
        colour: Colour,
        name: String,
        moves: Vec<Move>,
        status: Status,
        /// There if the match has a clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        details: Option<MatchDetails>,
    },
    /// What has been stored since the last message. This is the acknowledgement, too.
    Update {
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        moves: Vec<NumberedMove>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        status: Option<Status>,
        /// There if the match has a clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        details: Option<MatchDetails>,
    },
    /// The action changed nothing. The socket stays open.
    Refused {
        action: Action,
        #[serde(flatten)]
        refusal: Denial,
    },
    /// The last message of a socket that the server closes.
    Goodbye(Denial),
    Pong,
    /// A message that a later release has added, to be ignored.
    #[serde(other)]
    Other,
}

//! What the first release's types have no room for. In JSON it stands beside their fields.

use serde::{Deserialize, Serialize};
use tile_rules::{Colour, Rules};

use crate::{
    Clocks, MatchRatings, MatchSummary, NewMatch, Pace, Rematch, RequestKey, Seek, ServerMessage,
};

/// A [`NewMatch`] that may have a clock, and may be safe to repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Invitation {
    #[serde(flatten)]
    pub new: NewMatch,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<RequestKey>,
}

impl Invitation {
    /// Without a clock.
    pub fn new(rules: Rules, colour: Colour, key: RequestKey) -> Self {
        Self { new: NewMatch { rules, colour }, pace: None, key: Some(key) }
    }
}

/// A match's clocks and ratings, as one player sees them. A match may have neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct MatchDetails {
    pub clocks: Option<Clocks>,
    /// Whether a clock ended the match. Its ending is then `Claimed`, or `Expired` if both ran out.
    pub out_of_time: bool,
    /// There if the match is rated.
    pub ratings: Option<MatchRatings>,
}

/// A socket's message from the server, whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DetailedMessage {
    #[serde(flatten)]
    pub message: ServerMessage,
    /// With each `Welcome` and `Update` of a match that has a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<MatchDetails>,
}

impl From<ServerMessage> for DetailedMessage {
    fn from(message: ServerMessage) -> Self {
        Self { message, details: None }
    }
}

/// A match in a list. A server of the first release tells only the summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedMatch {
    #[serde(flatten)]
    pub summary: MatchSummary,
    #[serde(default)]
    pub details: MatchDetails,
    /// How many moves have been played.
    #[serde(default)]
    pub moves: usize,
    /// Whether the match is open and its board is full.
    #[serde(default)]
    pub arranging: bool,
    #[serde(default)]
    pub rematch: Rematch,
    /// When it was made, in milliseconds since 1970. The first release didn't record that.
    #[serde(default)]
    pub created_at: Option<i64>,
    /// When it last went forward.
    #[serde(default)]
    pub active_at: Option<i64>,
}

impl From<MatchSummary> for ListedMatch {
    fn from(summary: MatchSummary) -> Self {
        let (details, moves, arranging, rematch, created_at, active_at) = Default::default();
        Self { summary, details, moves, arranging, rematch, created_at, active_at }
    }
}

/// All that a player has going on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// Open matches first, and within each kind the latest played.
    pub matches: Vec<ListedMatch>,
    /// The player's waiting seeks, one for each pace at most.
    #[serde(default)]
    pub seeks: Vec<Seek>,
}

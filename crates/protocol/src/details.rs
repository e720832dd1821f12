//! A match's clocks and ratings, and the list of a player's matches.

use serde::{Deserialize, Serialize};

use crate::{Clocks, Crowd, HeldSeek, Hold, MatchRatings, MatchSummary, NoShow, Rematch, Seek};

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
    /// There while neither clock runs, though the match is under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<Hold>,
    /// There if that is why the match was `Cancelled`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_show: Option<NoShow>,
}

/// What only a list tells of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    pub details: MatchDetails,
    /// How many moves have been played.
    pub moves: usize,
    /// Whether the match is open and its board is full.
    pub arranging: bool,
    pub rematch: Rematch,
    /// When it was made, in milliseconds since 1970. Version 1 of the database didn't record that.
    pub created_at: Option<i64>,
    /// When it last went forward.
    pub active_at: Option<i64>,
}

/// All that a player has going on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// Open matches first, and within each kind the latest played.
    pub matches: Vec<MatchSummary>,
    /// The player's waiting seeks, one for each pace at most.
    #[serde(default)]
    pub seeks: Vec<Seek>,
    /// Those of them that can't be paired yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<HeldSeek>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crowd: Option<Crowd>,
}

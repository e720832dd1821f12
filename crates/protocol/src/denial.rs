use serde::{Deserialize, Serialize};

/// Why the server said no: a sentence for people, and a reason for programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{error}")]
pub struct Denial {
    pub error: String,
    pub reason: Reason,
}

impl Denial {
    pub fn new(reason: Reason, error: impl Into<String>) -> Self {
        Self { error: error.into(), reason }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The request can't be read.
    Malformed,
    TooLarge,
    /// It can be read, but the rules or the state of the match forbid it.
    Illegal,
    UnknownToken,
    NotFound,
    /// The player has posted another game with this seed.
    SeedUsed,
    /// The match has two other players, or is over.
    SeatTaken,
    TooManyMatches,
    RateLimited,
    /// The server is full or stopping, or can't reach its database.
    Unavailable,
    UnknownVersion,
    /// A reason that a later release has added.
    #[serde(other)]
    Other,
}

impl Reason {
    /// Whether to keep the request and send it again later. A server that is too old may be updated.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::RateLimited | Self::Unavailable | Self::UnknownVersion)
    }
}

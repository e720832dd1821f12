use serde::{Deserialize, Serialize};

use crate::{MatchCode, Pace, RequestKey};

/// A wish to be paired with whoever else has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seek {
    pub pace: Pace,
    pub key: RequestKey,
}

impl Seek {
    /// How often to repeat a live seek while it waits, in milliseconds.
    pub const REPEAT_MILLIS: u64 = 2_000;

    pub fn new(pace: Pace, key: RequestKey) -> Self {
        Self { pace, key }
    }
}

/// What has become of a seek.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeekState {
    Waiting,
    /// The player has a seat in this match, and must open it soon.
    Paired {
        code: MatchCode,
    },
    Cancelled,
}

/// A seek that waits because its player has left opponents waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HeldSeek {
    pub pace: Pace,
    /// For how much longer. `None` is until the player has begun the slow matches that they have.
    pub millis: Option<u64>,
}

impl HeldSeek {
    pub fn new(pace: Pace, millis: Option<u64>) -> Self {
        Self { pace, millis }
    }
}

/// How many players are about, the one who asks included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Crowd {
    /// Those who are looking at a match that is under way.
    pub playing: u32,
    pub seeking_live: u32,
    pub seeking_slow: u32,
}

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
    /// The player has a seat in this match, and its clock is running.
    Paired {
        code: MatchCode,
    },
    Cancelled,
}

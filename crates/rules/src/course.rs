//! What the [journey](crate::journey) and the course of [problems](crate::problems) share.

use serde::{Deserialize, Serialize};

/// Levels that teach one idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// Names the idea.
    pub id: String,
    /// Their numbers, as the player meets them. A number is a level's for good; its place is not.
    pub levels: Vec<u16>,
}

/// How well something was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Stars {
    /// With a hint.
    One = 1,
    /// With no hint.
    Two,
    /// With no hint and no wasted step.
    Three,
}

impl Stars {
    /// What a solution earns.
    pub fn earned(had_hint: bool, wasted_a_step: bool) -> Self {
        match (had_hint, wasted_a_step) {
            (true, _) => Self::One,
            (false, true) => Self::Two,
            (false, false) => Self::Three,
        }
    }

    /// From 1 to 3.
    pub fn count(self) -> u8 {
        self as u8
    }
}

//! How much time each pace gives, and what is left of it.

use serde::{Deserialize, Serialize};
use tile_protocol::{Pace, Reason};
use tile_rules::{ByColour, Colour};

use crate::{
    clock::{DAY, MINUTE},
    error::{Result, refuse},
};

const LIVE_START: i64 = 5 * MINUTE;
const LIVE_INCREMENT: i64 = 5_000;
const LIVE_ARRANGING: i64 = 5 * MINUTE;
/// For each turn, and for arranging.
const SLOW_TURN: i64 = 3 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub pace: Pace,
    /// What each player had left when the match last went forward.
    pub(super) left: ByColour<i64>,
    /// Whether that is how the match ended.
    pub ran_out: bool,
    /// There until the clocks start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) opening: Option<Opening>,
    /// Whether the warning of low time has gone out for this turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) warned: bool,
}

impl Timer {
    pub fn new(pace: Pace) -> Result<Self> {
        match pace {
            Pace::Live | Pace::Slow => Ok(Self::full(pace)),
            _ => Err(refuse(Reason::Malformed, "The pace must be \"live\" or \"slow\".")),
        }
    }

    pub(super) fn full(pace: Pace) -> Self {
        let start = if pace == Pace::Live { LIVE_START } else { SLOW_TURN };
        Self {
            pace,
            left: ByColour::from_fn(|_| start),
            ran_out: false,
            opening: None,
            warned: false,
        }
    }

    pub(super) fn end_turn(&mut self, colour: Colour) {
        let left = &mut self.left[colour];
        *left = if self.pace == Pace::Live { *left + LIVE_INCREMENT } else { SLOW_TURN };
        self.warned = false;
    }

    pub(super) fn start_arranging(&mut self) {
        let time = if self.pace == Pace::Live { LIVE_ARRANGING } else { SLOW_TURN };
        self.left = ByColour::from_fn(|_| time);
        self.warned = false;
    }
}

/// What the clocks wait for before they start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// Both players at once. Friends may take days to meet, and one who looked in long ago has gone.
    Together,
    /// Each player, or else the match is cancelled.
    Each { until: i64, opened: ByColour<bool> },
}

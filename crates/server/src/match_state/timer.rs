//! The clocks of a match. They are read from the time of the last change, so nothing has to tick.

use serde::{Deserialize, Serialize};
use tile_protocol::{Ending, Pace, Reason};
use tile_rules::{ByColour, Colour};

use super::record::Match;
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
    left: ByColour<i64>,
    /// Whether that is how the match ended.
    pub ran_out: bool,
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
        Self { pace, left: ByColour::from_fn(|_| start), ran_out: false }
    }

    pub(super) fn end_turn(&mut self, colour: Colour) {
        let left = &mut self.left[colour];
        *left = if self.pace == Pace::Live { *left + LIVE_INCREMENT } else { SLOW_TURN };
    }

    pub(super) fn start_arranging(&mut self) {
        let time = if self.pace == Pace::Live { LIVE_ARRANGING } else { SLOW_TURN };
        self.left = ByColour::from_fn(|_| time);
    }
}

impl Match {
    pub(super) fn time_left(&self, timer: Timer, colour: Colour, now: i64) -> i64 {
        let used = if self.waits_for(colour) { (now - self.active_at).max(0) } else { 0 };
        (timer.left[colour] - used).max(0)
    }

    /// When a clock runs out, if one is running.
    pub fn deadline(&self) -> Option<i64> {
        let timer = self.timer?;
        let running = Colour::ALL.into_iter().filter(|&colour| self.waits_for(colour));
        running.map(|colour| self.active_at + timer.left[colour]).min()
    }

    /// Ends the match if a clock has run out.
    pub fn check_clocks(&mut self, now: i64) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        // Two clocks run only while both arrange, and those started level.
        let winner = Colour::ALL.into_iter().find(|&colour| !self.waits_for(colour));
        self.end(winner.map_or(Ending::Expired, |winner| Ending::Claimed { winner }), now);
        self.timer.iter_mut().for_each(|timer| timer.ran_out = true);
    }

    /// Charges the running clocks. Call it before changing whom the match waits for.
    pub(super) fn go_forward(&mut self, now: i64) {
        self.timer = self.timer.map(|timer| Timer {
            left: ByColour::from_fn(|colour| self.time_left(timer, colour, now)),
            ..timer
        });
        self.active_at = now;
    }
}

//! Reads and charges a match's clocks. They count from its last change, so nothing has to tick.

use tile_protocol::Ending;
use tile_rules::{ByColour, Colour};

use super::{record::Match, timer::Timer};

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

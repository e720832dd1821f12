//! Reads and charges a match's clocks. They count from its last change, so nothing has to tick.

use tile_protocol::Ending;
use tile_rules::{ByColour, Colour};

use super::{
    record::Match,
    timer::{Opening, Timer},
};
use crate::clock::DAY;

/// How long before a slow clock runs out its player is warned: enough to sleep through.
const WARNING: i64 = DAY / 2;

/// A point in served time.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: i64,
    /// For how much longer that stands still, after an outage.
    pub pause: i64,
}

impl Moment {
    /// The real milliseconds until served time reaches `time`.
    pub fn until(self, time: i64) -> u64 {
        if time <= self.now { 0 } else { (time - self.now + self.pause) as u64 }
    }
}

impl Match {
    pub(super) fn is_charged(&self, colour: Colour) -> bool {
        self.waits_for(colour) && self.opening().is_none()
    }

    pub(super) fn time_left(&self, timer: Timer, colour: Colour, now: i64) -> i64 {
        let used = if self.is_charged(colour) { (now - self.active_at).max(0) } else { 0 };
        (timer.left[colour] - used).max(0)
    }

    /// When a clock runs out, or the time to open the match does.
    pub fn deadline(&self) -> Option<i64> {
        let timer = self.timer.filter(|_| self.ending.is_none())?;
        if let Some(Opening::Each { until, .. }) = timer.opening {
            return Some(until);
        }
        let running = Colour::ALL.into_iter().filter(|&colour| self.is_charged(colour));
        running.map(|colour| self.active_at + timer.left[colour]).min()
    }

    pub fn is_overdue(&self, now: i64) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// When to warn of a slow clock, unless that has been done.
    pub(super) fn warning_at(&self) -> Option<i64> {
        self.timer.filter(|timer| !self.is_live() && !timer.warned && timer.opening.is_none())?;
        Some(self.deadline()? - WARNING)
    }

    /// Ends the match if its time is up, or notes that a warning is due.
    pub fn check_clocks(&mut self, now: i64) {
        if !self.is_overdue(now) {
            let warns = self.warning_at().is_some_and(|at| at <= now);
            self.timer.iter_mut().for_each(|timer| timer.warned |= warns);
        } else if self.opening().is_some() {
            self.end(Ending::Cancelled, now);
        } else {
            // Two clocks run only while both arrange, and those started level.
            let winner = Colour::ALL.into_iter().find(|&colour| !self.waits_for(colour));
            self.end(winner.map_or(Ending::Expired, |winner| Ending::Claimed { winner }), now);
            self.timer.iter_mut().for_each(|timer| timer.ran_out = true);
        }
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

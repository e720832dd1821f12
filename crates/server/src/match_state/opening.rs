//! The start of a match with a clock: who has yet to open it, and who never did.

use tile_protocol::{Ending, Pace};
use tile_rules::{ByColour, Colour};

use super::{record::Match, timer::Opening};
use crate::clock::DAY;

/// How long each player has to open a paired match.
const LIVE_OPENS_WITHIN: i64 = 30_000;
const SLOW_OPENS_WITHIN: i64 = DAY;

impl Match {
    /// Holds the clocks, once both seats are filled. A slow match between friends needs no wait.
    pub fn await_players(&mut self, now: i64) {
        let is_paired = self.is_paired();
        let Some(timer) = &mut self.timer else { return };
        let is_live = timer.pace == Pace::Live;
        timer.opening = if is_paired {
            let until = now + if is_live { LIVE_OPENS_WITHIN } else { SLOW_OPENS_WITHIN };
            Some(Opening::Each { until, opened: ByColour::default() })
        } else {
            is_live.then_some(Opening::Together)
        };
    }

    pub(super) fn opening(&self) -> Option<Opening> {
        self.timer?.opening
    }

    /// Whether it is a live match between friends whose clocks have yet to start.
    pub fn awaits_meeting(&self) -> bool {
        let is_held = self.free_seat().is_some() || self.opening() == Some(Opening::Together);
        self.is_live() && self.ending.is_none() && is_held
    }

    /// Notes that this player has the match before them, and starts the clocks if that was all.
    pub fn see(&mut self, colour: Colour, now: i64) {
        let (Some(timer), None) = (&mut self.timer, &self.ending) else { return };
        let starts = match &mut timer.opening {
            None => false,
            Some(Opening::Together) => {
                Colour::ALL.iter().all(|&it| self.seats[it].socket.is_some())
            }
            Some(Opening::Each { opened, .. }) => {
                opened[colour] = true;
                opened[colour.other()]
            }
        };
        if starts {
            timer.opening = None;
            self.active_at = now;
        }
    }

    pub(super) fn has_not_opened(&self, colour: Colour) -> bool {
        matches!(self.opening(), Some(Opening::Each { opened, .. }) if !opened[colour])
    }

    fn has_moved(&self, colour: Colour) -> bool {
        self.move_count() > usize::from(colour != self.setup.first)
    }

    /// Whether a paired slow match waits for this player to open it, or to make their first move.
    pub fn awaits_start_by(&self, colour: Colour) -> bool {
        let owes = self.has_not_opened(colour) || self.waits_for(colour) && !self.has_moved(colour);
        self.is_paired() && !self.is_live() && self.ending.is_none() && owes
    }

    /// Whether a paired match ended because this player didn't open it, or left before moving.
    pub fn was_missed_by(&self, colour: Colour) -> bool {
        self.is_paired()
            && match self.ending {
                Some(Ending::Cancelled) => self.has_not_opened(colour),
                Some(Ending::Resigned { winner } | Ending::Claimed { winner }) => {
                    winner != colour && !self.has_moved(colour)
                }
                _ => false,
            }
    }
}

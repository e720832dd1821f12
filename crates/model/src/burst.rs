//! Quick taps on one tile. Their result is shown at once, but another tap may still change it.

use serde::{Deserialize, Serialize};
use tile_rules::{Direction, Size, Square, Turn};

use crate::{Refusal, refusal::MAX_EVENTS};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burst {
    pub square: Square,
    pub taps: u32,
    /// The playing time of the last tap.
    pub millis: u64,
}

impl Burst {
    /// One tap turns clockwise. Two make one anticlockwise turn, and each further tap one more.
    pub fn turn(self) -> Turn {
        let direction =
            if self.taps == 1 { Direction::Clockwise } else { Direction::Anticlockwise };
        Turn { square: self.square, direction }
    }

    pub fn moves(self) -> u32 {
        self.taps.saturating_sub(1).max(1)
    }

    /// Checks a burst that follows `events` earlier ones. It may have come from a file.
    pub fn check(self, size: Size, events: usize) -> Result<(), Refusal> {
        if !size.contains(self.square) {
            return Err(Refusal::OffBoard(self.square));
        }
        Refusal::unless_room_for(events + (self.moves() as usize).min(MAX_EVENTS + 1))
    }
}

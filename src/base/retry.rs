//! When to try the network again: after 5 seconds, doubling up to 20, or at once when it seems back.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{frame::Frame, presence::Presence, waker::Waker};

const FIRST_PAUSE: Duration = Duration::from_secs(5);
/// Most systems don't say when the network is back, so nothing waits longer than this.
const LONGEST_PAUSE: Duration = Duration::from_secs(20);

/// What decides whether something is due, and wakes the loop for it.
#[derive(SystemParam)]
pub(crate) struct Pacing<'w> {
    pub frame: ResMut<'w, Frame>,
    pub presence: Res<'w, Presence>,
    pub waker: Res<'w, Waker>,
}

/// One try at a time.
#[derive(Default)]
pub(crate) struct Retry {
    is_trying: bool,
    due: Duration,
    pause: Duration,
}

impl Retry {
    /// Whether a try begins now. If it is too early, the loop will wake in time.
    pub fn begin(&mut self, Pacing { frame, presence, .. }: &mut Pacing) -> bool {
        let begins = !self.is_trying && (presence.should_retry() || frame.has_reached(self.due));
        self.is_trying |= begins;
        begins
    }

    /// Returns whether this is the first failure in a row.
    pub fn end(&mut self, has_failed: bool, pacing: &mut Pacing) -> bool {
        let is_first = has_failed && self.pause.is_zero();
        let longer = (self.pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        let pause = if has_failed { longer } else { Duration::ZERO };
        *self = Self { is_trying: false, due: pacing.frame.now() + pause, pause };
        pacing.frame.has_reached(self.due);
        is_first
    }

    /// Forgets the failures so far.
    pub fn reset(&mut self) {
        *self = Self { is_trying: self.is_trying, ..default() };
    }
}

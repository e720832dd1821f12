//! When a tap puts something else under the finger, a second tap on that spot does nothing.

use std::time::Duration;

use bevy::prelude::*;
use tile_rules::Square;

use super::target::HitTarget;

/// How near, in logical pixels, two taps must be to be on one spot.
const SPOT: f32 = 32.0;

/// The last tap that may have changed what is under it.
pub(super) struct LastTap {
    pub at: Vec2,
    pub time: Duration,
    pub effect: Effect,
}

pub(super) enum Effect {
    /// It pressed this button, on the screen of this name.
    Pressed { id: String, screen: Option<&'static str>, repeats: bool },
    /// A stone landed on this tile or was taken from it.
    Used(Square),
    /// It zoomed in, or took away what lay over the screen.
    Uncovered,
}

impl LastTap {
    /// `under` says what is at a point now.
    pub fn swallows(
        &self,
        at: Vec2,
        now: Duration,
        screen_now: Option<&'static str>,
        under: impl Fn(Vec2) -> HitTarget,
    ) -> bool {
        let is_on_spot = self.at.distance(at) <= SPOT;
        match &self.effect {
            Effect::Used(tile) => under(at).square() == Some(*tile),
            Effect::Uncovered => is_on_spot,
            // Within one frame nothing has been redrawn, so what the tap did can't be seen yet.
            Effect::Pressed { repeats, .. } if now == self.time => is_on_spot && !repeats,
            Effect::Pressed { id, screen, .. } => {
                is_on_spot
                    && (*screen != screen_now || under(self.at) != HitTarget::Button(id.clone()))
            }
        }
    }
}

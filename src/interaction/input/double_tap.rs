//! When a tap puts something else under the finger, a second tap on that spot does nothing.

use std::time::Duration;

use bevy::prelude::*;
use tile_model::GameId;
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
    /// It pressed this button.
    Pressed { id: String, scene: Scene, repeats: bool },
    /// The mode had a use for this tile.
    Used(Square),
    /// It zoomed in, or took away what lay over the screen.
    Uncovered,
}

/// The name of the top screen, and the game under it. In another, a button does something else.
#[derive(PartialEq)]
pub(super) struct Scene(pub &'static str, pub GameId);

impl LastTap {
    /// `under` says what is at a point now.
    pub fn swallows(
        &self,
        at: Vec2,
        now: Duration,
        scene_now: Scene,
        under: impl Fn(Vec2) -> HitTarget,
    ) -> bool {
        let is_on_spot = self.at.distance(at) <= SPOT;
        match &self.effect {
            Effect::Used(tile) => under(at).square() == Some(*tile),
            Effect::Uncovered => is_on_spot,
            // Within one frame nothing has been redrawn, so what the tap did can't be seen yet.
            Effect::Pressed { repeats, .. } if now == self.time => is_on_spot && !repeats,
            Effect::Pressed { id, scene, .. } => {
                is_on_spot
                    && (*scene != scene_now || under(self.at) != HitTarget::Button(id.clone()))
            }
        }
    }
}

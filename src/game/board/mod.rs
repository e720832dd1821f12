//! The board as entities. Each stage copies one part of the rules' state into components.

mod masks;
mod matching;
mod stones;
mod tiles;
mod tween;

use bevy::prelude::*;

pub(crate) use masks::{Blocked, MaskFade};
pub use masks::{RedMask, StoneMask, YellowMask};
pub(crate) use matching::Mismatches;
pub use stones::Stone;
pub(crate) use stones::{Landing, LatestStone, Link, Links, Prisoner};
pub(crate) use tiles::Tiles;
pub use tiles::{Face, Rotation, Square};
pub use tween::RotationTween;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        tiles::plugin,
        stones::plugin,
        matching::plugin,
        masks::plugin,
        tween::plugin,
    ));
}

//! The board as entities. Each stage copies one part of the rules' state into components.

mod masks;
mod matching;
mod tiles;
mod tween;

use bevy::prelude::*;

pub(crate) use masks::{Blocked, MaskFade};
pub use masks::{RedMask, StoneMask, YellowMask};
pub(crate) use matching::Mismatches;
pub(crate) use tiles::Tiles;
pub use tiles::{Face, Rotation, Square, Stone};
pub use tween::RotationTween;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, matching::plugin, masks::plugin, tween::plugin));
}

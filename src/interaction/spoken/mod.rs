//! The board in words, for a screen reader.

mod moves;
mod tiles;

use bevy::prelude::*;

pub(crate) use moves::{Announcements, spoken_list};
pub(crate) use tiles::{describe_tile, place};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(moves::plugin);
}

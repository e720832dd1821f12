//! Clue puzzles: dealing them off the frame, and the player's times.

mod dealer;
mod times;

use bevy::prelude::*;

pub(crate) use dealer::{DealClues, Dealer};
pub(crate) use times::{ClueTimes, Times};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dealer::plugin, times::plugin));
}

//! Saves the game after every change.

use bevy::prelude::*;

use super::{Clock, Game};
use crate::base::{presence::Presence, schedule::Stage, storage::Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.in_set(Stage::Saving));
}

fn save(game: Res<Game>, clock: Res<Clock>, presence: Res<Presence>, storage: Res<Storage>) {
    let clock_stopped = clock.is_changed() && !clock.running || !presence.was_away.is_zero();
    if (game.is_changed() || clock_stopped) && !game.is_visiting() {
        storage.save(game.table.clone());
    }
}

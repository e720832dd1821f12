//! Saves the game after every change.

use bevy::prelude::*;

use super::{Clock, Game};
use crate::base::{presence::Presence, schedule::GameSystems, storage::Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.in_set(GameSystems::Saving));
}

fn save(game: Res<Game>, clock: Res<Clock>, presence: Res<Presence>, storage: Res<Storage>) {
    let clock_stopped = clock.is_changed() && !clock.running || !presence.was_away.is_zero();
    if (game.is_changed() || clock_stopped) && !game.is_temporary() {
        storage.save(game.saved.clone());
    }
}

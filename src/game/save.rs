//! Saves the game after every change.

use bevy::prelude::*;

use super::{Clock, Game};
use crate::base::{
    presence::Presence,
    schedule::GameSystems,
    storage::{SaveResources, Storage},
};

pub(super) fn plugin(app: &mut App) {
    // Last, so that no save calls a puzzle counted before the files that count it are written.
    app.add_systems(Update, save.after(SaveResources).in_set(GameSystems::Saving));
}

fn save(game: Res<Game>, clock: Res<Clock>, presence: Res<Presence>, storage: Res<Storage>) {
    let clock_stopped = clock.is_changed() && !clock.running || !presence.was_away.is_zero();
    if (game.is_changed() || clock_stopped) && !game.is_temporary() {
        storage.save(game.saved.clone());
    }
}

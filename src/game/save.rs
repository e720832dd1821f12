//! Reads the saved games at launch, and stores every change to them.

use std::sync::Arc;

use bevy::prelude::*;
use tile_model::{Change, GameId, OldGames, OnDisk, Stored};

use super::{Clock, Game};
use crate::base::{
    presence::Presence,
    schedule::GameSystems,
    storage::{SaveResources, Storage},
};

pub(super) fn plugin(app: &mut App) {
    // Last, so that no save calls a puzzle counted before the files that count it are written.
    let systems = (note_stopped_clock, save).chain();
    app.add_systems(Update, systems.after(SaveResources).in_set(GameSystems::Saving));
}

pub(crate) fn games_on_disk(storage: &Storage) -> OnDisk {
    let (files, names) = (storage.clone(), storage.store().names());
    OnDisk {
        list: storage.load(),
        ids: names.iter().filter_map(|name| GameId::of_file(name)).collect(),
        old: storage.load(),
        load: Arc::new(move |id| {
            files.load_from(&id.file()).map(|game| tile_model::SavedGame { id, ..game })
        }),
    }
}

fn note_stopped_clock(mut game: ResMut<Game>, clock: Res<Clock>, presence: Res<Presence>) {
    let has_stopped = clock.is_changed() && !clock.is_added() && !clock.running;
    if has_stopped || !presence.was_away.is_zero() {
        game.bypass_change_detection().saved.save_clock();
    }
}

pub(super) fn save(mut game: ResMut<Game>, storage: Res<Storage>) {
    for change in game.bypass_change_detection().saved.take_changes() {
        match change {
            Change::Save(game) => storage.save_as(game.id.file(), game),
            Change::List(list) => storage.save(list),
            Change::Remove(id) => storage.remove(id.file()),
            Change::Migrated => storage.remove_once_saved(OldGames::FILE.into()),
        }
    }
}

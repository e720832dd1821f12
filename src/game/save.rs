//! Reads the saved games at launch, and stores every change to them.

use std::sync::Arc;

use tile_model::{Change, GameId, Import, Imported, OldGames, OnDisk, SavedGame, Stored};

use super::{Clock, Game, Intent};
use crate::base::{
    prelude::*,
    storage::{Batch, SaveResources},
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
        older: storage.load().unwrap_or_default(),
        ids: names.iter().filter_map(|name| GameId::of_file(name)).collect(),
        old: storage.load(),
        load: Arc::new(move |id| files.load_from(&id.file()).map(|game| SavedGame { id, ..game })),
    }
}

fn note_stopped_clock(mut game: ResMut<Game>, clock: Res<Clock>, presence: Res<Presence>) {
    let has_stopped = clock.is_changed() && !clock.is_added() && !clock.running;
    if has_stopped || !presence.was_away.is_zero() {
        game.bypass_change_detection().saved.save_clock();
    }
}

fn save(mut game: ResMut<Game>, storage: Res<Storage>) {
    write(game.bypass_change_detection(), &storage);
}

fn write(game: &mut Game, storage: &Storage) {
    for change in game.saved.take_changes() {
        match change {
            Change::Save(game) => storage.save_as(game.id.file(), game),
            Change::Older(list) => storage.save(list),
            Change::List(list) => storage.save(list),
            Change::Remove(id) => storage.remove(id.file()),
            Change::Migrated => storage.remove_once_saved(OldGames::FILE.into()),
        }
    }
}

/// Adds the files of a backup's games to the batch, and changes nothing yet.
pub(crate) fn plan_import(game: &Game, games: Vec<SavedGame>, batch: &mut Batch) -> Import {
    let (import, files) = game.saved.plan_import(games);
    for file in files {
        match file {
            Change::Save(game) => batch.save_as(game.id.file(), game),
            Change::Older(list) => batch.save(list),
            Change::List(list) => batch.save(list),
            Change::Remove(_) | Change::Migrated => {}
        }
    }
    import
}

/// Once that batch is stored. It saves at once, since `--import` runs no frame.
pub(crate) fn finish_import(world: &mut World, import: Import) -> Imported {
    let storage = world.resource::<Storage>().clone();
    let mut game = world.resource_mut::<Game>();
    let imported = game.saved.import(import);
    write(&mut game, &storage);
    // The player's own game takes the board, and it may be another one now.
    world.write_message(Intent::EndReview);
    imported
}

//! The time since the last move, stored without a frame, so that a reload or a kill wins none back.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::platform::time::Instant;
use serde::{Deserialize, Serialize};
use tile_model::{GameId, SavedGames, Stored};

use super::{Clock, Game};
use crate::base::{prelude::*, storage::Store};

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Storage>().store();
    app.insert_resource(ClockNote { running: default(), store })
        .add_systems(Update, follow_clock.in_set(GameSystems::Saving));
}

/// The host decides when it is written.
#[derive(Resource, Clone)]
pub(crate) struct ClockNote {
    /// As of the last frame, if a puzzle's clock is running.
    running: Arc<Mutex<Option<(Reading, Instant)>>>,
    store: Arc<dyn Store>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Reading {
    game: GameId,
    millis: u64,
}

impl Stored for Reading {
    const FILE: &'static str = "clock.ron";
    const VERSION: u32 = 1;
}

impl ClockNote {
    /// How long ago the last frame was, if the clock is running.
    #[cfg(not(target_family = "wasm"))]
    pub fn idle_time(&self) -> Option<std::time::Duration> {
        self.running().map(|(_, since)| since.elapsed())
    }

    pub fn write(&self) {
        let Some((reading, since)) = *self.running() else { return };
        let millis = reading.millis.saturating_add(since.elapsed().as_millis() as u64);
        if let Ok(text) = tile_model::encode(&Reading { millis, ..reading }) {
            let _ = self.store.write(Reading::FILE, &text);
        }
    }

    /// Nothing is written again until a frame finds the clock running.
    pub fn stop(&self) {
        *self.running() = None;
    }

    fn running(&self) -> MutexGuard<'_, Option<(Reading, Instant)>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Brings the clock of the game on the board up to the last note of it.
pub(crate) fn restore_clock(games: &mut SavedGames, storage: &Storage) {
    let current = games.current();
    let reading = storage.load::<Reading>().filter(|reading| reading.game == current.id);
    if let Some(reading) = reading.filter(|_| !current.session.is_finished()) {
        games.add_time(reading.millis.saturating_sub(current.session.millis()));
    }
}

fn follow_clock(note: Res<ClockNote>, game: Res<Game>, clock: Res<Clock>) {
    if clock.running && !game.is_reviewing() && game.session().is_timed() {
        let reading = Reading { game: game.id(), millis: game.session().millis() };
        *note.running() = Some((reading, Instant::now()));
    } else {
        note.stop();
    }
}

//! The player's counts, stars, records and presets, as resources. A backup has those of every mode.

use serde::{Deserialize, Serialize};
use tile_model::{ClueTimes, Counter, Courses, Presets, Results, Statistics, StonesSetup, Stored};

use crate::{base::storage, game::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        counter::<Statistics>,
        counter::<ClueTimes>,
        counter::<Results>,
        counter::<Courses>,
    ));
    app.add_plugins((storage::keep::<Kept<StonesSetup>>, storage::keep::<Kept<Presets>>));
}

/// One of the model's files. It is saved whenever it changes.
#[derive(Resource, Clone, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Kept<T: Send + Sync + 'static>(pub T);

impl<T: Stored + Sync> Stored for Kept<T> {
    const FILE: &'static str = T::FILE;
    const VERSION: u32 = T::VERSION;
    const IS_COMPACT: bool = T::IS_COMPACT;
}

/// For presets that have no name of their own.
pub(crate) fn numbered_names(locale: &Locale) -> impl Fn(u32) -> String {
    |number| locale.say(&msg!("rules-numbered", number = number))
}

fn counter<T: Counter>(app: &mut App) {
    storage::keep::<Kept<T>>(app);
    app.add_systems(Startup, migrate::<T>)
        .add_systems(Update, count::<T>.in_set(GameSystems::Scores));
}

pub(super) fn migrate<T: Counter>(mut counter: ResMut<Kept<T>>, game: Res<Game>) {
    if counter.bypass_change_detection().needs_migrating() {
        counter.migrate(&game.saved().read_all(|it| it.is_finished));
    }
}

fn count<T: Counter>(mut events: MessageReader<GameEvent>, mut counter: ResMut<Kept<T>>) {
    for event in events.read() {
        if let GameEvent::Ended(game) = event {
            counter.count(game);
        }
    }
}

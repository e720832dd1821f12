//! The game as the rules know it, in one resource that only intents change.

pub(crate) mod board;
mod by_mode;
mod clock;
mod clock_note;
mod intent;
mod moves;
pub(crate) mod prelude;
mod save;
mod seeds;
mod state;
mod switching;
mod transitions;

use bevy::prelude::*;

pub(crate) use by_mode::ByMode;
pub(crate) use clock::Clock;
pub(crate) use clock_note::{ClockNote, restore_clock};
pub(crate) use intent::{GameEvent, Intent};
pub(crate) use save::{finish_import, games_on_disk, plan_import};
pub use seeds::Seeds;
pub(crate) use state::Game;
pub use transitions::Current;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<GameEvent>().add_plugins((
        clock::plugin,
        clock_note::plugin,
        moves::plugin,
        transitions::plugin,
        board::plugin,
        save::plugin,
    ));
}

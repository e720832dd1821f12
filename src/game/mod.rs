//! The game as the rules know it, in one resource that only intents change.

mod best_arrangements;
pub(crate) mod board;
mod clock;
mod clock_note;
mod computer;
mod intent;
mod moves;
mod phase;
mod prospects;
mod save;
mod seeds;
mod state;
mod switching;
mod temporary;
mod transitions;

use bevy::prelude::*;

pub(crate) use best_arrangements::BestArrangements;
pub(crate) use clock::Clock;
pub(crate) use clock_note::{ClockNote, restore_clock};
pub(crate) use computer::choosing;
pub(crate) use intent::{GameEvent, Intent};
pub(crate) use phase::Mode;
pub use phase::Phase;
pub(crate) use prospects::Prospects;
pub(crate) use save::games_on_disk;
pub use seeds::Seeds;
pub(crate) use state::Game;
pub(crate) use temporary::{TemporaryGame, TemporaryKind};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<GameEvent>().add_plugins((
        clock::plugin,
        clock_note::plugin,
        moves::plugin,
        transitions::plugin,
        board::plugin,
        computer::plugin,
        best_arrangements::plugin,
        prospects::plugin,
        save::plugin,
    ));
}

/// Carries out the intents that have been sent, for a command that runs no frame.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn apply_and_save(world: &mut World) {
    let applied = world.run_system_cached(moves::apply_intents);
    applied.and(world.run_system_cached(save::save)).expect("the game's plugin has been added");
}

//! The game as the rules know it, in one resource that only intents change.

mod best_arrangements;
pub(crate) mod board;
mod clock;
mod computer;
mod intent;
mod moves;
mod phase;
mod save;
mod seeds;
mod state;
mod temporary;
mod transitions;

use bevy::prelude::*;

pub(crate) use best_arrangements::BestArrangements;
pub(crate) use clock::Clock;
pub(crate) use intent::{GameEvent, Intent};
pub(crate) use phase::Mode;
pub use phase::Phase;
pub use seeds::Seeds;
pub(crate) use state::Game;
pub(crate) use temporary::{TemporaryGame, TemporaryKind};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<GameEvent>().add_plugins((
        clock::plugin,
        moves::plugin,
        transitions::plugin,
        board::plugin,
        computer::plugin,
        best_arrangements::plugin,
        save::plugin,
    ));
}

//! The game as the rules know it, in one resource that only intents change.

mod appraisal;
pub(crate) mod board;
mod clock;
mod computer;
mod intent;
mod luck;
mod moves;
mod phase;
mod save;
mod state;
mod transitions;
mod visit;

use bevy::prelude::*;

pub(crate) use appraisal::Appraisal;
pub(crate) use clock::Clock;
pub(crate) use intent::{Happening, Intent};
pub use luck::Luck;
pub use phase::Phase;
pub(crate) use state::Game;
pub(crate) use visit::Visit;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Happening>().add_plugins((
        clock::plugin,
        moves::plugin,
        transitions::plugin,
        board::plugin,
        computer::plugin,
        appraisal::plugin,
        save::plugin,
    ));
}

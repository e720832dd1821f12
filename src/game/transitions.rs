//! Keeps the states of the mode and the phase equal to the game's.

use std::{fmt::Debug, hash::Hash};

use bevy::state::{app::StatesPlugin, state::FreelyMutableState};
use tile_model::{Mode, Phase};

use super::Game;
use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.insert_state(Current(Mode::ALL[0])).insert_state(Current(Phase::default())).add_systems(
        Update,
        follow_game.in_set(GameSystems::PhaseTransitions).run_if(resource_changed::<Game>),
    );
}

/// The [`Mode`] or the [`Phase`] on the board, as a state.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Current<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>(pub T);

/// Bevy would change the states in the next frame, and a gated system would then show them late.
fn follow_game(world: &mut World) {
    let session = world.resource::<Game>().session();
    let (mode, phase) = (Current(session.mode()), Current(session.phase()));
    if set(world, mode) | set(world, phase) {
        world.run_schedule(StateTransition);
    }
}

fn set<S: FreelyMutableState>(world: &mut World, state: S) -> bool {
    let is_new = *world.resource::<State<S>>() != state;
    if is_new {
        world.resource_mut::<NextState<S>>().set(state);
    }
    is_new
}

//! Keeps the [`Phase`] state equal to the game's phase.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::{Game, Mode, Phase};
use crate::base::schedule::GameSystems;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.init_state::<Phase>().add_computed_state::<Mode>().add_systems(
        Update,
        follow_game.in_set(GameSystems::PhaseTransitions).run_if(resource_changed::<Game>),
    );
}

/// Bevy would change the state in the next frame, and a gated system would then show it late.
fn follow_game(world: &mut World) {
    let phase = world.resource::<Game>().phase();
    if *world.resource::<State<Phase>>() != phase {
        world.resource_mut::<NextState<Phase>>().set(phase);
        world.run_schedule(StateTransition);
    }
}

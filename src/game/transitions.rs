//! The rules' phase as a Bevy state.
//!
//! A state changes a frame late, so whatever must show at once asks the game instead.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::Phase;
use crate::{
    base::{frame::Frame, schedule::GameSystems},
    game::Game,
};

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.init_state::<Phase>().add_systems(Update, follow_rules.in_set(GameSystems::Phases));
}

fn follow_rules(
    game: Res<Game>,
    state: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
    mut frame: ResMut<Frame>,
) {
    let phase = game.phase();
    if *state.get() != phase {
        next.set(phase);
        frame.keep_drawing();
    }
}

//! Runs the game's clock only while the player can see the board.

use super::screens::Screens;
use crate::game::{Clock, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, start_or_stop.in_set(GameSystems::Clock));
}

fn start_or_stop(
    mut clock: ResMut<Clock>,
    game: Res<Game>,
    presence: Res<Presence>,
    screens: Res<Screens>,
) {
    let running = presence.is_seen() && screens.page().is_none() && !game.is_finished();
    clock.set_if_neq(Clock { running });
}

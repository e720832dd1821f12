//! Playing time.

use std::time::Duration;

use super::Game;
use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, tick.in_set(GameSystems::Moves));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct Clock {
    /// Whether the time until the next frame counts, however long the loop sleeps.
    pub running: bool,
}

pub(super) fn tick(
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    presence: Res<Presence>,
    mut game: ResMut<Game>,
    mut uncounted: Local<Duration>,
) {
    if clock.running {
        *uncounted += time.delta().saturating_sub(presence.was_away);
        let millis = uncounted.as_millis() as u64;
        *uncounted -= Duration::from_millis(millis);
        // Time passing is no reason to save or to resync the board.
        game.bypass_change_detection().add_time(millis);
    }
}

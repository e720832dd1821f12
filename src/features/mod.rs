//! What the game offers round the board. Each takes its orders by a message of its own.

pub(crate) mod backup;
pub(crate) mod daily;
mod feedback;
pub(crate) mod games;
pub(crate) mod leaderboard;
pub(crate) mod lessons;
pub(crate) mod online;
pub(crate) mod replay;
pub(crate) mod screens;
pub(crate) mod setup;
pub(crate) mod share;
pub(crate) mod standings;
pub(crate) mod statistics;
mod timing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screens::plugin,
        timing::plugin,
        leaderboard::plugin,
        standings::plugin,
        statistics::plugin,
        daily::plugin,
        games::plugin,
        backup::plugin,
        setup::plugin,
        lessons::plugin,
        replay::plugin,
        online::plugin,
        share::plugin,
        feedback::plugin,
    ));
}

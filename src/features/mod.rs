//! What the game offers round the board. Each takes its orders by a message of its own.

pub(crate) mod backup;
pub(crate) mod courses;
pub(crate) mod daily;
pub(crate) mod feedback;
pub(crate) mod games;
mod handover;
pub(crate) mod language;
pub(crate) mod leaderboard;
pub(crate) mod online;
pub(crate) mod records;
pub(crate) mod recovery;
pub(crate) mod review;
pub(crate) mod screens;
pub(crate) mod share;
pub(crate) mod standings;
mod timing;
pub(crate) mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(language::plugin);
    app.add_plugins((
        screens::plugin,
        timing::plugin,
        leaderboard::plugin,
        standings::plugin,
        records::plugin,
        courses::plugin,
        daily::plugin,
        games::plugin,
        handover::plugin,
        recovery::plugin,
    ));
    app.add_plugins((
        backup::plugin,
        review::plugin,
        online::plugin,
        share::plugin,
        feedback::plugin,
    ));
}

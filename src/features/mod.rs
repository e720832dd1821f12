//! What the game offers round the board. Each takes its orders by a message of its own.

pub(crate) mod backup;
pub(crate) mod clues;
pub(crate) mod daily;
mod feedback;
pub(crate) mod games;
pub(crate) mod journey;
pub(crate) mod language;
pub(crate) mod leaderboard;
pub(crate) mod lessons;
pub(crate) mod online;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod rule_test;
pub(crate) mod screens;
pub(crate) mod setup;
pub(crate) mod share;
pub(crate) mod standings;
pub(crate) mod statistics;
pub(crate) mod stone_hint;
mod timing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(language::plugin);
    app.add_plugins((
        screens::plugin,
        timing::plugin,
        leaderboard::plugin,
        standings::plugin,
        statistics::plugin,
        clues::plugin,
        journey::plugin,
        daily::plugin,
        games::plugin,
    ));
    app.add_plugins((
        backup::plugin,
        setup::plugin,
        lessons::plugin,
        review::plugin,
        results::plugin,
        rule_test::plugin,
        stone_hint::plugin,
        online::plugin,
        share::plugin,
        feedback::plugin,
    ));
}

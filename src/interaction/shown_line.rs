//! The line that is about to turn: under a finger, or where a lesson or a hint points.

use bevy::prelude::*;
use tile_model::ClueSession;
use tile_rules::Line;

use crate::{
    base::schedule::GameSystems,
    features::lessons::Task,
    game::Game,
    interaction::{input::Touching, pointed_at::PointedAt},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownLine>().add_systems(Update, follow.in_set(GameSystems::Status));
}

#[derive(Resource, Default)]
pub(crate) struct ShownLine(pub Option<Line>);

fn follow(
    mut shown: ResMut<ShownLine>,
    game: Res<Game>,
    touching: Res<Touching>,
    pointed_at: PointedAt,
) {
    let session = game.session();
    let asked = match pointed_at.task() {
        Some(Task::Turn(turn)) => Some(turn),
        _ => None,
    };
    let asked =
        asked.filter(|it| session.burst().is_none() && session.board().size().contains(it.square));
    let explained = game.clues().and_then(ClueSession::hint).and_then(|hint| {
        (hint.is_explained || hint.advice.step().is_none()).then(|| hint.advice.line())
    });
    let line = touching.line.or(explained).or(asked.map(|turn| session.board().line_of(turn)));
    shown.0 = line.filter(|_| game.turns_lines());
}

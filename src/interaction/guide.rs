//! What the game says and points at just now: first by a lesson or a review, then by the mode.

use tile_rules::Line;

use super::input::Touching;
use crate::{
    features::{
        lessons::{Lesson, Task},
        review::Review,
    },
    game::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>().add_systems(
        Update,
        (begin.in_set(GameSystems::Guidance), show_line.in_set(GameSystems::Status)),
    );
}

/// It starts afresh in each frame. A mode adds to it in [`GameSystems::Advice`].
#[derive(Resource, Default)]
pub(crate) struct Guide {
    pub advice: Phrase,
    /// The step of a lesson, a hint, or the move that would have been better.
    pub task: Option<Task>,
    /// The line that is about to turn: under a finger, or where a lesson or a hint points.
    pub line: Option<Line>,
}

fn begin(mut guide: ResMut<Guide>, lesson: Option<Res<Lesson>>, review: Option<Res<Review>>) {
    let step = review.map(|it| msg!("status-review", step = it.step, steps = it.last_step()));
    let advice = lesson.as_ref().map(|it| it.prompt()).or(step).unwrap_or_default();
    *guide = Guide { advice, task: lesson.and_then(|it| it.task()), line: None };
}

fn show_line(mut guide: ResMut<Guide>, game: Res<Game>, touching: Res<Touching>) {
    let (board, is_settled) = (game.session().board(), game.session().burst().is_none());
    let asked = match guide.task {
        Some(Task::Turn(turn)) if is_settled && board.size().contains(turn.square) => {
            Some(board.line_of(turn))
        }
        _ => None,
    };
    guide.line = touching.line.or(guide.line).or(asked).filter(|_| game.turns_lines());
}

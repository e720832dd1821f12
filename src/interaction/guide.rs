//! What the game says and points at just now: first by a review, then by the mode.

use std::fmt;

use tile_rules::{Line, Move, Square, Turn};

use super::input::Touching;
use crate::{features::review::Review, game::prelude::*};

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
    /// A hint, or the move that would have been better.
    pub task: Option<Task>,
    /// The line that is about to turn: under a finger, or where a hint points.
    pub line: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    Turn(Turn),
    Stone(Move),
}

impl Task {
    pub fn square(self) -> Square {
        match self {
            Self::Turn(Turn { square, .. })
            | Self::Stone(
                Move::Place(_, square) | Move::Shift { to: square, .. } | Move::Trash(square),
            ) => square,
        }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turn(turn) => turn.fmt(formatter),
            Self::Stone(stone_move) => stone_move.fmt(formatter),
        }
    }
}

fn begin(mut guide: ResMut<Guide>, review: Option<Res<Review>>) {
    let step = review.map(|it| msg!("status-review", step = it.step, steps = it.last_step()));
    *guide = Guide { advice: step.unwrap_or_default(), ..default() };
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

//! All that a tile shows: its place, rotation, mask, stone and clues.

use tile_model::{Mask, Session};
use tile_rules::{Direction, Edge, Placing, Rotation, Square};

use crate::{base::prelude::*, features::words::ModeWords, interaction::guide::Task};

/// `task` is what a hint points at.
pub(crate) fn describe_tile(
    session: &Session,
    square: Square,
    task: Option<Task>,
    mode: &dyn ModeWords,
) -> Phrase {
    let stone = session.placed().map(Placing::stones).and_then(|it| it.get(square));
    let marked = task.filter(|task| task.square() == square).map(|task| match task {
        Task::Turn(turn) if turn.direction == Direction::Clockwise => "clockwise",
        Task::Turn(_) => "anticlockwise",
        Task::Stone(_) => "none",
    });
    let parts = [
        Some(rotation(session, square)),
        mask(session, square).map(|mask| msg!("spoken-mask", mask = mask)),
        stone.map(|colour| msg!("spoken-stone", colour = colour)),
        marked.map(|turn| msg!("spoken-marked", turn = turn)),
    ];
    (parts.into_iter().flatten().chain(mode.about_tile(session, square)))
        .fold(place(square), |first, next| msg!("spoken-list", first = first, next = next))
}

pub(crate) fn place(square: Square) -> Phrase {
    msg!("spoken-square", column = square.column + 1, row = square.row + 1)
}

pub(super) fn rotation(session: &Session, square: Square) -> Phrase {
    let corner = match session.board()[square] {
        Rotation::NW => "top-left",
        Rotation::NE => "top-right",
        Rotation::SE => "bottom-right",
        Rotation::SW => "bottom-left",
    };
    msg!("spoken-rotation", shade = words::shade(true, session.design()), corner = corner)
}

fn mask(session: &Session, square: Square) -> Option<&'static str> {
    let is_red = Edge::ALL.into_iter().any(|edge| !session.board().edge_matches(square, edge));
    let other = session.mask(square).map(|mask| match mask {
        Mask::Yellow => "yellow",
        Mask::Blocked => "blocked",
        Mask::Closed => "closed",
    });
    is_red.then_some("red").or(other)
}

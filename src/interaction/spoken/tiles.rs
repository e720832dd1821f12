//! All that a tile shows: its place, rotation, mask, stone and clues.

use tile_model::{ClueSession, Session};
use tile_rules::{Colour, Direction, Edge, Rotation, Square, clues::Clue};

use crate::{
    base::text::{Phrase, msg, words},
    features::lessons::Task,
};

/// `task` is what a lesson or a hint points at.
pub(crate) fn describe_tile(session: &Session, square: Square, task: Option<Task>) -> Phrase {
    let stone = session.stones().and_then(|it| it.placing().stones().get(square));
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
    let clues = session.clues().into_iter().flat_map(|session| clues(session, square));
    (parts.into_iter().flatten().chain(clues))
        .fold(place(square), |first, next| msg!("spoken-list", first = first, next = next))
}

pub(super) fn place(square: Square) -> Phrase {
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
    match session {
        Session::Puzzle(_) if is_red => Some("red"),
        Session::Puzzle(it) if it.puzzle().is_yellow(square) => Some("yellow"),
        Session::Stones(it) if it.placing().stones().is_blocked(square) => Some("blocked"),
        Session::Stones(it) if it.placing().is_masked(square) => Some("closed"),
        _ => None,
    }
}

fn clues(session: &ClueSession, square: Square) -> impl Iterator<Item = Phrase> {
    let all = session.clues().list().iter();
    let pointed_at = session.hint().and_then(|hint| Some(hint.advice.step()?.clue));
    all.filter(move |clue| clue.named_squares().contains(&square)).map(move |&clue| {
        let shade = |is_dark| words::shade(is_dark, session.design());
        let asks = match clue {
            Clue::Twin(first, second) => {
                msg!("spoken-twin", square = place(if first == square { second } else { first }))
            }
            Clue::Corner(_, wanted) => msg!("spoken-corner", wanted = wanted, shade = shade(true)),
            Clue::Loop(_, colour, wanted) => {
                msg!("spoken-loop", wanted = wanted, shade = shade(colour == Colour::Black))
            }
            _ => return msg!("spoken-pin"),
        };
        let said = msg!("spoken-clue", clue = asks, holds = clue.holds(session.board()));
        match pointed_at == Some(clue) {
            true => msg!("spoken-list", first = said, next = msg!("spoken-marked", turn = "none")),
            false => said,
        }
    })
}

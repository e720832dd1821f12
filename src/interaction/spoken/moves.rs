//! A sentence for each move, whoever made it.

use std::collections::VecDeque;

use bevy::prelude::*;
use tile_model::Session;
use tile_rules::{Move, Turn};

use super::tiles::{place, rotation};
use crate::{
    base::{
        schedule::GameSystems,
        text::{Phrase, msg, words},
    },
    game::{Game, GameEvent, Phase},
    interaction::input::ScreenReader,
};

/// The player's move must still be there to read when the computer has answered.
const MOST_KEPT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announcements>().add_systems(
        Update,
        announce.in_set(GameSystems::Status).run_if(resource_exists::<ScreenReader>),
    );
}

/// The latest, oldest first. Each has a number, so that the same words twice are said twice.
#[derive(Resource, Default)]
pub(crate) struct Announcements(pub VecDeque<(u32, Phrase)>);

/// How the game stood before this frame's moves.
#[derive(Default)]
struct Before {
    turned_lines: bool,
    prisoners: usize,
}

fn announce(
    mut events: MessageReader<GameEvent>,
    mut announcements: ResMut<Announcements>,
    game: Res<Game>,
    mut before: Local<Option<Before>>,
) {
    let prisoners = game.stones().map(|it| it.placing().prisoners());
    let prisoners = prisoners.map_or(0, |taken| taken.black + taken.white);
    let now = Before { turned_lines: game.phase() != Phase::Match, prisoners };
    let before = before.replace(now).unwrap_or_default();
    for event in events.read() {
        let said = match *event {
            GameEvent::Turned(turn) if game.session().board().size().contains(turn.square) => {
                with_what_is_left(turned(turn, game.session(), before.turned_lines), &game)
            }
            GameEvent::Moved(played) if prisoners > before.prisoners => {
                msg!("spoken-captured", said = moved(played), count = prisoners - before.prisoners)
            }
            GameEvent::Moved(played) => moved(played),
            _ => continue,
        };
        let number = announcements.0.back().map_or(0, |(last, _)| last + 1);
        announcements.0.push_back((number, said));
        if announcements.0.len() > MOST_KEPT {
            announcements.0.pop_front();
        }
    }
}

fn turned(turn: Turn, session: &Session, turned_lines: bool) -> Phrase {
    if turned_lines {
        return msg!(
            "spoken-turned-line",
            line = words::line(session.board().line_of(turn.opposite()))
        );
    }
    msg!("spoken-turned", square = place(turn.square), rotation = rotation(session, turn.square))
}

fn with_what_is_left(said: Phrase, game: &Game) -> Phrase {
    let (what, count) = match game.session() {
        _ if game.phase().is_finished() => return said,
        Session::Puzzle(it) if game.phase() == Phase::Match => ("red", it.puzzle().red().len()),
        Session::Puzzle(it) => ("yellow", it.puzzle().yellow().len()),
        Session::Clues(it) => ("clues", it.clues().broken(it.board()).len()),
        Session::Stones(_) => return said,
    };
    msg!("spoken-left", said = said, what = what, count = count)
}

fn moved(played: Move) -> Phrase {
    match played {
        Move::Place(colour, square) => {
            msg!("spoken-placed", colour = colour, square = place(square))
        }
        Move::Shift { from, to } => msg!("spoken-moved", from = place(from), to = place(to)),
        Move::Trash(square) => msg!("spoken-trashed", square = place(square)),
    }
}

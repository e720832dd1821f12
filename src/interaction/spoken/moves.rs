//! A sentence for each move, whoever made it.

use std::collections::VecDeque;

use tile_model::Session;
use tile_rules::{Move, Turn};

use super::tiles::{place, rotation};
use crate::{features::words::ModeWords, game::prelude::*, interaction::input::ScreenReader};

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
    modes: Res<ByMode<dyn ModeWords>>,
    mut before: Local<Option<Before>>,
) {
    let session = game.session();
    let prisoners = session.placed().map(|it| it.prisoners());
    let prisoners = prisoners.map_or(0, |taken| taken.black + taken.white);
    let now = Before { turned_lines: !session.turns_single_tiles(), prisoners };
    let before = before.replace(now).unwrap_or_default();
    for event in events.read() {
        let said = match *event {
            GameEvent::Turned(turn) if session.board().size().contains(turn.square) => {
                let said = turned(turn, session, before.turned_lines);
                match modes.of(session.mode()).what_is_left(session).filter(|_| !game.is_finished())
                {
                    Some((what, count)) => {
                        msg!("spoken-left", said = said, what = what, count = count)
                    }
                    None => said,
                }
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

fn moved(played: Move) -> Phrase {
    match played {
        Move::Place(colour, square) => {
            msg!("spoken-placed", colour = colour, square = place(square))
        }
        Move::Shift { from, to } => msg!("spoken-moved", from = place(from), to = place(to)),
        Move::Trash(square) => msg!("spoken-trashed", square = place(square)),
    }
}

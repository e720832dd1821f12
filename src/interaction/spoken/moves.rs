//! A sentence for each move, whoever made it.

use std::collections::VecDeque;

use tile_model::Session;
use tile_rules::{Board, Line, Move, Turn, clues::Setting};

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

impl Announcements {
    pub fn say(&mut self, said: Phrase) {
        let number = self.0.back().map_or(0, |(last, _)| last + 1);
        self.0.push_back((number, said));
        if self.0.len() > MOST_KEPT {
            self.0.pop_front();
        }
    }
}

/// Brief phrases, one after another.
pub(crate) fn spoken_list(all: impl IntoIterator<Item = Phrase>) -> Phrase {
    let join = |first, next| msg!("spoken-list", first = first, next = next);
    all.into_iter().reduce(join).unwrap_or_default()
}

/// How the game stood before this frame's moves.
#[derive(Default)]
struct Before {
    /// If whole lines turned on it.
    board: Option<Board>,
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
    let board = (!session.turns_single_tiles()).then(|| session.board().clone());
    let before = before.replace(Before { board, prisoners }).unwrap_or_default();
    let events: Vec<_> = events.read().collect();
    let changes =
        events.iter().filter(|it| matches!(it, GameEvent::Turned(_) | GameEvent::Replaced));
    let is_alone = changes.count() == 1;
    for event in events {
        let said = match *event {
            GameEvent::Turned(turn) if session.board().size().contains(turn.square) => {
                let said = match &before.board {
                    Some(before) => turned_lines(turn, is_alone.then_some(before), session.board()),
                    None => turned(turn, session),
                };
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
        announcements.say(said);
    }
}

/// One move may turn many lines, which the board just before it shows.
fn turned_lines(turn: Turn, before: Option<&Board>, now: &Board) -> Phrase {
    let before = before.filter(|it| it.size() == now.size());
    let is_turned =
        |&line: &Line| before.is_some_and(|it| Setting::on(it, line) != Setting::on(now, line));
    let mut lines: Vec<_> = Line::all(now.size()).filter(is_turned).collect();
    if lines.is_empty() {
        lines.push(now.line_of(turn.opposite()));
    }
    msg!("spoken-turned-line", line = spoken_list(lines.into_iter().map(words::line)))
}

fn turned(turn: Turn, session: &Session) -> Phrase {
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

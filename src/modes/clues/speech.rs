//! Says to a screen reader what the board only shows: where a hint points, and what is supposed.

use tile_model::{ClueHint, ClueSession};

use super::words;
use crate::{
    interaction::{
        input::ScreenReader,
        spoken::{Announcements, place, spoken_list},
    },
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        announce.in_set(GameSystems::Feedback).run_if(resource_exists::<ScreenReader>),
    );
}

fn announce(
    mut events: MessageReader<GameEvent>,
    mut announcements: ResMut<Announcements>,
    game: Res<Game>,
) {
    for event in events.read() {
        let Some(session) = game.clues().filter(|it| !it.is_solved()) else { continue };
        let said = match event {
            GameEvent::HintWanted => session.hint().map(|hint| pointed_at(hint, session)),
            GameEvent::Turned(_) => supposed(session),
            _ => None,
        };
        said.into_iter().for_each(|said| announcements.say(said));
    }
}

fn pointed_at(hint: &ClueHint, session: &ClueSession) -> Phrase {
    let mut clues = hint.chain();
    clues.extend(hint.advice.step().map(|it| it.clue));
    clues.dedup();
    let clues = clues.into_iter().map(|clue| {
        let asks = words::asks(clue, clue.square(), session);
        msg!("spoken-value", name = place(clue.square()), value = asks)
    });
    let lines = Line::all(session.board().size()).filter(|&line| hint.names(line));
    msg!("spoken-hint", what = spoken_list(clues.chain(lines.map(words::line))))
}

fn supposed(session: &ClueSession) -> Option<Phrase> {
    let lines = Line::all(session.board().size()).filter(|&line| session.is_supposed(line));
    let lines: Vec<_> = lines.map(words::line).collect();
    (!lines.is_empty()).then(|| msg!("spoken-supposed-lines", lines = spoken_list(lines)))
}

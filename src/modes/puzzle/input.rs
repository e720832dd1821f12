//! What the puzzle makes of a long press, a hint and its own keys.

use tile_model::PuzzleSession;

use super::{PuzzleScreen, game_kept::LongPressed};
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_inputs.in_set(GameSystems::ModeInput));
}

pub(super) struct Controls;

impl ModeControls for Controls {}

fn read_inputs(
    mut inputs: ResMut<Inputs>,
    mut long_presses: MessageWriter<LongPressed>,
    game: Res<Game>,
) {
    let Some(session) = game.puzzle().filter(|_| !game.is_reviewing()) else { return };
    let stones =
        || Action::Send(Intent::Start(NewGame::stones_on(session.board()), session.design()));
    for (input, meaning) in &mut inputs.0 {
        if *input == Input::LongPress && !session.is_solved() {
            long_presses.write(LongPressed(game.id()));
        }
        *meaning = Some(match input {
            Input::LongPress | Input::Letter { letter: 's', .. }
                if game.phase() == Phase::Align =>
            {
                stones()
            }
            Input::Letter { letter: 'h', .. } => hint(session),
            Input::Letter { letter: 'n', .. } => next(&game),
            _ => continue,
        });
    }
}

/// A hint, or first the warning that it unranks the game.
pub(super) fn hint(session: &PuzzleSession) -> Action {
    if session.hint_would_unrank() {
        Action::open(PuzzleScreen::HintWarning)
    } else {
        Action::Send(Intent::HINT)
    }
}

/// Another board like this one, or the journey's next.
pub(super) fn next(game: &Game) -> Action {
    match game.session().level() {
        Some(_) => Action::NextLesson,
        None => Action::Play(Intent::Start(
            NewGame::Random(game.saved().puzzle_size()),
            game.session().design(),
        )),
    }
}

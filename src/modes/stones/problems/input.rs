//! Where a problem wants a stone, the stone is always in hand: one tap places it.

use tile_model::GameId;
use tile_rules::problems::State;

use crate::{
    interaction::{input::Hand, layout::ResetView},
    modes::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let in_problem = Current(Mode::Problem);
    app.add_systems(Update, read_inputs.in_set(GameSystems::ModeInput))
        .add_systems(Update, hold_stone.in_set(GameSystems::Advice).run_if(in_state(in_problem)))
        .add_systems(Update, scroll_back.in_set(GameSystems::PhaseTransitions))
        .add_systems(OnExit(in_problem), |mut hand: ResMut<Hand>| *hand = default());
}

pub(super) struct Controls;

impl ModeControls for Controls {
    fn has_long_press(&self) -> bool {
        false
    }
}

fn read_inputs(mut inputs: ResMut<Inputs>, game: Res<Game>) {
    let Some(session) = game.problem().filter(|_| !game.is_reviewing()) else { return };
    for (input, meaning) in &mut inputs.0 {
        *meaning = Some(match *input {
            Input::Tile(_) if session.attempt().state() == State::Wrong => {
                Action::Send(Intent::UNDO)
            }
            Input::Tile(square) if game.phase() == Phase::Place => {
                Action::Send(Intent::Edit(Edit::Place(square)))
            }
            Input::Letter { letter: 'n', .. } => Action::NextLesson,
            _ => continue,
        });
    }
}

fn hold_stone(game: Res<Game>, mut hand: ResMut<Hand>) {
    hand.takes_tiles = game.phase() == Phase::Place;
}

/// A refutation may have scrolled the board, and the next try should see what the first saw.
fn scroll_back(
    game: Res<Game>,
    mut resets: MessageWriter<ResetView>,
    mut was_wrong: Local<Option<GameId>>,
) {
    let is_wrong = game.problem().is_some_and(|it| it.attempt().state() == State::Wrong);
    if std::mem::replace(&mut *was_wrong, is_wrong.then(|| game.id())) == Some(game.id())
        && !is_wrong
    {
        resets.write(ResetView);
    }
}

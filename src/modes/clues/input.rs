//! Touching a clue, locking a line, and the keys of a clue puzzle.

use tile_model::{Aid, ClueSession};

use super::{
    dealer::DealClues,
    focus::{ClueFocus, FocusAction},
    tools::{Grasp, ToolAction},
};
use crate::{interaction::input::Touching, modes::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_inputs.in_set(GameSystems::ModeInput));
}

pub(super) struct Controls;

impl ModeControls for Controls {
    /// A clue's badge, numbered by its place in the list.
    fn piece_at(
        &self,
        point: Vec2,
        game: &Game,
        _: &Layout,
        mapping: &BoardMapping,
    ) -> Option<Piece> {
        let clues = game.clues().filter(|it| !it.is_solved())?.clues();
        let clue = mapping.clue_at(point, clues, game.session().board())?;
        let number = clues.list().iter().position(|&it| it == clue)?;
        Some(Piece { number, square: None, is_carried: false })
    }

    fn has_long_press(&self) -> bool {
        false
    }

    fn hold_handle(&self, line: Line) -> Option<Intent> {
        Some(intent(Aid::Lock(line)))
    }
}

pub(super) fn intent(aid: Aid) -> Intent {
    Intent::Edit(Edit::Clues(aid))
}

fn read_inputs(
    mut inputs: ResMut<Inputs>,
    mut focus: ResMut<ClueFocus>,
    game: Res<Game>,
    grasp: Res<Grasp>,
    touching: Res<Touching>,
) {
    let Some(session) = game.clues() else { return };
    let clue_of = |piece: Piece| session.clues().list().get(piece.number).copied();
    focus.touched = touching.piece.and_then(clue_of);
    let aid = |aid| Action::Send(intent(aid));
    for (input, meaning) in &mut inputs.0 {
        *meaning = Some(match *input {
            Input::Piece(piece) if let Some(clue) = clue_of(piece) => {
                FocusAction::Toggle(clue).into()
            }
            Input::Cursor(square) => FocusAction::At(square).into(),
            Input::Back if focus.asked.is_some() => FocusAction::Clear.into(),
            Input::Back if *grasp != Grasp::Turn => ToolAction::PutDown.into(),
            Input::Line { line, is_shifted: true } => aid(Aid::Lock(line)),
            Input::Line { line, .. } if let Some(action) = grasp.action(line) => action,
            Input::Letter { letter, .. } => match letter {
                'i' => FocusAction::Next.into(),
                _ if game.is_reviewing() => continue,
                'n' => next(session),
                't' => ToolAction::ToggleTying.into(),
                'm' => aid(if session.has_mark() { Aid::Return } else { Aid::Mark }),
                'k' if session.has_mark() => aid(Aid::Keep),
                _ => continue,
            },
            _ => continue,
        });
    }
}

/// Another puzzle like this one, or the journey's next.
pub(super) fn next(session: &ClueSession) -> Action {
    match session.origin().recipe() {
        Some(recipe) => DealClues::Fresh(recipe.size, recipe.grade).into(),
        None => Action::NextLesson,
    }
}

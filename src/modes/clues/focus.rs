//! Which clue is lit.

use tile_model::{ClueHint, ClueSession};
use tile_rules::clues::Clue;

use super::tools::Grasp;
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClueFocus>().add_message::<FocusAction>().add_systems(
        Update,
        (press_buttons.in_set(GameSystems::Features), follow_game.in_set(GameSystems::Tiles)),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum FocusAction {
    /// Lights a clue, or puts it out if it is the lit one.
    Toggle(Clue),
    /// Lights the clue at the keyboard's cursor, if there is one.
    At(Square),
    Next,
    Clear,
}

impl ModeAction for FocusAction {}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct ClueFocus {
    /// The player has asked about it.
    pub asked: Option<Clue>,
    /// A finger is on it.
    pub touched: Option<Clue>,
    /// A hint points at it.
    hinted: Option<Clue>,
}

impl ClueFocus {
    pub fn chosen(&self) -> Option<Clue> {
        self.touched.or(self.asked)
    }

    pub fn lit(&self) -> Option<Clue> {
        self.chosen().or(self.hinted)
    }
}

fn press_buttons(
    mut actions: MessageReader<FocusAction>,
    mut focus: ResMut<ClueFocus>,
    game: Res<Game>,
) {
    for &action in actions.read() {
        let list = game.clues().map_or(&[][..], |session| session.clues().list());
        focus.asked = match action {
            FocusAction::Toggle(clue) => Some(clue).filter(|_| focus.asked != Some(clue)),
            FocusAction::At(square) => {
                let is_here = |clue: &Clue| clue.named_squares().contains(&square);
                list.iter().copied().filter(is_here).min_by_key(|it| matches!(it, Clue::Corner(..)))
            }
            FocusAction::Next => {
                let next =
                    list.iter().position(|&it| Some(it) == focus.asked).map_or(0, |it| it + 1);
                list.get(next).copied()
            }
            FocusAction::Clear => None,
        };
    }
}

fn follow_game(
    mut events: MessageReader<GameEvent>,
    mut focus: ResMut<ClueFocus>,
    game: Res<Game>,
    grasp: Res<Grasp>,
    mut last_hint: Local<Option<ClueHint>>,
) {
    let session = game.clues().filter(|session| !session.is_solved());
    if events.read().filter(|it| **it == GameEvent::Replaced).count() > 0 || session.is_none() {
        focus.set_if_neq(default());
    }
    if grasp.is_changed() {
        focus.asked = None;
    }
    let hint = session.and_then(ClueSession::hint);
    if hint != last_hint.as_ref() {
        *last_hint = hint.cloned();
        // A hint has something to say, which a lit clue would speak over.
        if hint.is_some() {
            *focus = default();
        }
    }
    focus.hinted = hint.and_then(|hint| Some(hint.advice.step()?.clue));
}

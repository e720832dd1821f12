//! The tools under the board of a clue puzzle.

use tile_model::{Aid, ClueOrigin};

use crate::{
    modes::{
        clues::{
            focus::{ClueFocus, FocusAction},
            input::{self, intent},
        },
        prelude::*,
    },
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    focus: Res<ClueFocus>,
    settings: Res<Settings>,
) -> Option<Element> {
    let session = game.clues().filter(|_| !game.is_temporary())?;
    let band = ui.region(ui.layout.scoreboard);
    let aid = |id, icon, label, weight, aid| {
        chip(id, icon, label, weight, Some(Action::Play(intent(aid))))
    };
    let weight = if focus.is_locking { Weight::Lit } else { Weight::Plain };
    let lock = chip(
        "lock",
        Icon::Lock,
        msg!("button-lock"),
        weight,
        Some(Action::from(FocusAction::ToggleLocking)),
    );
    let next = Some(input::next(session));
    let mut tools = match session.has_mark() {
        true => [
            lock,
            aid("return-to-mark", Icon::Undo, msg!("button-return"), Weight::Lit, Aid::Return),
            aid("drop-mark", Icon::Check, msg!("button-keep"), Weight::Plain, Aid::Keep),
        ],
        false => [
            lock,
            aid("mark", Icon::Flag, msg!("button-mark"), Weight::Plain, Aid::Mark),
            match session.origin() {
                ClueOrigin::Level(_) => {
                    chip("skip-level", Icon::Skip, msg!("button-skip"), Weight::Plain, next)
                }
                _ => chip("new", Icon::Plus, msg!("button-new"), Weight::Plain, next),
            },
        ],
    };
    if settings.left_handed {
        tools.reverse();
    }
    let tools = row().grow().gap(6.0).align(AlignItems::Stretch).with_all(tools);
    Some(band.with(tools).fitting_together())
}

//! Why the game that the player left is not on the board.

use super::questions::{ask, explanation};
use crate::{features::recovery::Recovery, view::ui::prelude::*};

pub(super) fn left_out(ui: UiContext, recovery: Res<Recovery>) -> Element {
    let content = explanation(msg!("left-out-why"))
        .with_all(recovery.outcome().map(|outcome| text(outcome, Type::Body)))
        .with_all(recovery.last_run().map(|run| text(plain(run), Type::Note)));
    let details = ("fault-details", msg!("fault-details"), share_details(&recovery));
    ask(&ui, msg!("left-out"), content, details, ("close", msg!("button-close"), Action::Back))
}

pub(super) fn share_details(recovery: &Recovery) -> Action {
    Action::Request(Request::Share(recovery.details()))
}

pub(super) fn other_copy(ui: UiContext) -> Element {
    let restart = Some(Action::Request(Request::Restart));
    let buttons = vec![button("play-here", msg!("other-copy-play-here"), Weight::Main, restart)];
    let sheet =
        dialog(&ui, msg!("other-copy"), explanation(msg!("other-copy-why")), buttons, false);
    ui.whole_window().fill(Tone::Ground).with(sheet)
}

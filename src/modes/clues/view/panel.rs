//! The tools under the board of a clue puzzle.

use tile_model::Aid;

use crate::modes::{
    clues::{
        input::intent,
        tools::{Grasp, Tool, ToolAction},
    },
    prelude::*,
};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    grasp: Res<Grasp>,
    settings: Res<Settings>,
    courses: Res<Kept<Courses>>,
) -> Option<Element> {
    let session = game.clues().filter(|_| !game.is_reviewing())?;
    let has = |tool: Tool| tool.is_offered(session, &courses);
    let aid = |id, icon, label, weight, aid| {
        chip(id, icon, label, weight, Some(Action::Play(intent(aid))))
    };
    let switch = |id, icon, label, is_on, action: ToolAction| {
        chip(id, icon, label, if is_on { Weight::Lit } else { Weight::Plain }, Some(action.into()))
    };
    let (is_locking, is_tying) = (*grasp == Grasp::Lock, matches!(*grasp, Grasp::Tie(_)));
    let is_supposing = session.has_mark();
    let tools = [
        (is_locking || has(Tool::Lock)).then(|| {
            switch("lock", Icon::Lock, msg!("button-lock"), is_locking, ToolAction::ToggleLocking)
        }),
        (is_tying || has(Tool::Tie) && !is_supposing).then(|| {
            switch("tie", Icon::Link, msg!("button-tie"), is_tying, ToolAction::ToggleTying)
        }),
        (has(Tool::WhatIf) && !is_supposing)
            .then(|| aid("mark", Icon::Flag, msg!("button-what-if"), Weight::Plain, Aid::Mark)),
        is_supposing.then(|| {
            aid("return-to-mark", Icon::Undo, msg!("button-return"), Weight::Lit, Aid::Return)
        }),
        is_supposing
            .then(|| aid("drop-mark", Icon::Check, msg!("button-keep"), Weight::Plain, Aid::Keep)),
    ];
    let mut tools: Vec<_> = tools.into_iter().flatten().map(|it| it.at_most(130.0)).collect();
    // Last, so that one press too many lands on nothing that costs a star.
    let redo = Some(Action::Play(Intent::REDO));
    tools.extend(
        session.can_redo().then(|| icon_button("redo", Icon::Redo, msg!("button-redo"), redo)),
    );
    if settings.left_handed {
        tools.reverse();
    }
    let tools = row().gap(6.0).at_least(TOUCH).centred().align(AlignItems::Stretch).with_all(tools);
    let band = ui.region(ui.layout.scoreboard).justify(JustifyContent::Center);
    Some(band.with(tools).fitting_together())
}

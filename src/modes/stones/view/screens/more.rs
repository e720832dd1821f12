//! The rules of the game on the board, and what else can be done with it.

use crate::modes::{
    prelude::*,
    stones::{StonesScreen, opponents, words},
};

pub(super) fn view(ui: UiContext, game: Res<Game>) -> Element {
    let close = vec![button("close", msg!("strings-close"), Weight::Plain, Some(Action::Back))];
    let Some(session) = game.stones() else {
        return dialog(&ui, msg!("stones-title"), column(), close, true);
    };
    let restart = session.is_touched().then_some(Action::Play(Intent::Restart));
    let redo = (opponents::of(session).is_some() && session.can_redo())
        .then(|| plain_tool("redo", Icon::Redo, msg!("button-redo"), Action::Play(Intent::REDO)));
    let tools = row().gap(6.0).at_least(56.0).align(AlignItems::Stretch).with_all(redo).with_all([
        plain_tool("restart", Icon::Anticlockwise, msg!("button-start-over"), restart),
        plain_tool(
            "new",
            Icon::Plus,
            msg!("button-new"),
            Action::Switch(StonesScreen::Ways.into()),
        ),
        plain_tool("design", Icon::Tile, msg!("button-design"), Action::Switch(Screen::Designs)),
        plain_tool("share", Icon::Share, msg!("button-share"), Action::Share(ShareAction::Game)),
    ]);
    let rules = session.rules();
    let content =
        column().with(text(words::closing(rules), Type::Note)).with(tools.fitting_together());
    dialog(&ui, words::short_rules_name(&rules.name), content, close, true)
}

//! Starts a puzzle of any size, and warns of a hint.

use crate::modes::{prelude::*, puzzle::PuzzleScreen};

const USUAL_SIZES: [(u8, u8); 4] = [(4, 4), (6, 6), (8, 10), (12, 16)];

pub(super) fn start(In(size): In<Size>, ui: UiContext, game: Res<Game>) -> Element {
    let choose = |size| Action::Switch(PuzzleScreen::Start(size).into());
    let content = column()
        .with(section(msg!("puzzle-size")))
        .with(usual_sizes(USUAL_SIZES, size, choose))
        .with(list().with_all(size_steppers(size, |size| Some(choose(size)))))
        .with(note(msg!("puzzle-ranked-size", size = words::size(Size::STANDARD))));
    let deal = Action::Play(Intent::Start(NewGame::Random(size), game.session().design()));
    page(
        &ui,
        msg!("puzzle-new"),
        content,
        vec![button("deal", msg!("puzzle-deal"), Weight::Main, Some(deal))],
    )
}

pub(super) fn hint_warning(ui: UiContext) -> Element {
    let no = ("not-now", msg!("ask-hint-no"), Action::Back);
    let yes = ("show-hint", msg!("ask-hint-yes"), Action::Play(Intent::HINT));
    ask(&ui, msg!("ask-hint"), explanation(msg!("ask-hint-why")), no, yes)
}

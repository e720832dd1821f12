//! Starts, restarts and shares puzzles, and warns of a hint.

use crate::modes::{prelude::*, puzzle::PuzzleScreen};

const USUAL_SIZES: [(u8, u8); 4] = [(4, 4), (6, 6), (8, 10), (12, 16)];

pub(super) fn start(In(size): In<Size>, ui: UiContext, game: Res<Game>) -> Element {
    let choose = |size| Action::Switch(PuzzleScreen::Start(size).into());
    let restart = game.puzzle().map(|_| {
        let detail = Some(msg!("puzzle-restart-detail"));
        item(
            "restart",
            Icon::Anticlockwise,
            msg!("puzzle-restart"),
            detail,
            Action::Play(Intent::Restart),
        )
    });
    let share = game.puzzle().and_then(|it| it.seed()).map(|_| {
        let detail = Some(msg!("puzzle-share-detail"));
        item("share", Icon::Share, msg!("button-share"), detail, Action::Share(ShareAction::Game))
    });
    let content = column()
        .with(section(msg!("puzzle-size")))
        .with(usual_sizes(USUAL_SIZES, size, choose))
        .with(list().with_all(size_steppers(size, |size| Some(choose(size)))))
        .with(note(msg!("puzzle-ranked-size", size = words::size(Size::STANDARD))))
        .with(section(msg!("puzzle-deals")))
        .with(
            list()
                .with_all(restart)
                .with_all(share)
                .with(open_link(Some(msg!("puzzle-open-detail")))),
        );
    let deal = Action::Play(Intent::Start(NewGame::Random(size), game.session().design()));
    page(
        &ui,
        msg!("puzzle-title"),
        content,
        vec![button("deal", msg!("puzzle-deal"), Weight::Main, Some(deal))],
    )
}

pub(super) fn hint_warning(ui: UiContext) -> Element {
    let no = ("not-now", msg!("ask-hint-no"), Action::Back);
    let yes = ("show-hint", msg!("ask-hint-yes"), Action::Play(Intent::HINT));
    ask(&ui, msg!("ask-hint"), explanation(msg!("ask-hint-why")), no, yes)
}

//! Starts, restarts and shares puzzles.

use bevy::prelude::*;
use tile_model::NewGame;
use tile_rules::Size;

use crate::{
    base::text::{Phrase, msg, words},
    features::{screens::Screen, share::ShareAction},
    game::{Game, Intent},
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

const USUAL_SIZES: [(u8, u8); 4] = [(4, 4), (6, 6), (8, 10), (12, 16)];

pub(super) fn view(In(size): In<Size>, ui: UiContext, game: Res<Game>) -> Element {
    let choose = |size| Action::Switch(Screen::Puzzle(size));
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

pub(super) fn usual_sizes(
    sides: [(u8, u8); 4],
    chosen: Size,
    choose: impl Fn(Size) -> Action,
) -> Element {
    let sizes = sides.into_iter().filter_map(|(columns, rows)| {
        let (size, id) = (Size::new(columns, rows).ok()?, format!("size-{columns}-×-{rows}"));
        Some(Choice {
            id,
            label: words::size(size),
            is_chosen: size == chosen,
            action: choose(size),
        })
    });
    choice(msg!("puzzle-size"), sizes)
}

pub(super) fn open_link(detail: Option<Phrase>) -> Element {
    item(
        "open-a-copied-link",
        Icon::Clipboard,
        msg!("open-link"),
        detail,
        Action::Share(ShareAction::Paste),
    )
}

/// The rules say which sizes exist, and `choose` which of those are on offer.
pub(super) fn size_steppers(size: Size, choose: impl Fn(Size) -> Option<Action>) -> [Element; 2] {
    let (columns, rows) = (size.columns(), size.rows());
    let sized = |columns, rows| choose(Size::new(columns, rows).ok()?);
    let (across, down) = (
        [sized(columns - 2, rows), sized(columns + 2, rows)],
        [sized(columns, rows - 2), sized(columns, rows + 2)],
    );
    [
        stepper("columns", (msg!("columns"), None), words::number(columns), across),
        stepper("rows", (msg!("rows"), None), words::number(rows), down),
    ]
}

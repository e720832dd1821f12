use tile_model::NewGame;
use tile_rules::Size;

use super::LIST_COLUMN;
use crate::{
    base::words,
    features::{screens::Screen, share::ShareAction},
    game::Intent,
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

const USUAL_SIZES: [(u8, u8); 4] = [(4, 4), (6, 6), (8, 10), (12, 16)];

pub(super) fn view(size: Size, ui: &UiContext) -> Element {
    let choose = |size| Action::Switch(Screen::Puzzle(size));
    let usual = USUAL_SIZES.into_iter().filter_map(|(columns, rows)| Size::new(columns, rows).ok());
    let usual: Vec<_> = usual.map(|size| (words::size(size), size)).collect();
    let this_deal = ui.game.puzzle().map(|session| {
        let share = item(
            Icon::Share,
            "Share",
            "Send this deal as a link",
            Action::Share(ShareAction::Game),
        );
        let restart = item(
            Icon::Anticlockwise,
            "Restart",
            "The same deal again, unranked",
            Action::Play(Intent::Restart),
        );
        [Some(restart), session.seed().map(|_| share)]
    });
    let paste = item(
        Icon::Clipboard,
        "Open a copied link",
        "A deal, a game or rules",
        Action::Share(ShareAction::Paste),
    );
    let content = column()
        .with(section("Size"))
        .with(choice(
            "Size",
            usual.iter().map(|(label, it)| (label.as_str(), *it == size, choose(*it))),
        ))
        .with(grid(LIST_COLUMN, 8.0).with_all(size_steppers(size, |size| Some(choose(size)))))
        .with(note(format!(
            "Leaderboards rank {}. Other sizes keep your bests.",
            words::size(Size::STANDARD)
        )))
        .with(section("Deals"))
        .with(
            grid(LIST_COLUMN, 8.0).with_all(this_deal.into_iter().flatten().flatten()).with(paste),
        );
    let deal = Intent::Start(NewGame::Random(size), ui.game.session().design());
    page(ui, "Puzzle", content, vec![button("Deal", Weight::Main, Some(Action::Play(deal)))])
}

/// The rules say which sizes exist, and `choose` which of those are on offer.
pub(super) fn size_steppers(size: Size, choose: impl Fn(Size) -> Option<Action>) -> [Element; 2] {
    let (columns, rows) = (size.columns(), size.rows());
    let sized = |columns, rows| choose(Size::new(columns, rows).ok()?);
    [
        stepper(
            "Columns",
            columns.to_string(),
            [sized(columns - 2, rows), sized(columns + 2, rows)],
        ),
        stepper("Rows", rows.to_string(), [sized(columns, rows - 2), sized(columns, rows + 2)]),
    ]
}

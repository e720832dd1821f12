//! What the screens that start a game have in common.

use tile_rules::Size;

use crate::{features::share::ShareAction, view::ui::prelude::*};

/// The side of the picture of a [`way`].
pub(crate) const WAY_PICTURE: f32 = 64.0;

/// For the button at the end of a [`way`].
pub(crate) fn at_end(button: Element) -> Element {
    button.style(|node| node.margin.right = px(10))
}

/// Restart, Share and Design, for the puzzle on the board.
pub(crate) fn this_puzzle(restart: Phrase, share: Option<Phrase>) -> Vec<Element> {
    let (again, send) = (Action::Play(Intent::Restart), Action::Share(ShareAction::Game));
    let restart =
        item("restart", Icon::Anticlockwise, msg!("puzzle-restart"), Some(restart), again);
    let share = share.map(|it| item("share", Icon::Share, msg!("button-share"), Some(it), send));
    let design =
        item("design", Icon::Tile, msg!("button-design"), None, Action::Open(Screen::Designs));
    [restart].into_iter().chain(share).chain([design]).collect()
}

pub(crate) fn usual_sizes(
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

pub(crate) fn open_link(detail: Option<Phrase>) -> Element {
    item(
        "open-a-copied-link",
        Icon::Clipboard,
        msg!("open-link"),
        detail,
        Action::Share(ShareAction::Paste),
    )
}

/// The rules say which sizes exist, and `choose` which of those are on offer.
pub(crate) fn size_steppers(size: Size, choose: impl Fn(Size) -> Option<Action>) -> [Element; 2] {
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

use super::LIST_COLUMN;
use crate::{
    features::{lessons::Topic, screens::Screen},
    interaction::action::Action,
    view::{
        art::Icon,
        ui::{UiContext, element::Element, widgets::*},
    },
};

const GESTURES: [(&str, &str); 5] = [
    ("Tap", "Turn a tile clockwise"),
    ("Double-tap", "Turn it anticlockwise"),
    ("Hold", "Next design; or stones, once all edges match"),
    ("Drag", "Scroll the board, which has no end"),
    ("Pinch", "Zoom"),
];

const KEYS: [(&str, &str); 7] = [
    ("Arrows", "Move the cursor"),
    ("Space", "Turn; with Shift, anticlockwise"),
    ("Z, Y, H", "Undo, redo, hint"),
    ("N, D, S", "New board, next design, stones"),
    ("B, W", "Take a black or white stone"),
    ("M, T", "Move or trash a stone"),
    ("Tab, Esc", "Buttons, menu"),
];

pub(super) fn view(ui: &UiContext) -> Element {
    let design_help = Action::Open(Screen::DesignHelp(ui.game.session().design()));
    let lessons = grid(LIST_COLUMN, 8.0)
        .with(item(Icon::Grid, "Learn the puzzle", "Six moves", Action::Learn(Topic::Puzzle)))
        .with(item(Icon::Stones, "Learn stones", "Three moves", Action::Learn(Topic::Stones)))
        .with(item(Icon::Tile, "What must meet", "On each design", design_help));
    let content = column()
        .with(lessons)
        .with(section("Touch"))
        .with(table(&GESTURES))
        .with(section("Keys"))
        .with(table(&KEYS));
    page(ui, "How to play", content, Vec::new())
}

fn table(lines: &[(&str, &str)]) -> Element {
    card(column().gap(8.0).pad(14.0, 12.0)).with_all(lines.iter().map(|&(what, does)| {
        let what = row()
            .style(|node| node.width = bevy::ui::px(112))
            .with(text(what, Type::Strong).one_line());
        row().gap(6.0).with(what).with(column().grow().with(text(does, Type::Note)))
    }))
}

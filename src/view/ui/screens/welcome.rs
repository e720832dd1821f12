//! The first launch's one question, over the random board.

use tile_model::Course;
use tile_rules::Design;

use super::home::pattern;
use crate::view::{
    art::{Example, Position},
    ui::prelude::*,
};

pub(super) fn view(ui: UiContext) -> Element {
    let side = if ui.has_large_text() || !ui.layout.roomy { 44.0 } else { 60.0 };
    let choice = |id, course: Course, position: Position, name, detail| {
        let picture = picture(Picture::Position(position.into()), side);
        let first = course.lessons().next().map_or(Action::Back, Action::Lesson);
        way(id, picture, name, detail, first)
    };
    let puzzle = (msg!("puzzle-title"), msg!("menu-puzzle-detail"));
    let stones = (msg!("menu-stones"), msg!("menu-stones-detail"));
    let choices = column()
        .with(choice("puzzle", Course::Journey, pattern(Design::Wavy, 4, 3), puzzle.0, puzzle.1))
        .with(choice(
            "stones",
            Course::Stones,
            Example::BlackArranges.position(),
            stones.0,
            stones.1,
        ));
    let skip = button("skip", msg!("welcome-skip"), Weight::Plain, Some(Action::Back));
    dialog(&ui, msg!("welcome"), choices, vec![skip], false)
}

//! Behind the first door: the journey, a new puzzle of either kind, and the one on the board.

use tile_model::{Course, Courses};

use super::{
    games::{Modes, resume_rows},
    map::course_row,
    starting::open_link,
};
use crate::{features::records::Kept, view::ui::prelude::*};

pub(super) fn view(
    In([new, this]): In<[Vec<Element>; 2]>,
    ui: UiContext,
    game: Res<Game>,
    courses: Res<Kept<Courses>>,
    modes: Res<Modes>,
) -> Element {
    let journey = course_row("play-level", Course::Journey, &courses, &game);
    let content = column()
        .with(list().with(journey).with_all(new))
        .with(list().with_all(resume_rows(&game, &modes, |it| it.stones.is_none())))
        .with_all((!this.is_empty()).then(|| section(msg!("puzzle-this"))))
        .with(list().with_all(this).with(open_link(Some(msg!("puzzle-open-detail")))));
    page_with(&ui, msg!("puzzle-title"), help_button(Course::Journey), content, Vec::new())
}

//! What to know before one of the course's real games. It says only what their rules say.

use tile_model::{Courses, Lesson, Practice};
use tile_rules::MaskShape;

use super::help::rule_card;
use crate::{
    features::records::Kept,
    view::{art::Example, ui::prelude::*},
};

pub(super) fn view(
    In(practice): In<Practice>,
    ui: UiContext,
    game: Res<Game>,
    courses: Res<Kept<Courses>>,
) -> Element {
    let (rules, lesson) = (practice.rules(), Lesson::Game(practice));
    let tiles = if rules.mask_shape == MaskShape::Eight { 8_u8 } else { 4 };
    let closes =
        msg!("practice-closes", tiles = tiles, turns = rules.mask_turns, free = rules.free_at);
    let closes = rule_card(&[], msg!("practice-closes-title"), closes);
    let cards = match practice {
        Practice::FirstGame => [
            rule_card(&[Example::BlackArranges], msg!("practice-aim-title"), msg!("practice-aim")),
            closes,
        ],
        Practice::ClosedTiles => [
            closes,
            rule_card(&[Example::Diagonal], msg!("practice-gaps-title"), msg!("practice-gaps")),
        ],
    };
    let skip = courses.next_after(lesson).map_or(Action::Back, Action::Lesson);
    let play = Action::Play(Intent::Start(lesson.into(), game.own_session().design()));
    let buttons = vec![
        button("skip-level", msg!("button-skip"), Weight::Plain, Some(skip)),
        button("play", msg!("button-play"), Weight::Main, Some(play)),
    ];
    page(&ui, name(practice), column().with(list().with_all(cards)), buttons)
}

pub(super) fn name(practice: Practice) -> Phrase {
    match practice {
        Practice::FirstGame => msg!("practice-first"),
        Practice::ClosedTiles => msg!("practice-closed"),
    }
}

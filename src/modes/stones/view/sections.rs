//! What stones add to the home, the help and the statistics.

use tile_model::StonesSetup;

use crate::{
    modes::{
        prelude::*,
        stones::{StonesScreen, online::Matches, words},
    },
    view::ui::screens::{
        games::{Modes, resume_rows},
        map::course_row,
    },
};

pub(super) fn view(at: Section, world: &mut World) -> Vec<Element> {
    match at {
        Section::Door => vec![build(world, door)],
        Section::Help(Course::Stones) => vec![build(world, rules)],
        Section::Statistics => {
            vec![section(msg!("menu-stones")), build(world, super::results::view)]
        }
        Section::Today | Section::NewPuzzle | Section::ThisPuzzle => Vec::new(),
        Section::Day(_) | Section::Help(Course::Journey) => Vec::new(),
    }
}

fn door(
    ui: UiContext,
    courses: Res<Kept<Courses>>,
    game: Res<Game>,
    matches: Option<Res<Matches>>,
) -> Element {
    let due = matches.map(|it| it.due()).filter(|&due| due > 0);
    let door = Door {
        id: "stones",
        course: Course::Stones,
        position: Example::BlackArranges.position(),
        name: msg!("menu-stones"),
        detail: msg!("menu-stones-detail"),
        news: due.map(|due| msg!("menu-online-due", matches = due)),
        action: Action::open(StonesScreen::Ways),
    };
    door.view(&ui, &courses, game.saved())
}

pub(super) fn learn(courses: Res<Kept<Courses>>, game: Res<Game>) -> Element {
    course_row("learn-stones", Course::Stones, &courses, &game)
}

pub(super) fn resume(game: Res<Game>, modes: Res<Modes>) -> Vec<Element> {
    resume_rows(&game, &modes, |it| it.stones.is_some())
}

fn rules(game: Res<Game>, setup: Res<Kept<StonesSetup>>) -> Element {
    let closing = words::closing(game.stones().map_or(&setup.rules, |it| it.rules()));
    let arranged = [Example::BlackArranges, Example::WhiteArranges];
    list().with_all([
        rule_card(
            &[Example::Placing],
            msg!("rule-place"),
            msg!("rule-place-text", closing = closing),
        ),
        rule_card(&[Example::Strings], msg!("rule-link"), msg!("rule-link-text")),
        rule_card(&arranged, msg!("rule-arrange"), msg!("rule-arrange-text")),
    ])
}

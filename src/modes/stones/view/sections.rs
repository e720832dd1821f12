//! What stones add to the home, the help and the statistics.

use tile_model::{Against, Record, Results};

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
        Section::Help(Course::Stones) => vec![rules()],
        Section::Statistics => vec![section(msg!("menu-stones")), build(world, results)],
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
        action: Action::open(StonesScreen::Setup),
    };
    door.view(&ui, &courses, game.saved())
}

pub(super) fn learn(courses: Res<Kept<Courses>>, game: Res<Game>) -> Element {
    course_row("learn-stones", Course::Stones, &courses, &game)
}

pub(super) fn resume(game: Res<Game>, modes: Res<Modes>) -> Vec<Element> {
    resume_rows(&game, &modes, |it| it.stones.is_some())
}

fn rules() -> Element {
    let arranged = [Example::BlackArranges, Example::WhiteArranges];
    list().with_all([
        rule_card(&[Example::Placing], msg!("rule-place"), msg!("rule-place-text")),
        rule_card(&[Example::Strings], msg!("rule-link"), msg!("rule-link-text")),
        rule_card(&arranged, msg!("rule-arrange"), msg!("rule-arrange-text")),
    ])
}

fn results(results: Res<Kept<Results>>) -> Element {
    let mut records: Vec<_> = results.records.iter().collect();
    records.sort_by_key(|it| &it.against);
    let line = |record: &Record| {
        let [wins, losses, draws] =
            [&record.wins, &record.losses, &record.draws].map(|it| it.total());
        let counts = msg!("statistics-record", wins = wins, losses = losses, draws = draws);
        let (name, counts) = match &record.against {
            &Against::Computer(level) => {
                (msg!("header-computer", level = words::level(level)), counts)
            }
            Against::Person(name) => (words::player(name), counts),
            Against::Friend => (
                msg!("games-friend"),
                msg!("statistics-sides", black = wins, white = losses, draws = draws),
            ),
        };
        card(column().pad(12.0, 8.0)).with(text(name, Type::Strong)).with(text(counts, Type::Note))
    };
    if records.is_empty() {
        note(msg!("statistics-no-stones"))
    } else {
        list().with_all(records.into_iter().map(line))
    }
}

//! What the puzzle adds to the menu, the calendar, the help and the statistics.

use tile_model::{Statistics, Tally};

use crate::{
    modes::{
        prelude::*,
        puzzle::{PuzzleScreen, lesson::LESSON},
    },
    view::{
        art::Sample,
        ui::screens::{
            calendar::puzzle_row,
            menu::ways::{design_of, pattern},
        },
    },
};

pub(super) fn view(at: Section, world: &mut World) -> Vec<Element> {
    match at {
        Section::DailyWays => vec![build(world, daily_way)],
        Section::PuzzleWays => vec![build(world, way)],
        Section::WaysWithOthers => Vec::new(),
        Section::Day(day) => vec![build_with(world, day_row, day)],
        Section::Lessons => {
            let (title, detail) = (msg!("learn-puzzle"), Some(msg!("learn-puzzle-detail")));
            vec![item("learn-the-puzzle", Icon::Grid, title, detail, Action::Learn(&LESSON))]
        }
        Section::Help => vec![section(msg!("puzzle-title")), rules()],
        Section::Statistics => vec![section(msg!("statistics-bests")), build(world, bests)],
    }
}

fn daily_way(ui: UiContext, calendar: Calendar) -> Element {
    let today = calendar.today();
    let (picture, words) =
        (pattern(design_of(today), today), [msg!("menu-daily"), words::date(today)]);
    Way::daily("daily-deal", Mode::Puzzle, picture, words, &calendar).card(&ui)
}

fn way(ui: UiContext, game: Res<Game>) -> Element {
    let open = Action::open(PuzzleScreen::Start(game.saved().puzzle_size()));
    let words = [msg!("puzzle-title"), msg!("menu-puzzle-detail")];
    Way::to("puzzle", open, Example::Puzzle.position(), words).card(&ui)
}

fn day_row(In(day): In<u32>, calendar: Calendar) -> Element {
    let words = [msg!("menu-daily"), words::size(Size::STANDARD)];
    puzzle_row("open-deal", Mode::Puzzle, day, words, &calendar)
}

fn rules() -> Element {
    list().with_all([
        rule_card(&[Example::Red], msg!("rule-match"), msg!("rule-match-text")),
        rule_card(&[Example::Yellow, Example::Solved], msg!("rule-align"), msg!("rule-align-text")),
    ])
}

fn bests(statistics: Res<Kept<Statistics>>) -> Element {
    match statistics.tallies.is_empty() {
        true => note(msg!("statistics-empty")),
        false => list().with_all(statistics.tallies.iter().map(line)),
    }
}

fn line(tally: &Tally) -> Element {
    let count =
        msg!("statistics-tally", size = words::size(tally.size), solved = tally.solved.total());
    let what = column()
        .grow()
        .with(text(words::design(tally.design), Type::Strong))
        .with(text(count, Type::Note));
    let time = tally.best_millis.map_or(msg!("statistics-unranked"), words::time);
    let best = column()
        .align(AlignItems::End)
        .with(text(tally.best_score.map_or(plain("–"), words::number), Type::Heading).one_line())
        .with(text(time, Type::Note).one_line());
    let preview = picture(Picture::Sample(tally.design, Sample::Matched), 48.0).round(8.0);
    card(row().gap(12.0).pad(12.0, 8.0)).with(preview).with(what).with(best)
}

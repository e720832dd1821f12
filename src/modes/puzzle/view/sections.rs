//! What the puzzle adds to the home, the calendar, the help and the statistics.

use tile_model::{Statistics, Tally};

use crate::{
    modes::{prelude::*, puzzle::PuzzleScreen},
    view::art::Sample,
};

pub(super) fn view(at: Section, world: &mut World) -> Vec<Element> {
    match at {
        Section::Today => vec![build(world, today)],
        Section::Door => vec![build(world, door)],
        Section::NewPuzzle => vec![build(world, new_deal)],
        Section::ThisPuzzle => build(world, this_deal),
        Section::Day(day) => vec![build_with(world, day_row, day)],
        Section::Help(Course::Journey) => vec![section(msg!("puzzle-title")), rules()],
        Section::Help(Course::Stones) => Vec::new(),
        Section::Statistics => vec![section(msg!("statistics-bests")), build(world, bests)],
    }
}

fn today(ui: UiContext, calendar: Calendar) -> Element {
    let position = home::pattern(Design::Basic, 4, !calendar.today());
    home::daily(&ui, &calendar, ("daily-deal", Mode::Puzzle), position, msg!("puzzle-title"))
}

fn door(ui: UiContext, courses: Res<Kept<Courses>>, game: Res<Game>) -> Element {
    let door = Door {
        id: "puzzle",
        course: Course::Journey,
        position: home::pattern(Design::Wavy, 6, 3),
        name: msg!("puzzle-title"),
        detail: msg!("menu-puzzle-detail"),
        news: None,
        action: Action::Open(Screen::Puzzles),
    };
    door.view(&ui, &courses, game.saved())
}

fn new_deal(game: Res<Game>) -> Element {
    let (size, design) = (game.saved().puzzle_size(), game.session().design());
    let deal = Action::Play(Intent::Start(NewGame::Random(size), design));
    let preview = picture(Picture::Position(home::pattern(design, 4, 1).into()), WAY_PICTURE);
    let choose = Action::open(PuzzleScreen::Start(size));
    way("deal", preview, msg!("puzzle-new"), words::size(size), deal).with(at_end(round_button(
        "deal-options",
        Icon::Sliders,
        msg!("puzzle-size"),
        choose,
    )))
}

fn this_deal(game: Res<Game>) -> Vec<Element> {
    let Some(session) = game.puzzle() else { return Vec::new() };
    let has_link = session.seed().is_some() || session.level().is_some();
    this_puzzle(msg!("puzzle-restart-detail"), has_link.then(|| msg!("puzzle-share-detail")))
}

fn day_row(In(day): In<u32>, calendar: Calendar) -> Element {
    let words = [msg!("puzzle-title"), words::size(Size::STANDARD)];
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

//! What clue puzzles add to the home, the calendar, the help and the statistics.

use tile_model::{ClueOrigin, ClueTimes, Times};
use tile_rules::clues::{Grade, Recipe};

use crate::modes::{
    clues::{CluesScreen, dealer::DealClues, words},
    prelude::*,
};

pub(super) fn view(at: Section, world: &mut World) -> Vec<Element> {
    match at {
        Section::Today => vec![build(world, today)],
        Section::NewPuzzle => vec![build(world, new_puzzle)],
        Section::ThisPuzzle if world.resource::<Game>().clues().is_some() => {
            this_puzzle(msg!("clues-restart-detail"), Some(msg!("clues-share-detail")))
        }
        Section::Day(day) => vec![build_with(world, day_row, day)],
        Section::Help(Course::Journey) => vec![section(msg!("clues-title")), rules()],
        Section::Statistics => vec![section(msg!("clues-title")), build(world, times)],
        Section::Door | Section::ThisPuzzle | Section::Help(Course::Stones) => Vec::new(),
    }
}

fn today(ui: UiContext, calendar: Calendar) -> Element {
    let (mode, position) = (("daily-clues", Mode::Clues), Example::Clues.position());
    home::daily(&ui, &calendar, mode, position, msg!("clues-title"))
}

fn new_puzzle(game: Res<Game>) -> Element {
    let chosen @ CluesScreen(size, grade) = usual(&game);
    let preview = picture(Picture::Position(Example::Clues.position().into()), WAY_PICTURE);
    let detail = msg!("clues-recipe", grade = words::grade(grade), size = words::size(size));
    let options = round_button("clues", Icon::Sliders, msg!("clues-options"), Action::open(chosen));
    way("deal-clues", preview, msg!("clues-new"), detail, DealClues::Fresh(size, grade).into())
        .with(at_end(options))
}

/// As the player last chose it.
fn usual(game: &Game) -> CluesScreen {
    let chosen = game.saved().summaries().find_map(|it| match it.clue_origin()? {
        ClueOrigin::Seed(recipe) => Some(CluesScreen(recipe.size, recipe.grade)),
        ClueOrigin::Daily(_) | ClueOrigin::Level(_) => None,
    });
    chosen.unwrap_or(CluesScreen(Size::new(6, 6).unwrap_or_default(), Grade::Easy))
}

fn day_row(In(day): In<u32>, calendar: Calendar) -> Element {
    let words = [msg!("clues-title"), words::recipe(Recipe::daily(day))];
    puzzle_row("open-clues", Mode::Clues, day, words, &calendar)
}

fn rules() -> Element {
    list().with_all([
        rule_card(&[Example::Twins], msg!("rule-twins"), msg!("rule-twins-text")),
        rule_card(&[Example::Corner], msg!("rule-corner"), msg!("rule-corner-text")),
        rule_card(&[Example::Loop], msg!("rule-loop"), msg!("rule-loop-text")),
        rule_card(&[], msg!("rule-what-if"), msg!("rule-what-if-text")),
    ])
}

fn times(times: Res<Kept<ClueTimes>>) -> Element {
    match times.all.is_empty() {
        true => note(msg!("statistics-no-clues")),
        false => list().with_all(times.all.iter().map(progress)),
    }
}

fn progress(times: &Times) -> Element {
    let name =
        msg!("clues-recipe", grade = words::grade(times.grade), size = words::size(times.size));
    let time = |name, millis: Option<u64>| {
        figure(name, millis.map_or(plain("–"), words::time), Type::Heading)
    };
    let figures = row()
        .with(figure(msg!("statistics-solved"), words::number(times.solved.total()), Type::Heading))
        .with(time(msg!("statistics-best"), times.best_millis))
        .with(time(msg!("statistics-average"), times.average_millis()));
    let recent = times.recent_millis();
    card(column().gap(8.0).pad(12.0, 10.0))
        .with(text(name, Type::Strong))
        .with(figures.wrapping())
        .with_all((recent.len() > 1).then(|| chart(&recent, times.best_millis)))
}

/// A bar for each recent time, so that progress slopes down.
fn chart(recent: &[u64], best: Option<u64>) -> Element {
    const HEIGHT: f32 = 44.0;
    let longest = recent.iter().copied().max().unwrap_or(0).max(1) as f32;
    let bars = recent.iter().map(|&millis| {
        let tone = if Some(millis) == best { Tone::Accent } else { Tone::Handle };
        row()
            .grow()
            .at_most(22.0)
            .at_least((HEIGHT * millis as f32 / longest).max(3.0))
            .round(3.0)
            .fill(tone)
    });
    column()
        .gap(2.0)
        .with(row().gap(3.0).align(AlignItems::End).with_all(bars))
        .with(text(msg!("statistics-chart"), Type::Caption))
}

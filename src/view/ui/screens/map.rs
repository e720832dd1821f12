//! The map of a course: its chapters, and in the open one each lesson with its pattern and stars.

use tile_model::{Course, Courses, Lesson, Practice};
use tile_rules::{journey, problems};

use super::{
    practice,
    starting::{WAY_PICTURE, at_end},
};
use crate::{
    features::records::Kept,
    view::{
        art::{Example, Position},
        ui::prelude::*,
    },
};

/// The page's own, between its chapters.
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
const PER_ROW: f32 = 5.0;

/// The one that was asked for, or else the one to go on with.
pub(in crate::view::ui) fn open_chapter(asked: Option<usize>, next: Option<Lesson>) -> usize {
    asked.or_else(|| Some(next?.place()?.chapter)).unwrap_or(0)
}

/// In logical pixels. The chapter before shows too.
pub(in crate::view::ui) fn opening_scroll(chapter: usize, layout: &Layout) -> f32 {
    chapter.saturating_sub(1) as f32 * (heading_height(layout) + 2.0 + GAP) * layout.scale
}

fn heading_height(layout: &Layout) -> f32 {
    (18.0 + 42.0 * layout.text_scale).round()
}

pub(super) fn view(
    In((course, asked)): In<(Course, Option<usize>)>,
    ui: UiContext,
    courses: Res<Kept<Courses>>,
    game: Res<Game>,
) -> Element {
    let next = courses.next(course, game.saved());
    let open = open_chapter(asked, next);
    let room = page_width(&ui) - 30.0 - 2.0 * PADDING;
    let side = ((room - (PER_ROW - 1.0) * GAP) / PER_ROW).floor().clamp(TOUCH, 76.0);
    let chapters = course.chapters().iter().enumerate().map(|(index, chapter)| {
        let stops = (1..)
            .zip(&chapter.lessons)
            .map(|(place, &lesson)| stop(lesson, place, &courses, next == Some(lesson), side));
        let stops = (index == open).then(|| {
            let grid = row().gap(GAP).align(AlignItems::Start).with_all(stops);
            grid.style(|node| {
                node.flex_wrap = FlexWrap::Wrap;
                node.padding = UiRect { top: px(0), ..UiRect::all(px(PADDING)) };
            })
        });
        card(column()).with(heading(&ui, course, index, &courses, index == open)).with_all(stops)
    });
    let play = next.map(|lesson| {
        let label = msg!("journey-play", lesson = name(lesson));
        button("play-level", label, Weight::Main, Some(Action::Lesson(lesson)))
    });
    let content = column().with_all(chapters).with(note(msg!("journey-open")));
    page(&ui, title(course), content, Vec::from_iter(play))
}

fn title(course: Course) -> Phrase {
    match course {
        Course::Journey => msg!("journey-title"),
        Course::Stones => msg!("course-title"),
    }
}

pub(super) fn name(lesson: Lesson) -> Phrase {
    if let Lesson::Game(game) = lesson { practice::name(game) } else { words::lesson(lesson) }
}

fn heading(
    ui: &UiContext,
    course: Course,
    index: usize,
    courses: &Courses,
    is_open: bool,
) -> Element {
    let lessons = &course.chapters()[index].lessons;
    let done = lessons.iter().filter(|&&it| courses.is_done(it)).count();
    let (name, progress) = (words::chapter(course, index), words::part_of(done, lessons.len()));
    let spoken = msg!("spoken-value", name = name.clone(), value = progress.clone());
    let words = column().grow().with(text(name, Type::Heading).one_line());
    let mark = match done == lessons.len() {
        true => Some(icon(Icon::Check).tone(Tone::Accent)),
        false => (!is_open).then(|| icon(Icon::Forward).tone(Tone::Muted)),
    };
    let look = row().gap(GAP).pad(PADDING + 4.0, 0.0).round(13.0);
    let look = look.style(|node| node.height = px(heading_height(&ui.layout)));
    let open = Action::Switch(Screen::Map(course, Some(index)));
    (look.with(words.with(text(progress, Type::Note).one_line())).with_all(mark).fitting())
        .button(format!("chapter-{}", index + 1), spoken, Some(open))
        .meaning(Meaning::Choice(is_open))
}

fn stop(lesson: Lesson, place: usize, courses: &Courses, is_next: bool, side: f32) -> Element {
    let tile = row().centred().sized(side, side).round(12.0);
    let (fill, ink) =
        if is_next { (Tone::Accent, Tone::OnAccent) } else { (Tone::Ground, Tone::Muted) };
    let tile = match lesson {
        _ if courses.is_done(lesson) => tile.with(preview(lesson, true, side - 2.0)),
        Lesson::Game(_) => tile.fill(fill).with(icon(Icon::Stones).tone(ink)),
        _ => {
            let figure = text(words::number(place), Type::Heading).tone(ink).one_line();
            tile.fill(fill).with(figure).fitting()
        }
    };
    let earned = courses.stars(lesson);
    let under = row().at_least(16.0).centred().with_all(earned.map(|it| stars(it, 12.0)));
    let label = match earned {
        Some(it) => {
            msg!("spoken-value", name = name(lesson), value = msg!("stars", count = it.count()))
        }
        None => name(lesson),
    };
    let id = match lesson {
        Lesson::Level(number) => format!("level-{number}"),
        Lesson::Problem(number) => format!("problem-{number}"),
        Lesson::Game(Practice::FirstGame) => "first-game".into(),
        Lesson::Game(Practice::ClosedTiles) => "closed-tiles".into(),
    };
    column().round(12.0).with(tile).with(under).button(id, label, Some(Action::Lesson(lesson)))
}

/// At its start, unless it is solved.
pub(super) fn preview(lesson: Lesson, is_solved: bool, side: f32) -> Element {
    let found = match lesson {
        Lesson::Level(number) => journey::level(number).map(|it| {
            Position::clean(it.design, if is_solved { &it.solution } else { &it.board }.clone())
        }),
        Lesson::Problem(number) => problems::problem(number).map(|it| Position {
            stones: Some(it.stones.clone()),
            ..Position::clean(default(), it.board.clone())
        }),
        Lesson::Game(_) => None,
    };
    picture(
        Picture::Position(found.unwrap_or_else(|| Example::BlackArranges.position()).into()),
        side,
    )
}

/// A row that goes on with a course, with a button for its map.
pub(crate) fn course_row(id: &str, course: Course, courses: &Courses, game: &Game) -> Element {
    let (next, map) = (courses.next(course, game.saved()), Screen::Map(course, None));
    let shown = next.or(course.lessons().last()).map(|it| preview(it, next.is_none(), WAY_PICTURE));
    let detail = next.map_or(msg!("menu-journey-done"), name);
    let go_on = next.map_or(Action::Open(map.clone()), Action::Lesson);
    let map = round_button(map.form().name, Icon::Map, msg!("button-map"), Action::Open(map));
    way(id, shown.unwrap_or_default(), title(course), detail, go_on).with(at_end(map))
}

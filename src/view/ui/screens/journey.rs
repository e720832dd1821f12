//! The map of the journey: a winding path, on which each solved level shows its pattern.

use tile_rules::journey::{self, JourneyLevel};

use crate::{
    features::journey::Journey,
    view::{art::Position, ui::prelude::*},
};

const PER_ROW: usize = 5;
/// The page's own, between its chapters.
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
/// The length of the path from one row down to the next.
const BEND: f32 = 14.0;
const WIDEST: f32 = 440.0;

/// Every height is worked out here, so that only the chapters in view need be built.
struct Measures {
    level: f32,
    heading: f32,
}

struct Chapter {
    first: u16,
    levels: &'static [JourneyLevel],
    top: f32,
    height: f32,
}

impl Measures {
    fn new(layout: &Layout) -> Self {
        let width = (layout.safe.width() / layout.scale - 28.0).min(WIDEST) - 2.0 * PADDING;
        let level = ((width - 40.0) / PER_ROW as f32).floor().clamp(30.0, 68.0);
        Self { level, heading: (12.0 + 22.0 * layout.text_scale).round() }
    }

    fn chapters(&self) -> impl Iterator<Item = Chapter> {
        let runs = journey::levels().chunk_by(|a, b| a.chapter == b.chapter);
        runs.scan((1, 0.0), |(first, top), levels| {
            let rows = levels.len().div_ceil(PER_ROW) as f32;
            let height = 2.0 * PADDING + 4.0 + self.heading + rows * (self.level + BEND) - BEND;
            let chapter = Chapter { first: *first, levels, top: *top, height };
            (*first, *top) = (*first + levels.len() as u16, *top + height + GAP);
            Some(chapter)
        })
    }
}

/// In logical pixels. The chapter before shows too, if there is room.
pub(in crate::view::ui) fn opening_scroll(next: Option<u16>, layout: &Layout) -> f32 {
    let measures = Measures::new(layout);
    let chapter = measures.chapters().take_while(|it| Some(it.first) <= next).last();
    chapter.map_or(0.0, |it| it.top * layout.scale - layout.safe.height() / 5.0).max(0.0)
}

pub(super) fn view(ui: UiContext, journey: Res<Journey>, game: Res<Game>) -> Element {
    let (measures, next) = (Measures::new(ui.layout.as_ref()), journey.next(&game));
    let (top, height) =
        (ui.scroll.offset / ui.layout.scale, ui.layout.safe.height() / ui.layout.scale);
    let chapters = measures.chapters().map(|chapter| {
        // One chapter more at each end, for the keys to move on to.
        let is_near =
            chapter.top + 2.0 * chapter.height > top && chapter.top - chapter.height < top + height;
        let look =
            if is_near { chapter_card(&chapter, &measures, &journey, next) } else { column() };
        look.style(|node| node.height = px(chapter.height))
    });
    let path = column().gap(GAP).grow().at_most(WIDEST).with_all(chapters);
    let play = next.map(|level| {
        button(
            "play-level",
            msg!("journey-play", number = level),
            Weight::Main,
            Some(Action::Level(level)),
        )
    });
    let content = column()
        .with(row().justify(JustifyContent::Center).with(path))
        .with(note(msg!("journey-open")));
    page(&ui, msg!("journey-title"), content, Vec::from_iter(play))
}

fn chapter_card(
    chapter: &Chapter,
    measures: &Measures,
    journey: &Journey,
    next: Option<u16>,
) -> Element {
    let numbered: Vec<_> = (chapter.first..).zip(chapter.levels).collect();
    let solved = numbered.iter().filter(|(number, _)| journey.has_solved(*number)).count();
    let heading = row()
        .gap(8.0)
        .justify(JustifyContent::SpaceBetween)
        .style(|node| node.height = px(measures.heading))
        .with(
            text(words::chapter(&chapter.levels[0]), Type::Heading)
                .meaning(Meaning::Heading)
                .one_line(),
        )
        .with(
            text(msg!("journey-progress", solved = solved, levels = numbered.len()), Type::Caption)
                .one_line(),
        );
    // The path into a level is lit once the one before it is solved.
    let path =
        |to: u16| row().fill(if journey.has_solved(to - 1) { Tone::Accent } else { Tone::Line });
    let rows = numbered.chunks(PER_ROW).enumerate().flat_map(|(index, levels)| {
        let way = if index % 2 == 0 { FlexDirection::Row } else { FlexDirection::RowReverse };
        let winding = || row().style(|node| node.flex_direction = way);
        let bend = path(levels[0].0).sized(4.0, BEND);
        let bend = winding().pad(measures.level / 2.0 - 2.0, 0.0).with(bend);
        let stops = levels.iter().enumerate().flat_map(|(place, &(number, level))| {
            let link = (place > 0).then(|| path(number).grow().at_least(4.0));
            let state = (journey.has_solved(number), next == Some(number));
            link.into_iter().chain([stop(number, level, state, measures.level)])
        });
        (index > 0).then_some(bend).into_iter().chain([winding().with_all(stops)])
    });
    card(column().pad(PADDING, PADDING - 4.0)).with(heading.fitting()).with_all(rows)
}

fn stop(
    number: u16,
    level: &JourneyLevel,
    (is_solved, is_next): (bool, bool),
    side: f32,
) -> Element {
    let look = row().centred().sized(side, side).round(12.0);
    let look = if is_solved {
        let pattern = Position::clean(level.design, level.solution.clone());
        look.fill(Tone::AccentWash).with(picture(Picture::Position(pattern.into()), side - 2.0))
    } else {
        let (fill, ink) =
            if is_next { (Tone::Accent, Tone::OnAccent) } else { (Tone::Ground, Tone::Muted) };
        // A level that teaches is round.
        let look = look.round(if level.teaches.is_some() { side } else { 12.0 });
        let figure = text(words::number(number), Type::Heading).tone(ink).one_line();
        look.fill(fill).border(2.0, if is_next { fill } else { Tone::Line }).with(figure).fitting()
    };
    let label = msg!("journey-spoken-level", number = number, solved = is_solved);
    look.button(format!("level-{number}"), label, Some(Action::Level(number)))
}

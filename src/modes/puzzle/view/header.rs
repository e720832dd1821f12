//! What the player is doing, and the figures, above the board.

use tile_model::{Origin, PuzzleSession};
use tile_rules::journey;

use crate::{modes::prelude::*, view::ui::hud::clock::ClockOpacity};

pub(super) fn view(
    ui: UiContext,
    game: Res<Game>,
    today: Res<Today>,
    clock: Res<ClockOpacity>,
) -> Option<Element> {
    let session = game.puzzle()?;
    let style = if ui.layout.roomy { Type::Heading } else { Type::Strong };
    // A level is not against the clock.
    let clock = if session.level().is_some() { 0.0 } else { clock.0 };
    let figures = has_reached("majority", session).then(|| figures(session, clock, style));
    let header = ui.region(ui.layout.header).justify(JustifyContent::SpaceBetween);
    Some(header.with(title(session, &game, *today).row(&ui)).with_all(figures).fitting())
}

/// Only a level that comes before that lesson has not.
fn has_reached(topic: &str, session: &PuzzleSession) -> bool {
    session.level().is_none_or(|level| journey::since(topic).any(|it| it == level))
}

fn title(session: &PuzzleSession, game: &Game, Today(today): Today) -> Title {
    let which = match session.origin() {
        Origin::Level(number) => {
            let lesson = Lesson::Level(number);
            let (name, remark) = (words::lesson_chapter(lesson), words::lesson_place(lesson));
            return Title { name, remark, badge: default() };
        }
        Origin::Daily(day) if day == today => Some(msg!("header-today")),
        Origin::Daily(day) => Some(words::date(day)),
        Origin::Seed(_) | Origin::Typed => None,
    };
    let standing = match () {
        () if game.is_reviewing() => Some(msg!("header-replay")),
        () => (!session.counts()).then(|| msg!("header-unranked")),
    };
    let name = match game.phase() {
        Phase::Match => msg!("header-match"),
        Phase::Align => msg!("header-align"),
        _ => msg!("header-done"),
    };
    Title { name, remark: words::facts(which.into_iter().chain(standing)), badge: default() }
}

/// In two parts, so that it never seems to move. A part that the puzzle lacks is left out.
fn par(session: &PuzzleSession) -> Phrase {
    match session.puzzle().par_parts() {
        (only, None) if !has_reached("lines", session) => words::number(only),
        (0, Some(only)) | (only, Some(0)) => words::number(only),
        (first, second) => msg!(
            "header-par-parts",
            first = words::number(first),
            second = second.map_or(plain("?"), words::number)
        ),
    }
}

/// As the clock fades, the other two spread out into its place.
fn figures(session: &PuzzleSession, clock_opacity: f32, style: Type) -> Element {
    let clock = (clock_opacity > 0.0).then(|| {
        let time = figure(msg!("header-time"), words::time(session.millis()), style);
        let slot = row().grow().centred().style(|node| node.flex_grow = clock_opacity);
        slot.with(
            time.opacity(clock_opacity).style(|node| node.position_type = PositionType::Absolute),
        )
    });
    row()
        .with(figure(msg!("header-moves"), words::number(session.puzzle().moves()), style))
        .with(figure(msg!("header-par"), par(session), style))
        .with_all(clock)
}

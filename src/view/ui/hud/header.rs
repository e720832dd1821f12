//! The design, the phase and the figures above the board.

use bevy::prelude::*;
use tile_model::{Opponent, Origin, PuzzleSession, Session, StonesSession};

use crate::{
    base::words,
    features::lessons::{Lesson, Topic},
    game::Phase,
    view::{
        theme::Tone,
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(ui: &UiContext) -> Element {
    let header = ui.region(ui.layout.header).justify(JustifyContent::SpaceBetween);
    match (ui.lesson.as_deref(), ui.game.session()) {
        _ if ui.layout.header.height() == 0.0 => header,
        (Some(lesson), _) => header.justify(JustifyContent::Center).with(lesson_title(*lesson, ui)),
        (_, Session::Puzzle(session)) => {
            header.with(puzzle_title(session, ui)).with(figures(session, ui))
        }
        (_, Session::Stones(session)) => {
            header.justify(JustifyContent::Center).with(stones_title(session, ui))
        }
    }
}

fn title_row(title: &str, remark: &str, badge: Element, ui: &UiContext) -> Element {
    let title = text(title, if ui.layout.roomy { Type::Display } else { Type::Heading }).one_line();
    let names = row().grow().gap(8.0).with(title).with(text(remark, Type::Note).one_line());
    row()
        .gap(8.0)
        .pad(4.0, 0.0)
        .with(names.style(|node| node.overflow = Overflow::clip_x()))
        .with(badge)
}

fn lesson_title(lesson: Lesson, ui: &UiContext) -> Element {
    let dot = |step| {
        row().sized(8.0, 8.0).round(4.0).fill(if step < lesson.step {
            Tone::Accent
        } else {
            Tone::Line
        })
    };
    let title = if lesson.topic == Topic::Puzzle { "Tile Rotation" } else { "Stones" };
    title_row(title, "", row().gap(6.0).with_all((0..lesson.length()).map(dot)), ui)
}

fn puzzle_title(session: &PuzzleSession, ui: &UiContext) -> Element {
    let design = words::design(session.design());
    if let Some(score) = session.score() {
        let badge = if ui.statistics.is_best(session) { "Your best" } else { "Solved" };
        return title_row(
            &format!("{} points", words::number(score)),
            "",
            pill(format!("{design} · {badge}")),
            ui,
        );
    }
    let remark = match session.origin() {
        _ if ui.game.is_temporary() => "Replay",
        _ if !session.counts_for_personal_best() => "Unranked",
        Origin::Daily(_) => "Daily",
        _ => "",
    };
    let phase = if ui.game.phase() == Phase::Match { "1 · Match" } else { "2 · Align" };
    title_row(design, remark, pill(phase), ui)
}

fn figures(session: &PuzzleSession, ui: &UiContext) -> Element {
    let (puzzle, style) =
        (session.puzzle(), if ui.layout.roomy { Type::Title } else { Type::Strong });
    let clock = if session.is_solved() { 1.0 } else { ui.motion.clock_opacity };
    // A hidden clock keeps one text, so that a frame drawn for another reason changes nothing.
    let time = if clock > 0.0 { words::time(session.millis()) } else { String::new() };
    let figures = row()
        .align(AlignItems::End)
        .with(figure("Moves", words::number(puzzle.moves()), style))
        .with(figure("Par", words::number(puzzle.par()), style))
        .with(figure("Time", time, style).opacity(clock))
        .with_all(session.is_solved().then(|| rank(session, ui, style)));
    if ui.layout.roomy { card(figures.pad(6.0, 7.0)) } else { figures }
}

/// The rank on the widest leaderboard that has answered.
fn rank(session: &PuzzleSession, ui: &UiContext, style: Type) -> Element {
    let seed = session.seed().filter(|_| session.is_ranked());
    let ranks = ui.leaderboards.available().filter_map(|(_, it)| ui.outbox.rank(it.id(), seed?));
    match ranks.last() {
        Some(rank) => figure("Rank", format!("#{}", words::number(rank)), style),
        None => figure(if seed.is_some() { "Rank" } else { "Unranked" }, "–", style),
    }
}

fn stones_title(session: &StonesSession, ui: &UiContext) -> Element {
    let opponent = match session.opponent() {
        Opponent::Friend => session.rules().name.clone(),
        Opponent::Remote(seat) => {
            seat.opponent.clone().unwrap_or_else(|| format!("{:#}", seat.code))
        }
        Opponent::Computer { level, .. } => format!("{} computer", words::level(*level)),
    };
    let phase = match ui.game.phase() {
        Phase::Place => "3 · Place",
        Phase::Arrange => "3 · Arrange",
        _ => "Result",
    };
    title_row("Stones", &opponent, pill(phase), ui)
}

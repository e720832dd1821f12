//! The design, the phase and the figures above the board.

use bevy::prelude::*;
use tile_model::{Origin, Play, PuzzlePlay, Rival, StonesPlay};

use crate::{
    base::words,
    features::lessons::{Lesson, Topic},
    game::Phase,
    view::{
        theme::Tone,
        ui::{Facts, element::Element, widgets::*},
    },
};

pub(super) fn view(facts: &Facts) -> Element {
    let header = facts.region(facts.layout.header).justify(JustifyContent::SpaceBetween);
    match (facts.lesson.as_deref(), facts.game.play()) {
        _ if facts.layout.header.height() == 0.0 => header,
        (Some(lesson), _) => {
            header.justify(JustifyContent::Center).with(lesson_title(*lesson, facts))
        }
        (_, Play::Puzzle(play)) => {
            header.with(puzzle_title(play, facts)).with(figures(play, facts))
        }
        (_, Play::Stones(play)) => {
            header.justify(JustifyContent::Center).with(stones_title(play, facts))
        }
    }
}

fn title_row(title: &str, remark: &str, badge: Element, facts: &Facts) -> Element {
    let title =
        text(title, if facts.layout.roomy { Type::Display } else { Type::Heading }).one_line();
    let names = row().grow().gap(8.0).with(title).with(text(remark, Type::Note).one_line());
    row()
        .gap(8.0)
        .pad(4.0, 0.0)
        .with(names.style(|node| node.overflow = Overflow::clip_x()))
        .with(badge)
}

fn lesson_title(lesson: Lesson, facts: &Facts) -> Element {
    let dot = |step| {
        row().sized(8.0, 8.0).round(4.0).fill(if step < lesson.step {
            Tone::Accent
        } else {
            Tone::Line
        })
    };
    let title = if lesson.topic == Topic::Puzzle { "Tile Rotation" } else { "Stones" };
    title_row(title, "", row().gap(6.0).with_all((0..lesson.length()).map(dot)), facts)
}

fn puzzle_title(play: &PuzzlePlay, facts: &Facts) -> Element {
    let design = words::design(play.design());
    if let Some(score) = play.score() {
        let badge = if facts.statistics.is_best(play) { "Your best" } else { "Solved" };
        return title_row(
            &format!("{} points", words::number(score)),
            "",
            pill(format!("{design} · {badge}")),
            facts,
        );
    }
    let remark = match play.origin() {
        _ if facts.game.is_visiting() => "Replay",
        _ if !play.counts_for_personal_best() => "Unranked",
        Origin::Daily(_) => "Daily",
        _ => "",
    };
    let phase = if facts.game.phase() == Phase::Match { "1 · Match" } else { "2 · Align" };
    title_row(design, remark, pill(phase), facts)
}

fn figures(play: &PuzzlePlay, facts: &Facts) -> Element {
    let (puzzle, style) =
        (play.puzzle(), if facts.layout.roomy { Type::Title } else { Type::Strong });
    let clock = if play.is_solved() { 1.0 } else { facts.motion.clock_opacity };
    // A hidden clock keeps one text, so that a frame drawn for another reason changes nothing.
    let time = if clock > 0.0 { words::time(play.millis()) } else { String::new() };
    let figures = row()
        .align(AlignItems::End)
        .with(figure("Moves", words::number(puzzle.moves()), style))
        .with(figure("Par", words::number(puzzle.par()), style))
        .with(figure("Time", time, style).opacity(clock))
        .with_all(play.is_solved().then(|| rank(play, facts, style)));
    if facts.layout.roomy { card(figures.pad(6.0, 7.0)) } else { figures }
}

/// The rank on the widest leaderboard that has answered.
fn rank(play: &PuzzlePlay, facts: &Facts, style: Type) -> Element {
    let seed = play.seed().filter(|_| play.is_ranked());
    let ranks =
        facts.leaderboards.available().filter_map(|(_, it)| facts.outbox.rank(it.id(), seed?));
    match ranks.last() {
        Some(rank) => figure("Rank", format!("#{}", words::number(rank)), style),
        None => figure(if seed.is_some() { "Rank" } else { "Unranked" }, "–", style),
    }
}

fn stones_title(play: &StonesPlay, facts: &Facts) -> Element {
    let rival = match play.rival() {
        Rival::Friend => play.rules().name.clone(),
        Rival::Remote(seat) => seat.opponent.clone().unwrap_or_else(|| format!("{:#}", seat.code)),
        Rival::Computer { level, .. } => format!("{} computer", words::level(*level)),
    };
    let phase = match facts.game.phase() {
        Phase::Place => "3 · Place",
        Phase::Arrange => "3 · Arrange",
        _ => "Result",
    };
    title_row("Stones", &rival, pill(phase), facts)
}

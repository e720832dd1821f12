//! The design, the phase and the figures above the board.

use bevy::prelude::*;
use tile_model::{
    ClueOrigin, ClueSession, Opponent, Origin, PuzzleSession, Session, StonesSession,
};
use tile_rules::clues::Clue;

use super::{motion::Motion, solved};
use crate::{
    base::text::{Phrase, msg, plain, words},
    features::{
        journey::Journey,
        leaderboard::{Leaderboards, Outbox},
        lessons::{Lesson, Topic},
        setup::rules_name,
        statistics::Statistics,
    },
    game::{Game, Phase},
    view::{
        theme::Tone,
        ui::{
            context::UiContext,
            element::{Element, Meaning},
            widgets::*,
        },
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, lesson): (Res<Game>, Option<Res<Lesson>>),
    (statistics, leaderboards, outbox): (Res<Statistics>, Res<Leaderboards>, Res<Outbox>),
    (motion, journey): (Res<Motion>, Res<Journey>),
) -> Element {
    let (header, roomy) =
        (ui.region(ui.layout.header).justify(JustifyContent::Center), ui.layout.roomy);
    let header = match (lesson, game.session()) {
        _ if ui.layout.header.height() == 0.0 => header,
        (Some(lesson), _) => header.with(lesson_title(*lesson).row(&ui)),
        (_, Session::Stones(session)) => header.with(stones_title(session, &game).row(&ui)),
        (_, Session::Clues(session)) => {
            header.with(clues_title(session, motion.clock_opacity).row(&ui))
        }
        (_, Session::Puzzle(session)) => {
            let style = if roomy { Type::Title } else { Type::Strong };
            let figures = match session.is_solved() {
                true if game.session().level().is_some() => {
                    solved::level_figures(session, &journey, style)
                }
                true => solved::figures(session, &statistics, (&leaderboards, &outbox), style, &ui),
                false => figures(session, motion.clock_opacity, style),
            };
            (header.justify(JustifyContent::SpaceBetween))
                .with(puzzle_title(session, &game, &statistics).row(&ui))
                .with(if roomy { card(figures.pad(6.0, 6.0)) } else { figures })
        }
    };
    header.fitting()
}

struct Title {
    name: Phrase,
    remark: Phrase,
    badge: Element,
}

impl Title {
    fn row(self, ui: &UiContext) -> Element {
        let name = text(self.name, if ui.layout.roomy { Type::Display } else { Type::Heading });
        let names = row()
            .grow()
            .gap(8.0)
            .with(name.one_line().meaning(Meaning::Title))
            .with(text(self.remark, Type::Note).one_line());
        // The status line says as much, and large text needs the room.
        let badge = Some(self.badge).filter(|_| !ui.has_large_text());
        row().gap(8.0).pad(4.0, 0.0).with(names).with_all(badge).fitting()
    }
}

fn lesson_title(lesson: Lesson) -> Title {
    let dot = |step| {
        let tone = if step < lesson.step { Tone::Accent } else { Tone::Line };
        row().sized(8.0, 8.0).round(4.0).fill(tone)
    };
    let name = if lesson.topic == Topic::Puzzle { msg!("title") } else { msg!("stones-title") };
    Title { name, remark: default(), badge: row().gap(6.0).with_all((0..lesson.length()).map(dot)) }
}

fn puzzle_title(session: &PuzzleSession, game: &Game, statistics: &Statistics) -> Title {
    let design = session.design();
    let phase =
        if game.phase() == Phase::Match { msg!("phase-match") } else { msg!("phase-align") };
    if let Origin::Level(number) = session.origin() {
        let badge = pill(if session.is_solved() { msg!("header-done") } else { phase });
        return Title { name: words::journey_level(number), remark: default(), badge };
    }
    if let Some(score) = session.score() {
        let badge = match statistics.is_best(session) {
            true => msg!("header-best", design = design),
            false => msg!("header-solved", design = design),
        };
        return Title {
            name: msg!("points", points = score),
            remark: default(),
            badge: pill(badge),
        };
    }
    let remark = match session.origin() {
        _ if game.is_temporary() => msg!("header-replay"),
        _ if !session.counts_for_personal_best() => msg!("header-unranked"),
        Origin::Daily(_) => msg!("header-daily"),
        _ => default(),
    };
    Title { name: words::design(design), remark, badge: pill(phase) }
}

fn clues_title(session: &ClueSession, clock_opacity: f32) -> Title {
    let name = match session.origin() {
        ClueOrigin::Level(number) => words::journey_level(number),
        ClueOrigin::Daily(_) => msg!("menu-daily-clues"),
        ClueOrigin::Seed(recipe) => msg!("header-clues", grade = words::grade(recipe.grade)),
    };
    if session.is_solved() {
        return Title { name, remark: default(), badge: pill(msg!("header-done")) };
    }
    // A pin always holds, so it is not counted.
    let all = session.clues().list().iter().filter(|it| !matches!(it, Clue::Pin(..))).count();
    let holding = all - session.clues().broken(session.board()).len();
    let clock = (clock_opacity > 0.0).then(|| {
        text(words::time(session.millis()), Type::Label).one_line().opacity(clock_opacity)
    });
    let badge = row().gap(8.0).with_all(clock).with(pill(msg!(
        "header-holding",
        holding = holding,
        all = all
    )));
    Title { name, remark: default(), badge }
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
        .with(figure(msg!("header-par"), words::number(session.puzzle().par()), style))
        .with_all(clock)
}

fn stones_title(session: &StonesSession, game: &Game) -> Title {
    let remark = match session.opponent() {
        _ if game.is_reviewing() => msg!("header-replay"),
        Opponent::Friend => rules_name(&session.rules().name),
        Opponent::Remote(seat) => seat
            .opponent
            .as_deref()
            .map_or_else(|| plain(format!("{:#}", seat.code)), words::player),
        Opponent::Computer { level, .. } => msg!("header-computer", level = words::level(*level)),
    };
    let phase = match game.phase() {
        Phase::Place => msg!("phase-place"),
        Phase::Arrange => msg!("phase-arrange"),
        _ => return result_title(session),
    };
    Title { name: msg!("stones-title"), remark, badge: pill(phase) }
}

fn result_title(session: &StonesSession) -> Title {
    let ending = session.seat().and_then(|seat| seat.ending.as_ref());
    let (outcome, mine) = (session.game().outcome(), session.own_colour());
    let name = match outcome.as_ref().and_then(|it| it.winner).or(ending.and_then(|it| it.winner()))
    {
        Some(colour) => msg!("outcome-winner", mine = mine == Some(colour), colour = colour),
        None if outcome.is_some() => msg!("header-draw"),
        None => msg!("stones-title"),
    };
    let badge = mine.map_or(msg!("phase-over"), |colour| msg!("header-you-were", colour = colour));
    Title { name, remark: default(), badge: pill(badge) }
}

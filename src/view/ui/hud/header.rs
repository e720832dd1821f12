//! The design, the phase and the figures above the board.

use bevy::prelude::*;
use tile_model::{Opponent, Origin, PuzzleSession, Session, StonesSession};

use super::motion::Motion;
use crate::{
    base::text::{Phrase, msg, plain, words},
    features::{
        leaderboard::{Leaderboards, Outbox},
        lessons::{Lesson, Topic},
        setup::rules_name,
        statistics::Statistics,
    },
    game::{Game, Phase},
    view::{
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    (game, lesson): (Res<Game>, Option<Res<Lesson>>),
    (statistics, leaderboards, outbox): (Res<Statistics>, Res<Leaderboards>, Res<Outbox>),
    motion: Res<Motion>,
) -> Element {
    let (header, roomy) =
        (ui.region(ui.layout.header).justify(JustifyContent::Center), ui.layout.roomy);
    match (lesson, game.session()) {
        _ if ui.layout.header.height() == 0.0 => header,
        (Some(lesson), _) => header.with(lesson_title(*lesson).row(roomy)),
        (_, Session::Stones(session)) => header.with(stones_title(session, &game).row(roomy)),
        (_, Session::Puzzle(session)) => {
            let rank = session.is_solved().then(|| match statistics.best_score(session) {
                Some(best) if session.counts_for_personal_best() && !session.is_ranked() => {
                    (msg!("header-best-score"), words::number(best))
                }
                _ => rank(session, &leaderboards, &outbox),
            });
            (header.justify(JustifyContent::SpaceBetween))
                .with(puzzle_title(session, &game, &statistics).row(roomy))
                .with(figures(session, rank, motion.clock_opacity, roomy))
        }
    }
}

struct Title {
    name: Phrase,
    remark: Phrase,
    badge: Element,
}

impl Title {
    fn row(self, roomy: bool) -> Element {
        let name = text(self.name, if roomy { Type::Display } else { Type::Heading }).one_line();
        let names = row().grow().gap(8.0).with(name).with(text(self.remark, Type::Note).one_line());
        let names = names.style(|node| node.overflow = Overflow::clip_x());
        row().gap(8.0).pad(4.0, 0.0).with(names).with(self.badge)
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
    let phase =
        if game.phase() == Phase::Match { msg!("phase-match") } else { msg!("phase-align") };
    Title { name: words::design(design), remark, badge: pill(phase) }
}

fn figures(
    session: &PuzzleSession,
    rank: Option<(Phrase, Phrase)>,
    clock_opacity: f32,
    roomy: bool,
) -> Element {
    let (puzzle, style) = (session.puzzle(), if roomy { Type::Title } else { Type::Strong });
    let clock = if session.is_solved() { 1.0 } else { clock_opacity };
    // A hidden clock keeps one text, so that a frame drawn for another reason changes nothing.
    let time = if clock > 0.0 { words::time(session.millis()) } else { default() };
    let figures = row()
        .align(AlignItems::End)
        .with(figure(msg!("header-moves"), words::number(puzzle.moves()), style))
        .with(figure(msg!("header-par"), words::number(puzzle.par()), style))
        .with(figure(msg!("header-time"), time, style).opacity(clock))
        .with_all(rank.map(|(name, value)| figure(name, value, style)));
    if roomy { card(figures.pad(6.0, 7.0)) } else { figures }
}

/// The name and the value of the rank on the widest leaderboard that has answered.
fn rank(session: &PuzzleSession, leaderboards: &Leaderboards, outbox: &Outbox) -> (Phrase, Phrase) {
    let Some(seed) = session.seed().filter(|_| session.is_ranked()) else {
        return (msg!("header-unranked"), plain("–"));
    };
    let rank = leaderboards.available().filter_map(|(_, it)| outbox.rank(it.id(), seed)).last();
    (msg!("header-rank"), rank.map_or(plain("–"), |rank| msg!("header-rank-value", rank = rank)))
}

fn stones_title(session: &StonesSession, game: &Game) -> Title {
    let remark = match session.opponent() {
        Opponent::Friend => rules_name(session.rules()),
        Opponent::Remote(seat) => {
            plain(seat.opponent.clone().unwrap_or_else(|| format!("{:#}", seat.code)))
        }
        Opponent::Computer { level, .. } => msg!("header-computer", level = words::level(*level)),
    };
    let phase = match game.phase() {
        Phase::Place => msg!("phase-place"),
        Phase::Arrange => msg!("phase-arrange"),
        _ => msg!("phase-over"),
    };
    Title { name: msg!("stones-title"), remark, badge: pill(phase) }
}

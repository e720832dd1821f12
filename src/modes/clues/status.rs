//! What the status line says in a clue puzzle: what a clue asks, and what follows from it.

use tile_model::{Advice, ClueHint, ClueSession};
use tile_rules::{
    Edge,
    clues::{Clue, Step, Technique},
    journey,
};

use super::{focus::ClueFocus, words};
use crate::{base::text::words::shade, modes::prelude::*};

/// More lines than this are not named, only lit.
const MOST_NAMED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advise.in_set(GameSystems::Advice));
}

fn advise(mut guide: ResMut<Guide>, game: Res<Game>, focus: Res<ClueFocus>) {
    let Some(session) = game.clues() else { return };
    let hint = session.hint().filter(|hint| hint.is_explained || hint.advice.step().is_none());
    guide.line = hint.map(|hint| hint.advice.line());
    if !game.is_temporary() || focus.chosen().is_some() {
        guide.advice = advice(session, &focus);
    }
}

fn advice(session: &ClueSession, focus: &ClueFocus) -> Phrase {
    let level = session.level().and_then(journey::level);
    if session.is_solved() {
        return if level.is_some() {
            msg!("status-level-solved")
        } else {
            msg!("status-clues-solved")
        };
    }
    if let Some(clue) = focus.chosen() {
        return describe(clue, session);
    }
    match (session.hint(), level.and_then(|level| level.teaches.as_ref())) {
        (Some(hint), _) => explain(hint, session),
        _ if focus.is_locking => msg!("status-locking"),
        _ if session.has_mark() => msg!("status-marked"),
        (_, Some(topic)) => msg!("journey-tip", topic = plain(topic)),
        _ => msg!("status-clues"),
    }
}

fn describe(clue: Clue, session: &ClueSession) -> Phrase {
    let (board, design, holds) = (session.board(), session.design(), clue.holds(session.board()));
    match clue {
        Clue::Pin(..) => msg!("clue-pin"),
        Clue::Corner(_, wanted) => {
            let now =
                clue.edges(board).into_iter().filter(|&(at, edge)| board[at].is_dark(edge)).count();
            msg!(
                "clue-corner",
                shade = shade(true, design),
                wanted = wanted,
                now = now,
                holds = holds
            )
        }
        Clue::Loop(_, colour, wanted) => {
            let (shade, now) = (shade(colour == Colour::Black, design), clue.squares(board).len());
            msg!("clue-loop", shade = shade, wanted = wanted, now = now, holds = holds)
        }
        _ => msg!("clue-twins", holds = holds),
    }
}

fn kind(clue: Clue) -> &'static str {
    match clue {
        Clue::Corner(..) => "corner",
        Clue::Loop(..) => "loop",
        _ => "twins",
    }
}

fn explain(hint: &ClueHint, session: &ClueSession) -> Phrase {
    let (line, lines) = (words::line(hint.advice.line()), hint.advice.lines());
    let Advice::Step { step, must_turn, .. } = &hint.advice else {
        return msg!("hint-wrong-lock", line = line, explained = hint.is_explained);
    };
    match (&step.technique, hint.is_explained) {
        (Technique::WhatIf(_), false) => msg!("hint-point-what-if", kind = kind(step.clue)),
        (_, false) => msg!("hint-point", kind = kind(step.clue)),
        (Technique::WhatIf(chain), true) => {
            let lines = names(chain.iter().map(|step| step.setting.line));
            msg!(
                "hint-what-if",
                line = line,
                turns = *must_turn,
                lines = lines,
                kind = kind(step.clue)
            )
        }
        _ if !must_turn => {
            let given = hint.advice.given();
            msg!(
                "hint-stays",
                count = given.len(),
                given = names(given.into_iter()),
                kind = kind(step.clue),
                one = lines.len() == 1,
                lines = names(lines.into_iter())
            )
        }
        _ => match (direct(step, session), &lines[1..]) {
            (said, []) => said,
            (said, rest) if rest.len() > MOST_NAMED => msg!("hint-rest-stay", said = said),
            (said, rest) => {
                msg!("hint-also-stay", said = said, lines = names(rest.iter().copied()))
            }
        },
    }
}

fn direct(step: &Step, session: &ClueSession) -> Phrase {
    let (solution, design, turned) = (session.solution(), session.design(), step.setting.line);
    let (line, given) = (words::line(turned), names(step.given.iter().map(|it| it.line)));
    let (is_row, count) = (matches!(turned, Line::Row(_)), step.given.len());
    match step.clue {
        Clue::Corner(_, wanted) => {
            let is_in_line = |&(at, edge): &(Square, Edge)| match edge {
                Edge::Left | Edge::Right => turned == Line::Row(at.row),
                Edge::Top | Edge::Bottom => turned == Line::Column(at.column),
            };
            let mut edges = step.clue.edges(solution).into_iter().filter(is_in_line);
            let rest = shade(edges.any(|(at, edge)| solution[at].is_dark(edge)), design);
            match count {
                0 => msg!("hint-full-corner", rest = rest, line = line),
                _ => msg!(
                    "hint-corner",
                    given = given,
                    count = count,
                    wanted = wanted,
                    shade = shade(true, design),
                    rest = rest,
                    line = line
                ),
            }
        }
        Clue::Loop(_, colour, wanted) => {
            let shade = shade(colour == Colour::Black, design);
            msg!(
                "hint-loop",
                given = given,
                count = count,
                shade = shade,
                wanted = wanted,
                line = line
            )
        }
        twins => {
            let edge = if is_row { Edge::Left } else { Edge::Top };
            let shade = shade(solution[twins.square()].is_dark(edge), design);
            msg!("hint-twins", given = given, row = is_row, shade = shade, line = line)
        }
    }
}

fn names(lines: impl Iterator<Item = Line>) -> Phrase {
    let mut names: Vec<_> = lines.map(words::line).collect();
    let Some(last) = names.pop().filter(|_| names.len() < MOST_NAMED) else {
        return msg!("lines-numbered");
    };
    match names.into_iter().reduce(|first, next| msg!("list-more", first = first, next = next)) {
        Some(first) => msg!("list-last", first = first, last = last),
        None => last,
    }
}

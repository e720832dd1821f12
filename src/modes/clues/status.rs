//! What the status line says in a clue puzzle: what a clue asks, and what follows from it.

use tile_model::{Advice, ClueHint, ClueSession};
use tile_rules::{
    Edge,
    clues::{Clue, Step, Technique},
    journey,
};

use super::{focus::ClueFocus, tools::Grasp, words};
use crate::{base::text::words::shade, modes::prelude::*};

/// More lines than this are not named, only lit.
const MOST_NAMED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advise.in_set(GameSystems::Advice));
}

fn advise(mut guide: ResMut<Guide>, game: Res<Game>, focus: Res<ClueFocus>, grasp: Res<Grasp>) {
    let Some(session) = game.clues() else { return };
    let hint = session.hint().filter(|hint| hint.is_explained || hint.advice.step().is_none());
    guide.line = hint.map(|hint| hint.advice.line());
    if !game.is_reviewing() || focus.chosen().is_some() {
        guide.advice = advice(session, &focus, *grasp);
    }
}

fn advice(session: &ClueSession, focus: &ClueFocus, grasp: Grasp) -> Phrase {
    let topic = session.level().and_then(journey::level).and_then(|it| it.teaches.as_deref());
    match grasp {
        _ if session.is_solved() => msg!("header-done"),
        _ if let Some(clue) = focus.chosen() => describe(clue, session),
        Grasp::Lock => msg!("status-locking"),
        Grasp::Tie(None) => msg!("status-tying"),
        Grasp::Tie(Some(line)) => {
            msg!("status-tying-to", line = words::line(line), tied = session.tie(line).is_some())
        }
        _ if let Some(hint) = session.hint() => explain(hint, session),
        _ if session.has_mark() => msg!("status-marked"),
        _ if let Some(topic) = topic => msg!("journey-tip", topic = topic),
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
        _ => {
            let agree = match clue.halves(board) {
                Some([true, true]) => "both",
                Some([true, false]) => "rows",
                Some([false, true]) => "columns",
                _ => "neither",
            };
            msg!("clue-twins", agree = agree)
        }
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
    let (step, must_turn) = match &hint.advice {
        Advice::Step { step, must_turn, .. } => (step, must_turn),
        Advice::WrongLock(_) => {
            return msg!("hint-wrong-lock", line = line, explained = hint.is_explained);
        }
        &Advice::WrongTie(_, other) => {
            let other = words::line(other);
            return msg!(
                "hint-wrong-tie",
                line = line,
                other = other,
                explained = hint.is_explained
            );
        }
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

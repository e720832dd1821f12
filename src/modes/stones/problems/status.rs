//! What a problem says and lights: its idea, a hint, and why a move was right or wrong.

use tile_model::{ProblemOrigin, ProblemSession};
use tile_rules::{
    ByColour, Move,
    problems::{self, Hint, Kind, State, Verdict},
    reasons::reasons_to_place,
};

use crate::modes::{
    prelude::*,
    stones::{spotlight::Spotlight, why},
};

/// So many of the first problems of each kind say how it is played, in place of their idea.
const EXPLAINED: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advise.in_set(GameSystems::Advice));
}

fn advise(
    mut guide: ResMut<Guide>,
    mut spotlight: ResMut<Spotlight>,
    game: Res<Game>,
    mut known: Local<(Phrase, Spotlight)>,
) {
    let Some(session) = game.problem() else { return };
    // A reason takes a search.
    if game.is_changed() {
        *known = match (session.verdict(), session.hint()) {
            (Some(verdict), _) => judge(session, verdict),
            (_, Some(hint)) => explain_hint(session, hint),
            _ => prompt(session),
        };
    }
    spotlight.clone_from(&known.1);
    if !game.is_reviewing() {
        guide.advice.clone_from(&known.0);
        guide.task = session.hint().map(super::task);
    }
}

fn prompt(session: &ProblemSession) -> (Phrase, Spotlight) {
    let (kind, placing) = (session.attempt().problem().kind, session.attempt().placing());
    let said = match session.origin() {
        _ if !placing.moves().is_empty() => msg!("problem-go-on"),
        ProblemOrigin::Course(number) if !is_among_first(number, kind) => idea(number),
        _ => msg!("problem-how", kind = plain(kind)),
    };
    let lit = match kind {
        Kind::Arrange => Spotlight::on_longest(session.board(), placing.stones(), Colour::Black),
        _ => default(),
    };
    (said, Spotlight { holds_still: true, ..lit })
}

fn is_among_first(number: u16, kind: Kind) -> bool {
    let all = problems::chapters().iter().flat_map(|it| &it.levels);
    let of_kind = all.filter(|&&it| problems::problem(it).is_some_and(|it| it.kind == kind));
    of_kind.take(EXPLAINED).any(|&it| it == number)
}

fn idea(number: u16) -> Phrase {
    let chapter = problems::chapters().iter().find(|it| it.levels.contains(&number));
    chapter.map(|it| msg!("problem-idea", chapter = plain(&it.id))).unwrap_or_default()
}

fn explain_hint(session: &ProblemSession, hint: Hint) -> (Phrase, Spotlight) {
    let square = match hint {
        Hint::Place(square) => square,
        Hint::Turn(turn) => {
            let line = words::line(session.attempt().board().line_of(turn));
            return (msg!("problem-hint-turn", line = line), prompt(session).1);
        }
    };
    let reasons = reasons_to_place(session.attempt().placing().stones(), Colour::Black, square);
    match reasons.first() {
        Some(it) => (msg!("problem-hint-why", why = why::sentence(it)), why::spotlight(it)),
        None => (msg!("problem-hint"), default()),
    }
}

fn judge(session: &ProblemSession, verdict: &Verdict) -> (Phrase, Spotlight) {
    let (attempt, side) = (session.attempt(), session.side_shown());
    let ByColour { black, white } = ByColour::from_fn(|colour| verdict.longest[colour].length);
    let mut lit = Spotlight::on(side, verdict.longest[side].string.clone());
    let said = match (attempt.state(), attempt.problem().kind) {
        (State::Solved, Kind::Win) if black > white => {
            msg!("problem-won", own = black, theirs = white)
        }
        (State::Solved, Kind::Win) => msg!("problem-won-narrowly", length = black),
        (State::Solved, _) => msg!("problem-made", length = black),
        (_, Kind::Win) => {
            let answer = attempt.placing().moves().iter().rev().find_map(|it| match *it {
                Move::Place(Colour::White, square) => Some(square),
                _ => None,
            });
            lit.rings.extend(answer);
            match white > black {
                true => msg!("problem-lost", own = black, theirs = white),
                false => msg!("problem-not-won", length = black),
            }
        }
        _ => msg!("problem-short", length = black),
    };
    (said, lit)
}

//! What the status line says in the puzzle.

use tile_model::PuzzleSession;
use tile_rules::{Direction, PuzzlePhase, Turn, journey};

use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advise.in_set(GameSystems::Advice));
}

fn advise(
    mut guide: ResMut<Guide>,
    game: Res<Game>,
    settings: Res<Settings>,
    elsewhere: Res<Elsewhere>,
) {
    let Some(session) = game.puzzle().filter(|_| !game.is_reviewing()) else { return };
    guide.task = session.hint().map(Task::Turn);
    guide.advice = match session.hint() {
        Some(hint) => explain_hint(hint, session),
        None if elsewhere.waits_for_network => msg!("match-another-waits"),
        None => puzzle_advice(session, &settings),
    };
}

fn puzzle_advice(session: &PuzzleSession, settings: &Settings) -> Phrase {
    let (puzzle, level) = (session.puzzle(), session.level().and_then(journey::level));
    // A level's tip is about the phase that it starts in.
    let is_as_dealt = puzzle.phase() == PuzzlePhase::Match || puzzle.par_parts().0 == 0;
    let topic = level.and_then(|it| it.teaches.as_deref()).filter(|_| is_as_dealt);
    match puzzle.phase() {
        PuzzlePhase::Solved => msg!("header-done"),
        _ if let Some(topic) = topic => msg!("journey-tip", topic = topic),
        PuzzlePhase::Match => words::what_must_meet(session.design(), settings.alternative_colours),
        PuzzlePhase::Align => msg!("status-align"),
    }
}

fn explain_hint(hint: Turn, session: &PuzzleSession) -> Phrase {
    let (puzzle, clockwise) = (session.settled(), hint.direction == Direction::Clockwise);
    let row = puzzle.board().changes_row(hint);
    let Some((line, outvoted)) = puzzle.outvoted() else {
        return msg!("hint-align", clockwise = clockwise, row = row);
    };
    let all = line.squares(session.size()).count();
    let (line, most) = (words::line(line), all - outvoted.len());
    match most == outvoted.len() {
        true => msg!("hint-match-even", clockwise = clockwise, line = line),
        false => msg!("hint-match", clockwise = clockwise, line = line, most = most, all = all),
    }
}

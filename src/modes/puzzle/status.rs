//! What the status line says in the puzzle.

use tile_model::{Origin, PuzzleSession};
use tile_rules::{Direction, PuzzlePhase, Turn};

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
    let Some(session) = game.puzzle().filter(|_| !game.is_temporary()) else { return };
    guide.task = session.hint().map(Task::Turn);
    guide.advice = match session.hint() {
        Some(hint) => explain_hint(hint, session),
        None if elsewhere.waits_for_network => msg!("match-another-waits"),
        None => puzzle_advice(session, &settings),
    };
}

fn puzzle_advice(session: &PuzzleSession, settings: &Settings) -> Phrase {
    match session.puzzle().phase() {
        PuzzlePhase::Match => words::what_must_meet(session.design(), settings.alternative_colours),
        PuzzlePhase::Align => msg!("status-align"),
        PuzzlePhase::Solved if matches!(session.origin(), Origin::Level(_)) => {
            msg!("status-level-solved")
        }
        PuzzlePhase::Solved => msg!(
            "status-solved",
            moves = session.puzzle().moves().saturating_sub(session.puzzle().par())
        ),
    }
}

fn explain_hint(hint: Turn, session: &PuzzleSession) -> Phrase {
    let row = session.settled().board().changes_row(hint);
    let clockwise = hint.direction == Direction::Clockwise;
    match session.puzzle().phase() {
        PuzzlePhase::Match => msg!("hint-match", clockwise = clockwise, row = row),
        _ => msg!("hint-align", clockwise = clockwise, row = row),
    }
}

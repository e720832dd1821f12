//! A game as a row of steps, to be looked through.

use tile_rules::{Stage, StonesGame};

use crate::{ClueSession, Opponent, PuzzleSession, Refusal, Session, StonesSession};

impl Session {
    /// For each step, how many events lead up to it. The first is the start. In a puzzle every
    /// event is a step. In stones those are the moves that stand, and each side's arranging.
    pub fn steps(&self) -> Vec<usize> {
        match self {
            Self::Puzzle(session) => (0..=session.record.events.len()).collect(),
            Self::Clues(session) => (0..=session.record.events.len()).collect(),
            Self::Stones(session) => stone_steps(session),
        }
    }

    /// The game as it stood after so many events, with nobody to answer.
    pub fn after(&self, events: usize) -> Result<Self, Refusal> {
        fn cut<T>(all: &mut Vec<(T, u64)>, count: usize) -> u64 {
            all.truncate(count);
            all.last().map_or(0, |(_, millis)| *millis)
        }
        Ok(match self {
            Self::Puzzle(session) => {
                let mut record = session.record.clone();
                (record.millis, record.burst) = (cut(&mut record.events, events), None);
                PuzzleSession::try_from(record)?.into()
            }
            Self::Clues(session) => {
                let mut record = session.record.clone();
                (record.millis, record.burst) = (cut(&mut record.events, events), None);
                ClueSession::try_from(record)?.into()
            }
            Self::Stones(session) => {
                let mut record = session.record.clone();
                (record.millis, record.burst) = (cut(&mut record.events, events), None);
                record.opponent = Opponent::Friend;
                StonesSession::try_from(record)?.into()
            }
        })
    }
}

fn stone_steps(session: &StonesSession) -> Vec<usize> {
    let mut steps = vec![0];
    let Ok(mut game) = StonesGame::new(session.rules().clone(), session.first_board().clone())
    else {
        return steps;
    };
    for (count, event) in (1..).zip(session.events()) {
        if game.apply(event).is_err() {
            break;
        }
        let arranged = match game.stage() {
            Stage::Arrange(tile_rules::Colour::White) => 1,
            Stage::Over => 2,
            _ => 0,
        };
        // An undo cuts the row short, and a move lengthens it.
        steps.resize(1 + game.placing().moves().len() + arranged, count);
    }
    steps
}

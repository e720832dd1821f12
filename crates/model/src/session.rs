//! What the kinds of game have in common.

use serde::{Deserialize, Serialize};
use tile_rules::{Board, Design, PuzzlePhase, Square, Stage, StonesEvent, Turn};

use crate::{
    Burst, ClueOrigin, ClueSession, Origin, Phase, PuzzleSession, Refusal, Seat, StonesSession,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Session {
    Puzzle(Box<PuzzleSession>),
    Stones(Box<StonesSession>),
    Clues(Box<ClueSession>),
}

impl From<ClueSession> for Session {
    fn from(session: ClueSession) -> Self {
        Self::Clues(Box::new(session))
    }
}

impl From<PuzzleSession> for Session {
    fn from(session: PuzzleSession) -> Self {
        Self::Puzzle(Box::new(session))
    }
}

impl From<StonesSession> for Session {
    fn from(session: StonesSession) -> Self {
        Self::Stones(Box::new(session))
    }
}

impl Session {
    pub fn puzzle(&self) -> Option<&PuzzleSession> {
        if let Self::Puzzle(session) = self { Some(session) } else { None }
    }

    pub fn stones(&self) -> Option<&StonesSession> {
        if let Self::Stones(session) = self { Some(session) } else { None }
    }

    pub fn clues(&self) -> Option<&ClueSession> {
        if let Self::Clues(session) = self { Some(session) } else { None }
    }

    /// Its number, if it is a level of the journey.
    pub fn level(&self) -> Option<u16> {
        match (self.puzzle().map(PuzzleSession::origin), self.clues().map(ClueSession::origin)) {
            (Some(Origin::Level(number)), _) | (_, Some(ClueOrigin::Level(number))) => Some(number),
            _ => None,
        }
    }

    /// Whether it is finished, and its result has yet to be handed on.
    pub fn has_result_to_post(&self) -> bool {
        match self {
            Self::Puzzle(session) => session.is_solved() && !session.record.posted,
            Self::Clues(session) => session.is_solved() && !session.record.posted,
            Self::Stones(session) => session.stage() == Stage::Over && !session.record.posted,
        }
    }

    pub fn mark_posted(&mut self) {
        match self {
            Self::Puzzle(session) => session.record.posted = true,
            Self::Clues(session) => session.record.posted = true,
            Self::Stones(session) => session.record.posted = true,
        }
    }

    pub fn seat(&self) -> Option<&Seat> {
        self.stones()?.seat()
    }

    /// In stones, those that stand.
    pub fn moves(&self) -> u32 {
        match self {
            Self::Puzzle(session) => session.puzzle().moves(),
            Self::Stones(session) => session.placing().moves().len() as u32,
            Self::Clues(session) => session.moves(),
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Puzzle(session) => session.puzzle().board(),
            Self::Stones(session) => session.board(),
            Self::Clues(session) => session.board(),
        }
    }

    pub fn design(&self) -> Design {
        match self {
            Self::Puzzle(session) => session.record.design,
            Self::Stones(session) => session.record.design,
            Self::Clues(session) => session.record.design,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Puzzle(session) => match session.puzzle().phase() {
                PuzzlePhase::Match => Phase::Match,
                PuzzlePhase::Align => Phase::Align,
                PuzzlePhase::Solved => Phase::Solved,
            },
            Self::Clues(session) if session.is_solved() => Phase::Solved,
            Self::Clues(_) => Phase::Align,
            Self::Stones(session) => match session.stage() {
                Stage::Place => Phase::Place,
                Stage::Arrange(_) => Phase::Arrange,
                Stage::Over => Phase::Over,
            },
        }
    }

    pub fn burst(&self) -> Option<Burst> {
        match self {
            Self::Puzzle(session) => session.record.burst,
            Self::Stones(session) => session.record.burst,
            Self::Clues(session) => session.record.burst,
        }
    }

    pub fn millis(&self) -> u64 {
        match self {
            Self::Puzzle(session) => session.record.millis,
            Self::Stones(session) => session.record.millis,
            Self::Clues(session) => session.record.millis,
        }
    }

    /// Whether a move has been made. Turning tiles under stones is no move.
    pub fn is_touched(&self) -> bool {
        match self {
            Self::Puzzle(session) => session.is_touched(),
            Self::Stones(session) => session.is_touched(),
            Self::Clues(session) => session.is_touched(),
        }
    }

    pub fn can_undo(&self) -> bool {
        match self {
            Self::Puzzle(session) => session.can_undo(),
            Self::Stones(session) => session.can_undo(),
            Self::Clues(session) => session.can_undo(),
        }
    }

    pub fn can_turn_tiles(&self) -> bool {
        match self {
            Self::Puzzle(session) => !session.is_solved(),
            Self::Stones(session) => session.can_turn_tiles(),
            Self::Clues(session) => !session.is_solved(),
        }
    }

    pub fn add_time(&mut self, millis: u64) {
        let total = match self {
            Self::Puzzle(session) => &mut session.record.millis,
            Self::Stones(session) => &mut session.record.millis,
            Self::Clues(session) => &mut session.record.millis,
        };
        *total = total.saturating_add(millis);
    }

    /// Adds a tap to the burst on this tile, or starts one. Returns the way that the tile turns.
    pub fn tap(&mut self, square: Square) -> Result<Turn, Refusal> {
        let taps = self.burst().map_or(1, |burst| burst.taps + 1);
        let burst = Burst { square, taps, millis: self.millis() };
        match self {
            Self::Puzzle(session) => session.show_burst(burst)?,
            Self::Stones(session) => session.show_burst(burst)?,
            Self::Clues(session) => session.show_burst(burst)?,
        }
        Ok(burst.turn())
    }

    pub fn settle(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Puzzle(session) => session.settle(),
            Self::Stones(session) => session.settle(),
            Self::Clues(session) => session.settle(),
        }
    }

    pub fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        match self {
            Self::Puzzle(session) => session.turn(turn),
            Self::Stones(session) => session.apply(StonesEvent::Turn(turn)),
            Self::Clues(session) => session.turn(turn),
        }
    }
}

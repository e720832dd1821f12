//! What a puzzle and a stone game have in common.

use serde::{Deserialize, Serialize};
use tile_rules::{Board, Design, PuzzlePhase, Square, Stage, StonesEvent, Turn};

use crate::{Burst, Phase, PuzzlePlay, Refusal, StonesPlay};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    Puzzle(Box<PuzzlePlay>),
    Stones(Box<StonesPlay>),
}

impl From<PuzzlePlay> for Play {
    fn from(play: PuzzlePlay) -> Self {
        Self::Puzzle(Box::new(play))
    }
}

impl From<StonesPlay> for Play {
    fn from(play: StonesPlay) -> Self {
        Self::Stones(Box::new(play))
    }
}

impl Play {
    pub fn puzzle(&self) -> Option<&PuzzlePlay> {
        if let Self::Puzzle(play) = self { Some(play) } else { None }
    }

    pub fn stones(&self) -> Option<&StonesPlay> {
        if let Self::Stones(play) = self { Some(play) } else { None }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Puzzle(play) => play.puzzle().board(),
            Self::Stones(play) => play.board(),
        }
    }

    pub fn design(&self) -> Design {
        match self {
            Self::Puzzle(play) => play.record.design,
            Self::Stones(play) => play.record.design,
        }
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self::Puzzle(play) => match play.puzzle().phase() {
                PuzzlePhase::Match => Phase::Match,
                PuzzlePhase::Align => Phase::Align,
                PuzzlePhase::Solved => Phase::Solved,
            },
            Self::Stones(play) => match play.stage() {
                Stage::Place => Phase::Place,
                Stage::Arrange(_) => Phase::Arrange,
                Stage::Over => Phase::Over,
            },
        }
    }

    pub fn burst(&self) -> Option<Burst> {
        match self {
            Self::Puzzle(play) => play.record.burst,
            Self::Stones(play) => play.record.burst,
        }
    }

    pub fn millis(&self) -> u64 {
        match self {
            Self::Puzzle(play) => play.record.millis,
            Self::Stones(play) => play.record.millis,
        }
    }

    /// Whether a move has been made. Turning tiles under stones is no move.
    pub fn is_touched(&self) -> bool {
        match self {
            Self::Puzzle(play) => play.is_touched(),
            Self::Stones(play) => play.is_touched(),
        }
    }

    pub fn can_undo(&self) -> bool {
        match self {
            Self::Puzzle(play) => play.can_undo(),
            Self::Stones(play) => play.can_undo(),
        }
    }

    pub fn can_turn_tiles(&self) -> bool {
        match self {
            Self::Puzzle(play) => !play.is_solved(),
            Self::Stones(play) => play.can_turn_tiles(),
        }
    }

    pub fn add_time(&mut self, millis: u64) {
        let total = match self {
            Self::Puzzle(play) => &mut play.record.millis,
            Self::Stones(play) => &mut play.record.millis,
        };
        *total = total.saturating_add(millis);
    }

    /// Adds a tap to the burst on this tile, or starts one. Returns the way that the tile turns.
    pub fn tap(&mut self, square: Square) -> Result<Turn, Refusal> {
        let taps = self.burst().map_or(1, |burst| burst.taps + 1);
        let burst = Burst { square, taps, millis: self.millis() };
        match self {
            Self::Puzzle(play) => play.show_burst(burst)?,
            Self::Stones(play) => play.show_burst(burst)?,
        }
        Ok(burst.turn())
    }

    pub fn settle(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Puzzle(play) => play.settle(),
            Self::Stones(play) => play.settle(),
        }
    }

    pub fn turn(&mut self, turn: Turn) -> Result<(), Refusal> {
        match self {
            Self::Puzzle(play) => play.turn(turn),
            Self::Stones(play) => play.apply(StonesEvent::Turn(turn)),
        }
    }
}

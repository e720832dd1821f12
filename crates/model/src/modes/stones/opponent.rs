//! Who plays whom in a stone game, and so what the player may do now.

use serde::{Deserialize, Serialize};
use tile_protocol::Ending;
use tile_rules::{Colour, Level, Stage, ToMove};

use crate::{Play, Seat, StonesSession};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    /// Someone at the same device.
    Friend,
    Computer {
        level: Level,
        starts: bool,
    },
    Remote(Box<Seat>),
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
    /// Both sides played at this device.
    WonBy(Colour),
}

impl StonesSession {
    /// The rules' stage, unless a match has ended early.
    pub fn stage(&self) -> Stage {
        if self.seat().is_some_and(|seat| seat.ending.is_some()) {
            Stage::Over
        } else {
            self.game().stage()
        }
    }

    /// As the rules have it, except that a match fixes the colours before the first move.
    pub fn to_move(&self) -> Option<ToMove> {
        match (self.placing().to_move(), self.seat()) {
            (Some(ToMove::Either), Some(seat)) => Some(ToMove::Only(seat.first)),
            (to_move, _) => to_move,
        }
    }

    /// The player's colour, if only one side is theirs and it is settled which.
    pub fn own_colour(&self) -> Option<Colour> {
        match self.opponent() {
            Opponent::Friend => None,
            Opponent::Computer { starts: true, .. } => {
                self.game().first_colour().map(Colour::other)
            }
            Opponent::Computer { starts: false, .. } => self.game().first_colour(),
            Opponent::Remote(seat) => Some(seat.colour),
        }
    }

    /// Of a game that is over: the winner, or `None` for a draw. A match may end with neither.
    pub fn winner(&self) -> Option<Option<Colour>> {
        match self.seat().and_then(|seat| seat.ending.as_ref()) {
            Some(Ending::Cancelled | Ending::Expired) => None,
            Some(ending) => Some(ending.winner()),
            None => self.game().outcome().map(|outcome| outcome.winner),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(match (self.winner()?, self.own_colour()) {
            (None, _) => Verdict::Drawn,
            (Some(winner), None) => Verdict::WonBy(winner),
            (winner, own) if winner == own => Verdict::Won,
            _ => Verdict::Lost,
        })
    }

    pub fn is_opponents_turn(&self) -> bool {
        match (self.stage(), self.to_move()) {
            (Stage::Over, _) => false,
            _ if self.seat().is_some_and(Seat::is_waiting) => true,
            (Stage::Place, Some(ToMove::Only(colour))) | (Stage::Arrange(colour), _) => {
                self.own_colour() == Some(colour.other())
            }
            (Stage::Place, _) => self.computer_starts(),
        }
    }

    pub fn computer_starts(&self) -> bool {
        matches!(self.opponent(), Opponent::Computer { starts: true, .. })
    }

    pub fn can_redo(&self) -> bool {
        self.game().can_redo() && (self.seat().is_none() || self.is_arranging())
    }

    pub(super) fn is_arranging(&self) -> bool {
        self.placing().is_full() && self.can_turn_tiles()
    }
}

//! A match as the database holds it, and as each player may see it.

use serde::{Deserialize, Serialize};
use tile_protocol::{Ending, MatchCode, MatchSummary, Rematch, Setup, Stage, Status};
use tile_rules::{Board, ByColour, Colour, Move, Rules};

use crate::{
    clock::DAY,
    players::{Known, PlayerId},
};

/// How long a code stays good for joining.
const INVITATION_LASTS: i64 = 7 * DAY;
/// How long a player must have been kept waiting to claim the win.
const CLAIM_AFTER: i64 = 7 * DAY;
/// How long an idle match stays open, and then how long a finished one is kept.
const KEPT_FOR: i64 = 30 * DAY;

/// The stored form. Its version is the database's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub code: MatchCode,
    /// Rises with every change, so that an instance can tell the newer of two copies.
    pub revision: u64,
    pub setup: Setup,
    pub seats: ByColour<Seat>,
    pub moves: Vec<Move>,
    /// `None` once the board is full.
    pub to_move: Option<Colour>,
    pub ending: Option<Ending>,
    pub rematch: Option<MatchCode>,
    /// When the match last went forward. Looking at it doesn't count.
    pub active_at: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub occupant: Occupant,
    /// The occupant's latest socket, while it is open.
    pub socket: Option<SocketId>,
    pub done: Option<Board>,
    pub wants_rematch: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    #[default]
    Nobody,
    Player {
        id: PlayerId,
        name: String,
    },
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SocketId {
    pub instance: i64,
    pub number: u32,
}

impl From<Known> for Occupant {
    fn from(Known { id, name }: Known) -> Self {
        Self::Player { id, name }
    }
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        match self.occupant {
            Occupant::Player { id, .. } => Some(id),
            Occupant::Nobody | Occupant::Deleted => None,
        }
    }

    fn name(&self) -> Option<String> {
        match &self.occupant {
            Occupant::Nobody => None,
            Occupant::Player { name, .. } => Some(name.clone()),
            Occupant::Deleted => Some("Deleted player".into()),
        }
    }
}

impl Match {
    /// A match with empty seats, a random code and a random board.
    pub fn new(rules: Rules, first: Colour, now: i64) -> Self {
        let board = Board::matched_from_seed(rules.size, rand::random());
        Self {
            code: random_code(),
            revision: 0,
            setup: Setup { rules, board, first },
            seats: ByColour::default(),
            moves: Vec::new(),
            to_move: Some(first),
            ending: None,
            rematch: None,
            active_at: now,
        }
    }

    pub fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.seats[colour].player() == Some(player))
    }

    pub fn free_seat(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.seats[colour].occupant == Occupant::Nobody)
    }

    fn waits_for(&self, colour: Colour) -> bool {
        let under_way = self.ending.is_none() && self.free_seat().is_none();
        under_way && self.to_move.map_or(self.seats[colour].done.is_none(), |mover| mover == colour)
    }

    pub fn may_claim(&self, colour: Colour, now: i64) -> bool {
        let kept_waiting = self.waits_for(colour.other()) && !self.waits_for(colour);
        kept_waiting && now >= self.active_at + CLAIM_AFTER
    }

    /// When an open match expires, or a finished one is removed.
    pub fn expires_at(&self) -> i64 {
        if Colour::ALL.iter().all(|&colour| self.seats[colour].player().is_none()) {
            self.active_at
        } else if self.free_seat().is_some() {
            self.active_at + INVITATION_LASTS
        } else {
            self.active_at + KEPT_FOR
        }
    }

    /// The opponent's arrangement shows only in the ending.
    pub fn status(&self, colour: Colour, now: i64) -> Status {
        let (own, other) = (&self.seats[colour], &self.seats[colour.other()]);
        Status {
            opponent: other.name(),
            opponent_present: other.socket.is_some(),
            done: own.done.clone(),
            opponent_done: other.done.is_some(),
            may_claim: self.may_claim(colour, now),
            ending: self.ending.clone(),
            rematch: match self.rematch {
                Some(code) => Rematch::Agreed { code },
                None if own.wants_rematch => Rematch::OfferedByYou,
                None if other.wants_rematch => Rematch::OfferedByOpponent,
                None => Rematch::NotOffered,
            },
        }
    }

    pub fn summary(&self, colour: Colour) -> MatchSummary {
        let stage = match &self.ending {
            None if self.free_seat().is_some() => Stage::Inviting,
            None if self.waits_for(colour) => Stage::YourTurn,
            None => Stage::TheirTurn,
            Some(Ending::Cancelled | Ending::Expired) => Stage::Abandoned,
            Some(ending) => match ending.winner() {
                Some(winner) if winner == colour => Stage::Won,
                Some(_) => Stage::Lost,
                None => Stage::Drawn,
            },
        };
        MatchSummary {
            code: self.code,
            rules: self.setup.rules.name.clone(),
            colour,
            opponent: self.seats[colour.other()].name(),
            stage,
        }
    }
}

pub fn random_code() -> MatchCode {
    MatchCode::new(rand::random_range(0..MatchCode::COUNT))
}

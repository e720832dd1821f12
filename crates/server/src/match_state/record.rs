//! A match as the database holds it. Its size has a bound, however long the match goes on.
//!
//! Its times are served time, which leaves out every outage. Only its two dates are not.

use serde::{Deserialize, Deserializer, Serialize};
use tile_protocol::{Ending, MatchCode, Pace, Rating, Setup, nameless};
use tile_rules::{Board, ByColour, Colour, Move, Rules};

use super::timer::Timer;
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

const MOST_LATEST_MOVES: usize = 32;
/// Enough that a socket seldom has to read the earlier ones.
const FEWEST_LATEST_MOVES: usize = 4;

/// The stored form. Its version is the database's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub code: MatchCode,
    /// Rises with every change, so that an instance can tell the newer of two copies.
    pub revision: u64,
    #[serde(deserialize_with = "nameless_setup")]
    pub setup: Setup,
    pub seats: ByColour<Seat>,
    /// How many moves came before the latest, and are stored apart.
    #[serde(default)]
    pub earlier_moves: usize,
    /// Under its old name a server of schema 1 would take these for the whole match.
    #[serde(alias = "moves")]
    pub latest_moves: Vec<Move>,
    /// `None` once the board is full.
    pub to_move: Option<Colour>,
    pub ending: Option<Ending>,
    pub rematch: Option<MatchCode>,
    /// When the match last went forward. Looking at it doesn't count.
    pub active_at: i64,
    /// The date of that, for showing. Before schema 3 it was `active_at` itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active_on: Option<i64>,
    /// A date too.
    pub created_at: Option<i64>,
    /// When housekeeping next looks at it, which is never after [`Self::expires_at`].
    #[serde(default)]
    pub review_at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timer: Option<Timer>,
    /// There if the players were paired.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratings: Option<ByColour<RatingChange>>,
}

/// Older releases stored the name that the creator sent.
fn nameless_setup<'de, D: Deserializer<'de>>(stored: D) -> Result<Setup, D::Error> {
    Setup::deserialize(stored).map(|setup| Setup { rules: nameless(setup.rules), ..setup })
}

pub struct EarlierMoves {
    pub last_number: usize,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Option<Rating>,
}

impl From<Rating> for RatingChange {
    fn from(before: Rating) -> Self {
        Self { before, after: None }
    }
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

    pub(super) fn name(&self) -> Option<String> {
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
            setup: Setup { rules: nameless(rules), board, first },
            seats: ByColour::default(),
            earlier_moves: 0,
            latest_moves: Vec::new(),
            to_move: Some(first),
            ending: None,
            rematch: None,
            active_at: now,
            active_on: None,
            created_at: None,
            review_at: 0,
            timer: None,
            ratings: None,
        }
    }

    pub fn move_count(&self) -> usize {
        self.earlier_moves + self.latest_moves.len()
    }

    pub fn is_paired(&self) -> bool {
        self.ratings.is_some()
    }

    pub fn is_live(&self) -> bool {
        self.timer.is_some_and(|timer| timer.pace == Pace::Live)
    }

    /// Whether anything has been played, joined or ended since `before`. Served time can't tell,
    /// since it may stand still.
    pub fn has_gone_forward(&self, before: &Match) -> bool {
        let progress = |record: &Match| {
            let done = Colour::ALL.map(|colour| record.seats[colour].done.is_some());
            (record.move_count(), record.free_seat(), record.ending.is_some(), done)
        };
        before.ending.is_none() && progress(self) != progress(before)
    }

    pub fn players(&self) -> Option<ByColour<PlayerId>> {
        Some(ByColour { black: self.seats.black.player()?, white: self.seats.white.player()? })
    }

    pub fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.seats[colour].player() == Some(player))
    }

    pub fn free_seat(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.seats[colour].occupant == Occupant::Nobody)
    }

    pub fn waits_for(&self, colour: Colour) -> bool {
        let under_way = self.ending.is_none() && self.free_seat().is_none();
        under_way && self.to_move.map_or(self.seats[colour].done.is_none(), |mover| mover == colour)
    }

    pub fn may_claim(&self, colour: Colour, now: i64) -> bool {
        let kept_waiting = self.waits_for(colour.other()) && !self.waits_for(colour);
        self.timer.is_none() && kept_waiting && now >= self.active_at + CLAIM_AFTER
    }

    /// When an open match expires, or a finished one is removed.
    pub fn expires_at(&self) -> i64 {
        if Colour::ALL.iter().all(|&colour| self.seats[colour].player().is_none()) {
            self.active_at
        } else if self.free_seat().is_some() {
            self.active_at + INVITATION_LASTS
        } else {
            self.deadline().unwrap_or(self.active_at + KEPT_FOR)
        }
    }

    /// Sets [`Self::review_at`], but leaves a time that is merely early, so that a move needn't.
    pub fn plan_review(&mut self, now: i64) {
        let due = self.warning_at().unwrap_or_else(|| self.expires_at());
        if self.ending.is_some() || due < self.review_at || self.review_at <= now {
            self.review_at = due;
        }
    }

    /// Takes out the moves that the record should no longer carry, to be stored beside it.
    pub fn take_earlier_moves(&mut self) -> Option<EarlierMoves> {
        (self.latest_moves.len() > MOST_LATEST_MOVES).then(|| {
            let count = self.latest_moves.len() - FEWEST_LATEST_MOVES;
            self.earlier_moves += count;
            let moves = self.latest_moves.drain(..count).collect();
            EarlierMoves { last_number: self.earlier_moves, moves }
        })
    }

    /// Whether it is a paired match that has a result, and in which both have moved.
    pub fn counts_for_ratings(&self) -> bool {
        let has_result = !matches!(self.ending, None | Some(Ending::Cancelled | Ending::Expired));
        self.is_paired() && has_result && self.move_count() >= 2
    }
}

pub fn random_code() -> MatchCode {
    MatchCode::new(rand::random_range(0..MatchCode::COUNT))
}

//! A stone game whose other player is on another device.

use serde::{Deserialize, Serialize};
use tile_protocol::{Ending, MatchCode};
use tile_rules::{Board, Colour, Move, Stage, StonesEvent};

use crate::{Opponent, Refusal, StonesSession};

/// With fewer stones than this, two games may well be alike by chance.
const TELLING_MOVES: usize = 4;

/// The player's place in a match, with enough of its state to play on while offline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub server: String,
    pub code: MatchCode,
    pub colour: Colour,
    pub first: Colour,
    /// The opponent's name, once they have joined.
    pub opponent: Option<String>,
    /// The arrangement that the player has said done with.
    pub done: Option<Board>,
    #[serde(default)]
    pub ending: Option<Ending>,
    /// How many moves the server is known to have.
    #[serde(default)]
    pub moves_sent: usize,
    /// Whether it is known to have `done`.
    #[serde(default)]
    pub done_sent: bool,
    /// What the player has asked for, until the server has answered.
    #[serde(default)]
    pub requests: Vec<MatchRequest>,
    #[serde(default)]
    pub is_rated: bool,
    /// A clock ended the match.
    #[serde(default)]
    pub out_of_time: bool,
    /// The player's rating before and after, once the match has been rated.
    #[serde(default)]
    pub rating_change: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MatchRequest {
    Resign,
    Claim,
    Rematch,
    WithdrawRematch,
}

impl MatchRequest {
    pub fn is_about_rematch(self) -> bool {
        matches!(self, Self::Rematch | Self::WithdrawRematch)
    }
}

/// What the server says the match is.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchUpdate {
    pub seat: Seat,
    pub moves: Vec<Move>,
}

impl Seat {
    pub fn new(server: String, code: MatchCode, colour: Colour, first: Colour) -> Self {
        Self {
            server,
            code,
            colour,
            first,
            opponent: None,
            done: None,
            ending: None,
            moves_sent: 0,
            done_sent: false,
            requests: Vec::new(),
            is_rated: false,
            out_of_time: false,
            rating_change: None,
        }
    }

    /// As the server leaves it when the player is deleted.
    pub fn given_up(&self) -> Self {
        let resigned = Ending::Resigned { winner: self.colour.other() };
        let ending = self.ending.clone().or(Some(if self.opponent.is_some() {
            resigned
        } else {
            Ending::Cancelled
        }));
        Self { ending, requests: Vec::new(), ..self.clone() }
    }

    /// Whether the player can only wait, whoever's turn the rules say it is.
    pub fn is_waiting(&self) -> bool {
        self.opponent.is_none()
            || self.done.is_some()
            || self.requests.contains(&MatchRequest::Resign)
    }
}

impl StonesSession {
    pub fn seat(&self) -> Option<&Seat> {
        if let Opponent::Remote(seat) = self.opponent() { Some(seat) } else { None }
    }

    /// Whether the player has done something that the server has yet to hear of.
    pub fn has_unsent(&self) -> bool {
        self.seat().is_some_and(|seat| {
            let is_ahead = self.placing().moves().len() > seat.moves_sent
                || seat.done.is_some() && !seat.done_sent;
            seat.ending.is_none() && is_ahead || !seat.requests.is_empty()
        })
    }

    pub fn request(&mut self, request: MatchRequest) {
        if let Opponent::Remote(seat) = &mut self.record.opponent
            && !seat.requests.contains(&request)
        {
            seat.requests.retain(|it| !(it.is_about_rematch() && request.is_about_rematch()));
            seat.requests.push(request);
        }
    }

    /// Whether it began on the same board as `other`, as every link to that and every restart of
    /// one does, or has come by any order of moves through the position at which `other` stands.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let theirs = other.placing().moves();
        let own = self.placing().moves().get(..theirs.len()).filter(|it| it.len() >= TELLING_MOVES);
        self.first_board() == other.first_board()
            || self.rules().size == other.rules().size
                && own.is_some_and(|own| theirs.iter().all(|it| own.contains(it)))
    }

    /// Both arrange at once, but the rules have Black go first, so White's device skips Black.
    pub fn skip_to_own_arranging(&mut self) -> Result<(), Refusal> {
        let is_white = self.seat().is_some_and(|seat| seat.colour == Colour::White);
        if is_white && self.game().stage() == Stage::Arrange(Colour::Black) {
            self.apply(StonesEvent::Done)?;
        }
        Ok(())
    }

    /// Makes the stones and the result the server's. The tiles stay as the player turned them.
    pub fn catch_up(&mut self, MatchUpdate { seat, moves }: MatchUpdate) -> Result<(), Refusal> {
        if self.seat().is_none_or(|own| own.code != seat.code) {
            return Ok(());
        }
        let result = match &seat.ending {
            Some(Ending::Scored { arrangements, .. }) if self.game().stage() != Stage::Over => {
                Some(
                    Colour::ALL
                        .map(|colour| StonesEvent::Arranged(arrangements[colour].board.clone())),
                )
            }
            _ => None,
        };
        let opponent = Opponent::Remote(Box::new(seat));
        let mut kept = self.placing().moves().len();
        if result.is_some() || !moves.starts_with(self.placing().moves()) {
            let (rules, board) = (self.rules().clone(), self.game().board().clone());
            let posted = self.record.posted;
            (*self, kept) = (Self::new(rules, board, opponent, Vec::new(), self.record.design)?, 0);
            self.record.posted = posted;
        } else {
            self.record.opponent = opponent;
        }
        let new_moves = moves.into_iter().skip(kept).map(StonesEvent::Move);
        new_moves.chain(result.into_iter().flatten()).try_for_each(|event| self.apply(event))?;
        self.skip_to_own_arranging()
    }
}

use serde::{Deserialize, Serialize};
use tile_rules::{Board, ByColour, Colour, Move, Placing, Rules, Score, ToMove};

use crate::{Activity, Denial, MatchCode, Pace, Reason, RequestKey};

/// A request for a match. Its creator is the first player, and so takes either colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub rules: Rules,
    pub colour: Colour,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    /// It makes the request safe to repeat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<RequestKey>,
}

impl Invitation {
    /// Without a clock or a key.
    pub fn new(rules: Rules, colour: Colour) -> Self {
        Self { rules, colour, pace: None, key: None }
    }
}

/// What is fixed when a match is made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// The matched board that both players start from.
    pub board: Board,
    /// Who makes the first move.
    pub first: Colour,
}

impl Setup {
    /// The stones after `moves`.
    pub fn replay(&self, moves: &[Move]) -> Result<Placing, Denial> {
        let mut placing = Placing::new(self.rules.clone()).map_err(illegal)?;
        for &next in moves {
            placing.play(next).map_err(illegal)?;
        }
        Ok(placing)
    }

    /// Whose turn it is, until the board is full.
    pub fn to_move(&self, placing: &Placing) -> Option<Colour> {
        placing.to_move().map(|to_move| match to_move {
            ToMove::Either => self.first,
            ToMove::Only(colour) => colour,
        })
    }

    /// Whether `player` may make this move. The rules alone don't know who holds which colour.
    pub fn check(&self, placing: &Placing, player: Colour, next: Move) -> Result<(), Denial> {
        if self.to_move(placing).is_some_and(|mover| mover != player) {
            return Err(illegal("It is not your turn."));
        }
        if matches!(next, Move::Place(colour, _) if colour != player) {
            return Err(illegal(format!("You play {player}.")));
        }
        placing.check(next).map_err(|why| illegal(format!("That move is illegal: {why}.")))
    }
}

fn illegal(why: impl ToString) -> Denial {
    Denial::new(Reason::Illegal, why.to_string())
}

/// All that changes in a match but the moves, as one of its players may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The opponent's name, once they have joined.
    pub opponent: Option<String>,
    /// Whether the opponent has the match open now.
    pub opponent_present: bool,
    /// The board that this player said done with.
    pub done: Option<Board>,
    pub opponent_done: bool,
    /// Whether the opponent has kept this player waiting long enough to forfeit.
    pub may_claim: bool,
    pub ending: Option<Ending>,
    pub rematch: Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ending {
    /// Both are done. Equal scores have no winner.
    Scored {
        winner: Option<Colour>,
        arrangements: Box<ByColour<Arrangement>>,
    },
    Resigned {
        winner: Colour,
    },
    /// The loser stayed away.
    Claimed {
        winner: Colour,
    },
    /// The creator resigned before anyone joined.
    Cancelled,
    /// Nobody joined, or both stayed away.
    Expired,
    /// A draw: the board was still not full after [`MAX_MOVES`](crate::MAX_MOVES).
    MoveLimit,
}

impl Ending {
    pub fn winner(&self) -> Option<Colour> {
        match *self {
            Self::Scored { winner, .. } => winner,
            Self::Resigned { winner } | Self::Claimed { winner } => Some(winner),
            Self::Cancelled | Self::Expired | Self::MoveLimit => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub board: Board,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Rematch {
    #[default]
    NotOffered,
    OfferedByYou,
    OfferedByOpponent,
    /// Both have their seats in the new match already.
    Agreed {
        code: MatchCode,
    },
}

/// A match in a list, or one just created or joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSummary {
    pub code: MatchCode,
    /// The name of its rules. An older server passes on whatever a player wrote.
    pub rules: String,
    pub colour: Colour,
    pub opponent: Option<String>,
    pub stage: Progress,
    /// There in a list.
    #[serde(flatten)]
    pub activity: Option<Activity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// Nobody has joined yet.
    Inviting,
    /// The match waits for this player to move or to say done.
    YourTurn,
    TheirTurn,
    Won,
    Lost,
    Drawn,
    /// Cancelled or expired.
    Abandoned,
}

//! Why a game refused a change. The sentences here are for logs and the command line: the game
//! has its own for the player.

use tile_rules::{IllegalMove, PuzzleError, Square, StonesError, Turn};

/// No game records more events than this, so that a save always loads quickly.
pub const MAX_EVENTS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Stones(#[from] StonesError),
    #[error("it is the opponent's turn")]
    NotYourTurn,
    #[error("a pin holds that line")]
    Pinned,
    #[error("that line is locked")]
    Locked,
    #[error("the puzzle is solved")]
    Solved,
    #[error("the clues, the boards and the lines make no puzzle")]
    NoPuzzle,
    #[error("there is no level {0}: they are numbered from 1 to {last}", last = tile_rules::journey::levels().len())]
    NoSuchLevel(u16),
    #[error("there is no problem {0}: they are numbered from 1 to {last}", last = tile_rules::problems::problems().len())]
    NoSuchProblem(u16),
    #[error("{0} is not on the board")]
    OffBoard(Square),
    #[error("{0} undoes nothing")]
    UndoesNothing(Turn),
    #[error("a game can't be longer than {MAX_EVENTS} moves")]
    TooLong,
    #[error("a problem takes at most {0} stones")]
    TooManyStones(usize),
}

impl Refusal {
    pub(crate) fn unless_room_for(events: usize) -> Result<(), Self> {
        if events > MAX_EVENTS { Err(Self::TooLong) } else { Ok(()) }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Stones(illegal.into())
    }
}

//! A position with a task, and the limits that keep its search short.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::notation::{self, NotationError, serde_as_notation};
use crate::{Board, Colour, Move, Square, Stones};

/// What Black must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Turn lines until there is a string of the length.
    Arrange,
    /// Place one stone, so that a string of the length becomes possible.
    Extend,
    /// Fill the board in turns with White, and score more.
    Win,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Arrange => "arrange",
            Self::Extend => "extend",
            Self::Win => "win",
        })
    }
}

impl FromStr for Kind {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all = [Self::Arrange, Self::Extend, Self::Win];
        notation::parse(text, "a kind of problem", |name| notation::read_name(name, &all))
    }
}

serde_as_notation!(Kind);

/// What solves a problem. Written as a board, or as a move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// One of the nearest arrangements that have the string.
    Board(Board),
    /// The only right tile for Black's first stone.
    Place(Square),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(board) => board.fmt(f),
            Self::Place(square) => Move::Place(Colour::Black, *square).fmt(f),
        }
    }
}

impl FromStr for Answer {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse() {
            Ok(Move::Place(Colour::Black, square)) => Ok(Self::Place(square)),
            _ => text.parse().map(Self::Board),
        }
    }
}

serde_as_notation!(Answer);

/// A position with Black to play. One that serde reads has passed [`Self::check`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[non_exhaustive]
pub struct Problem {
    /// The task.
    pub kind: Kind,
    /// How the tiles lie at the start.
    pub board: Board,
    /// The stones at the start.
    pub stones: Stones,
    /// The stones in the string that is asked for; none in a `win` problem.
    pub length: Option<u8>,
    /// What solves it.
    pub answer: Answer,
}

/// Why a position is no problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// A side is over [`Problem::MAX_SIDE`].
    #[error("a problem has no side over {}", Problem::MAX_SIDE)]
    TooLarge,
    /// The board isn't matched, or the stones have another size.
    #[error("a problem's board is matched, and has the size of its stones")]
    Board,
    /// A tile is blocked.
    #[error("a problem has no blocked tile")]
    Blocked,
    /// A colour has over [`Problem::MAX_STONES`].
    #[error("a problem starts with at most {} stones of a colour", Problem::MAX_STONES)]
    TooManyStones,
    /// A `win` problem has over [`Problem::MAX_EMPTY`] empty tiles.
    #[error("a problem to win has at most {} empty tiles", Problem::MAX_EMPTY)]
    TooManyEmpty,
    /// The length or the answer doesn't go with the kind and the stones.
    #[error("the problem's length or answer doesn't fit its kind and its stones")]
    Task,
}

impl Problem {
    /// The longest side.
    pub const MAX_SIDE: u8 = 8;
    /// The most stones of one colour at the start.
    pub const MAX_STONES: usize = 32;
    /// The most empty tiles in a `win` problem.
    pub const MAX_EMPTY: usize = 9;

    /// Whether it is well formed and within the limits. It searches nothing, so it doesn't prove
    /// the answer; an [`Attempt`](super::Attempt) never relies on that.
    pub fn check(&self) -> Result<(), ProblemError> {
        let (size, empty) = (self.stones.size(), self.stones.empty());
        let [black, white] = Colour::ALL.map(|colour| self.stones.of(colour).len());
        let fits_board = |board: &Board| board.size() == size && board.is_matched();
        let task_fits = match (self.kind, self.length.map(usize::from), &self.answer) {
            (Kind::Arrange, Some(length), Answer::Board(board)) => {
                (2..=black).contains(&length) && fits_board(board)
            }
            (Kind::Extend, Some(length), &Answer::Place(square)) => {
                (2..=black + 1).contains(&length) && size.contains(square) && empty.contains(square)
            }
            (Kind::Win, None, &Answer::Place(square)) => {
                size.contains(square) && empty.contains(square)
            }
            _ => false,
        };
        if size.columns().max(size.rows()) > Self::MAX_SIDE {
            Err(ProblemError::TooLarge)
        } else if !fits_board(&self.board) {
            Err(ProblemError::Board)
        } else if black + white + empty.len() < size.tiles() {
            Err(ProblemError::Blocked)
        } else if black.max(white) > Self::MAX_STONES {
            Err(ProblemError::TooManyStones)
        } else if self.kind == Kind::Win && empty.len() > Self::MAX_EMPTY {
            Err(ProblemError::TooManyEmpty)
        } else if !task_fits {
            Err(ProblemError::Task)
        } else {
            Ok(())
        }
    }

    /// The same for two problems exactly when sliding, mirroring or turning the torus takes the
    /// stones of one to those of the other.
    pub fn likeness(&self) -> (u8, u8, u64, u64) {
        let (columns, rows) = (self.stones.size().columns(), self.stones.size().rows());
        let image = |origin: Square, way: u8| {
            let from = |origin: u8, at: u8, side: u8, is_mirrored: bool| {
                (side + if is_mirrored { origin + side - at } else { at + side - origin }) % side
            };
            let [black, white] = Colour::ALL.map(|colour| {
                self.stones.of(colour).squares().fold(0, |tiles, square| {
                    let x = from(origin.column, square.column, columns, way & 1 != 0);
                    let y = from(origin.row, square.row, rows, way & 2 != 0);
                    tiles | 1 << if way & 4 == 0 { y * columns + x } else { x * rows + y }
                })
            });
            if way & 4 == 0 { (columns, rows, black, white) } else { (rows, columns, black, white) }
        };
        let images = self.stones.size().squares().flat_map(|at| (0..8).map(move |way| (at, way)));
        images.map(|(origin, way)| image(origin, way)).min().unwrap_or_default()
    }
}

#[derive(Deserialize)]
struct Unchecked {
    kind: Kind,
    board: Board,
    stones: Stones,
    length: Option<u8>,
    answer: Answer,
}

impl TryFrom<Unchecked> for Problem {
    type Error = ProblemError;

    fn try_from(read: Unchecked) -> Result<Self, ProblemError> {
        let Unchecked { kind, board, stones, length, answer } = read;
        let problem = Self { kind, board, stones, length, answer };
        problem.check().map(|()| problem)
    }
}

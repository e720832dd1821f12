//! Rows and columns, the units in which a matched board changes.
//!
//! On a matched board, "the left edge is dark" alternates along each row, and "the top edge is
//! dark" down each column. So each line has one free bit, its *setting*: whether that edge of its
//! first tile is dark.

use serde::{Deserialize, Serialize};

use crate::{Edge, Size, Square};

/// A row or a column: what turns together on a matched board.
///
/// ```
/// use tile_rules::{Board, Line};
///
/// let mut board: Board = "2023/1310/2023/1310".parse()?;
/// let turn = board.turn_of(Line::Row(0));
/// assert_eq!((turn.to_string().as_str(), board.line_of(turn)), ("1,1+", Line::Row(0)));
/// board.turn_line(turn);
/// assert_eq!(board.to_string(), "3132/1310/2023/1310");
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Line {
    /// From 0 at the top.
    Row(u8),
    /// From 0 at the left.
    Column(u8),
}

impl Line {
    /// The rows from the top, then the columns from the left.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        (0..size.rows()).map(Self::Row).chain((0..size.columns()).map(Self::Column))
    }

    /// Where the line comes in [`Self::all`].
    pub(crate) fn index(self, size: Size) -> usize {
        usize::from(match self {
            Self::Row(row) => row,
            Self::Column(column) => size.rows() + column,
        })
    }

    /// The line's squares, in order.
    pub fn squares(self, size: Size) -> impl Iterator<Item = Square> + Clone {
        let length = match self {
            Self::Row(_) => size.columns(),
            Self::Column(_) => size.rows(),
        };
        (0..length).map(move |along| match self {
            Self::Row(row) => Square::new(along, row),
            Self::Column(column) => Square::new(column, along),
        })
    }

    /// The edge that each tile of the line shares with the one before it.
    pub(crate) fn leading_edge(self) -> Edge {
        match self {
            Self::Row(_) => Edge::Left,
            Self::Column(_) => Edge::Top,
        }
    }

    /// Whether the leading edge of `square` has the other shade than that of the first tile.
    pub(crate) fn alternates_at(self, square: Square) -> bool {
        match self {
            Self::Row(_) => square.column % 2 == 1,
            Self::Column(_) => square.row % 2 == 1,
        }
    }
}

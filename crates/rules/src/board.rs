//! A torus of tiles.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use crate::line::Line;
use crate::notation::{self, NotationError, serde_as_notation};
use crate::{Edge, Rotation, Size, Square, Turn};

/// The rotation of every tile. Written `3202/1320/2003/0231`.
///
/// Like a slice, it panics when it is asked about a square that it doesn't have. The games
/// ([`Puzzle`](crate::Puzzle) and the stones) check a player's squares first.
///
/// ```
/// use tile_rules::Board;
///
/// let mut board: Board = "2023/1310/2023/1310".parse()?;
/// assert!(board.is_matched());
/// // The rest of the row turns too, so the edges still match.
/// board.turn_line("1,1+".parse()?);
/// assert_eq!(board.to_string(), "3132/1310/2023/1310");
/// assert!(board.is_matched());
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Rotation>,
}

impl Board {
    pub(crate) fn from_fn(size: Size, rotation: impl FnMut(Square) -> Rotation) -> Self {
        Self { size, tiles: size.squares().map(rotation).collect() }
    }

    /// The matched board whose settings are the bits of `settings`, in the order of [`Line::all`].
    pub(crate) fn from_settings(size: Size, settings: u64) -> Self {
        Self::from_fn(size, |square| {
            let is_dark =
                |line: Line| (settings >> line.index(size) & 1 == 1) != line.alternates_at(square);
            Rotation::from_dark_edges(
                is_dark(Line::Row(square.row)),
                is_dark(Line::Column(square.column)),
            )
        })
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the tile and its neighbour show the same shade on `edge`.
    pub fn edge_matches(&self, square: Square, edge: Edge) -> bool {
        let neighbour = self.size.neighbour(square, edge);
        self[square].is_dark(edge) == self[neighbour].is_dark(edge.opposite())
    }

    /// Whether every edge matches.
    pub fn is_matched(&self) -> bool {
        self.size.squares().all(|square| {
            self.edge_matches(square, Edge::Left) && self.edge_matches(square, Edge::Top)
        })
    }

    /// Turns a tile, and with it the one row or column that keeps a matched board matched.
    pub fn turn_line(&mut self, turn: Turn) {
        self.flip(self.line_of(turn));
    }

    /// The line that [`Self::turn_line`] turns.
    pub fn line_of(&self, turn: Turn) -> Line {
        let Square { column, row } = turn.square;
        if self.changes_row(turn) { Line::Row(row) } else { Line::Column(column) }
    }

    /// The turn of a line's first tile that turns that line.
    pub fn turn_of(&self, line: Line) -> Turn {
        let first = match line {
            Line::Row(row) => Square::new(0, row),
            Line::Column(column) => Square::new(column, 0),
        };
        self.turn_flipping(line, first)
    }

    /// Whether a turn changes the edges that its tile shares with its row, and not with its column.
    pub fn changes_row(&self, turn: Turn) -> bool {
        self[turn.square].direction_flipping(Edge::Left) == turn.direction
    }

    /// Changes the setting of a line.
    pub(crate) fn flip(&mut self, line: Line) {
        for square in line.squares(self.size) {
            self.turn_tile(self.turn_flipping(line, square));
        }
    }

    pub(crate) fn turn_tile(&mut self, turn: Turn) {
        let index = self.size.index(turn.square);
        self.tiles[index] = self[turn.square].turned(turn.direction);
    }

    /// The setting of `line` that the tile on `square` agrees with.
    pub(crate) fn vote(&self, line: Line, square: Square) -> bool {
        self[square].is_dark(line.leading_edge()) != line.alternates_at(square)
    }

    /// The setting of a line of a matched board.
    pub(crate) fn setting(&self, line: Line) -> bool {
        line.squares(self.size).next().is_some_and(|first| self.vote(line, first))
    }

    /// The turn that changes the vote of `square` on `line`.
    pub(crate) fn turn_flipping(&self, line: Line, square: Square) -> Turn {
        Turn { square, direction: self[square].direction_flipping(line.leading_edge()) }
    }
}

impl Index<Square> for Board {
    type Output = Rotation;

    fn index(&self, square: Square) -> &Rotation {
        assert!(self.size.contains(square), "{square} is off the {} board", self.size);
        &self.tiles[self.size.index(square)]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.tiles.iter().map(|tile| char::from(b'0' + tile.digit()));
        notation::write_grid(f, self.size, digits)
    }
}

impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a board", |text| {
            let read_tile = |symbol: char| Some(Rotation::ALL[symbol.to_digit(4)? as usize]);
            let (size, tiles) = notation::read_grid(text, "0, 1, 2 or 3", read_tile)?;
            Ok(Self { size, tiles })
        })
    }
}

serde_as_notation!(Board);

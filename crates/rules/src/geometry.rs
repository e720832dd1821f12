//! The torus: its size, its squares and their edges.

use std::fmt;
use std::str::FromStr;

use crate::notation::{self, NotationError, serde_as_notation};

/// A side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// Towards the previous column.
    Left,
    /// Towards the previous row.
    Top,
    /// Towards the next column.
    Right,
    /// Towards the next row.
    Bottom,
}

impl Edge {
    /// The four edges, clockwise from the left.
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    /// The neighbour's name for the same edge.
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A place on the board. The fields count from zero; the notation, `2,1`, counts from one.
///
/// ```
/// use tile_rules::Square;
///
/// let square: Square = "2,1".parse()?;
/// assert_eq!((square.column, square.row), (1, 0));
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
}

impl Square {
    /// The square at a zero-based column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The square that people call `column,row`, if any board has it.
    pub(crate) fn from_one_based(column: usize, row: usize) -> Result<Self, String> {
        let numbers = 1..=usize::from(Size::MAX_SIDE);
        if numbers.contains(&column) && numbers.contains(&row) {
            Ok(Self::new(column as u8 - 1, row as u8 - 1))
        } else {
            Err(format!("columns and rows count from 1, and no board has over {}", Size::MAX_SIDE))
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let (column, row) = read_pair(text, &[','])
            .ok_or("a square is its column, a comma and its row, as in 2,1")?;
        Self::from_one_based(column, row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", u16::from(self.column) + 1, u16::from(self.row) + 1)
    }
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a square", Self::read)
    }
}

serde_as_notation!(Square);

/// Columns and rows, each even and from 4 to 32. Written `8x10`.
///
/// ```
/// use tile_rules::{Edge, Size, Square};
///
/// let size = Size::new(4, 6)?;
/// // The board wraps round.
/// assert_eq!(size.neighbour(Square::new(0, 0), Edge::Top), Square::new(0, 5));
/// // No board with an odd side can be matched.
/// assert!(Size::new(5, 6).is_err());
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// 8 wide and 10 high: the size that is ranked.
    pub const STANDARD: Self = Self { columns: 8, rows: 10 };
    /// The shortest side of any board.
    pub(crate) const MIN_SIDE: u8 = 4;
    /// The longest side of a puzzle.
    pub(crate) const MAX_SIDE: u8 = 32;
    /// The longest side of a game of stones.
    pub(crate) const MAX_STONES_SIDE: u8 = 12;

    /// Refuses a side that is odd or out of range.
    pub fn new(columns: u8, rows: u8) -> Result<Self, NotationError> {
        Self::from_sides(columns.into(), rows.into())
            .map_err(|why| NotationError::new(&format!("{columns}x{rows}"), "a size", why))
    }

    pub(crate) fn from_sides(columns: usize, rows: usize) -> Result<Self, String> {
        let sides = usize::from(Self::MIN_SIDE)..=usize::from(Self::MAX_SIDE);
        if !sides.contains(&columns) || !sides.contains(&rows) {
            Err(format!("each side must be even, from {} to {}", sides.start(), sides.end()))
        } else if columns % 2 == 1 || rows % 2 == 1 {
            Err("each side must be even, because no board with an odd side can be matched".into())
        } else {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        }
    }

    /// The width in tiles.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The height in tiles.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The number of tiles.
    pub const fn tiles(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square::new(column, row)))
    }

    /// Where a square of this board comes in [`Self::squares`].
    pub const fn index(self, square: Square) -> usize {
        square.row as usize * self.columns as usize + square.column as usize
    }

    /// Whether the square is on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    /// The square across `edge`, wrapping round the torus.
    pub const fn neighbour(self, square: Square, edge: Edge) -> Square {
        const fn before(at: u8, length: u8) -> u8 {
            if at == 0 { length - 1 } else { at - 1 }
        }
        const fn after(at: u8, length: u8) -> u8 {
            if at >= length - 1 { 0 } else { at + 1 }
        }
        let Square { column, row } = square;
        match edge {
            Edge::Left => Square::new(before(column, self.columns), row),
            Edge::Top => Square::new(column, before(row, self.rows)),
            Edge::Right => Square::new(after(column, self.columns), row),
            Edge::Bottom => Square::new(column, after(row, self.rows)),
        }
    }

    /// Whether stones can be played at this size.
    pub(crate) const fn fits_stones(self) -> bool {
        self.columns <= Self::MAX_STONES_SIDE && self.rows <= Self::MAX_STONES_SIDE
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a size", |text| {
            let (columns, rows) =
                read_pair(text, &['x', '×']).ok_or("write columns x rows, as in 8x10")?;
            Self::from_sides(columns, rows)
        })
    }
}

serde_as_notation!(Size);

fn read_pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    notation::read_number(first).zip(notation::read_number(second))
}

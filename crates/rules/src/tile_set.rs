//! Sets of squares as bits, for boards small enough for stones.

use crate::{Size, Square};

/// The longest side of a game of stones.
pub(crate) const MAX_SIDE: usize = Size::MAX_STONES_SIDE as usize;

/// The most tiles in a game of stones.
pub(crate) const MAX_TILES: usize = MAX_SIDE * MAX_SIDE;

/// A set of squares: a word for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TileSet {
    pub rows: [u16; MAX_SIDE],
}

impl TileSet {
    /// Every square of a board that fits stones.
    pub fn all(size: Size) -> Self {
        let columns = (1 << size.columns()) - 1;
        Self { rows: std::array::from_fn(|row| if row < size.rows().into() { columns } else { 0 }) }
    }

    pub fn contains(&self, square: Square) -> bool {
        let row = self.rows.get(usize::from(square.row));
        row.is_some_and(|row| row.unbounded_shr(square.column.into()) & 1 == 1)
    }

    pub fn insert(&mut self, square: Square) {
        self.rows[usize::from(square.row)] |= 1 << square.column;
    }

    pub fn remove(&mut self, square: Square) {
        self.rows[usize::from(square.row)] &= !(1 << square.column);
    }

    pub fn with(self, other: Self) -> Self {
        Self { rows: std::array::from_fn(|row| self.rows[row] | other.rows[row]) }
    }

    pub fn without(self, other: Self) -> Self {
        Self { rows: std::array::from_fn(|row| self.rows[row] & !other.rows[row]) }
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..).zip(self.rows).flat_map(|(row, columns)| {
            ones(columns.into()).map(move |column| Square::new(column as u8, row))
        })
    }
}

impl FromIterator<Square> for TileSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

/// The positions of the bits that are set, lowest first.
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

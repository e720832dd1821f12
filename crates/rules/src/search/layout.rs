//! One colour's stones as bits, and the links that each choice for a line makes among them.

use crate::line::Line;
use crate::tile_set::TileSet;
use crate::{Board, Colour, Size, Square};

/// A bit for each line, in the order of [`Line::all`]. A 1 links each even tile of the line,
/// counted from zero, with the one before it; a 0 links each odd tile.
pub(super) type Choices = u32;

const EVEN: u16 = 0x5555;

/// Some lines settled, and the others still to be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Partial {
    /// A bit for each line that is not settled.
    pub open: u32,
    /// The settled lines; 0 on the open ones.
    pub choices: Choices,
}

impl Partial {
    /// Settles those lines that are in `lines` and still open.
    pub fn settle(self, lines: u32, choices: Choices) -> Self {
        Self { open: self.open & !lines, choices: self.choices | choices & lines & self.open }
    }
}

/// Every subset of the bits of `mask`, in rising order.
pub(super) fn subsets(mask: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(0), move |&subset| next_subset(subset, mask))
}

pub(super) fn next_subset(subset: u32, mask: u32) -> Option<u32> {
    (subset != mask).then(|| subset.wrapping_sub(mask) & mask)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub size: Size,
    pub stones: TileSet,
    pub columns: usize,
    pub rows: usize,
}

impl Layout {
    pub fn new(size: Size, stones: TileSet) -> Self {
        Self { size, stones, columns: size.columns().into(), rows: size.rows().into() }
    }

    /// The bits of [`Choices`] that belong to rows.
    pub fn row_lines(&self) -> u32 {
        (1 << self.rows) - 1
    }

    pub fn above(&self, row: usize) -> usize {
        if row == 0 { self.rows - 1 } else { row - 1 }
    }

    pub fn below(&self, row: usize) -> usize {
        if row + 1 == self.rows { 0 } else { row + 1 }
    }

    /// Moves each bit of a row one column to the right, round the torus.
    pub fn rightwards(&self, bits: u16) -> u16 {
        (bits << 1 | bits >> (self.columns - 1)) & ((1 << self.columns) - 1)
    }

    /// Moves each bit of a row one column to the left, round the torus.
    pub fn leftwards(&self, bits: u16) -> u16 {
        bits >> 1 | (bits & 1) << (self.columns - 1)
    }

    /// The stones of a row that `choice` links to their left neighbours.
    pub fn links_left(&self, row: usize, choice: bool) -> u16 {
        let stones = self.stones.rows[row];
        stones & self.rightwards(stones) & if choice { EVEN } else { !EVEN }
    }

    /// The stones of a row that the columns' choices link to the row above.
    pub fn links_up(&self, row: usize, choices: Choices) -> u16 {
        let columns = (choices >> self.rows) as u16;
        let facing_up = if row.is_multiple_of(2) { columns } else { !columns };
        self.stones.rows[row] & self.stones.rows[self.above(row)] & facing_up
    }

    /// The neighbour, in its column or else in its row, that a stone on `square` could link to.
    pub fn facing(&self, square: Square, upright: bool, choices: Choices) -> Square {
        let line = if upright { Line::Column(square.column) } else { Line::Row(square.row) };
        let faces_back = (choices >> line.index(self.size) & 1 == 1) != line.alternates_at(square);
        let edge = line.leading_edge();
        self.size.neighbour(square, if faces_back { edge } else { edge.opposite() })
    }

    /// The stones of a row from which every string can be followed in the direction that
    /// [`gauge`](super::gauge) describes. An open string starts beside a gap. A loop may pass none,
    /// but it does pass a tile whose column and row are both even.
    pub fn string_starts(&self, row: usize) -> u16 {
        let (rows, stones) = (&self.stones.rows, self.stones.rows[row]);
        let gap_in_row = !(self.leftwards(stones) & self.rightwards(stones));
        let gap_in_column = !(rows[self.above(row)] & rows[self.below(row)]);
        match row % 2 {
            0 => stones & (EVEN | gap_in_row),
            _ => stones & (EVEN & gap_in_row | !EVEN & gap_in_column),
        }
    }

    /// Settles every line on which one choice makes no link, and so can't be better.
    pub fn undecided(&self) -> Partial {
        let linking = |choice: bool| {
            let every_line = if choice { !0 } else { 0 };
            (0..self.rows).fold(0, |lines, row| {
                let in_row = u32::from(self.links_left(row, choice) != 0) << row;
                lines | in_row | u32::from(self.links_up(row, every_line)) << self.rows
            })
        };
        let (zero, one) = (linking(false), linking(true));
        Partial { open: zero & one, choices: one & !zero }
    }

    /// The board on which the chosen edges have the shade of `colour`.
    pub fn board(&self, choices: Choices, colour: Colour) -> Board {
        let settings = if colour == Colour::Black { choices } else { !choices };
        Board::from_settings(self.size, settings.into())
    }
}

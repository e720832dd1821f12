//! Finds the ways in which a loop of a given length can run through a tile.

use super::known::Known;
use crate::{Colour, Size, Square};

/// What takes a clue's cases, one at a time.
pub(super) trait Visitor {
    /// Whether cases that include these settings are still of use.
    fn wants(&self, _settings: Known) -> bool {
        true
    }

    fn visit(&mut self, case: Known);
}

impl Visitor for Vec<Known> {
    fn visit(&mut self, case: Known) {
        self.push(case);
    }
}

/// A loop moves along its row and along its column by turns. Index 0 is for the first kind of
/// move, which changes the column, and 1 for the second.
pub(super) struct LoopSearch {
    sides: [u8; 2],
    start: [u8; 2],
    is_dark: bool,
    length: u8,
}

impl LoopSearch {
    pub fn new(size: Size, start: Square, colour: Colour, length: u8) -> Self {
        Self {
            sides: [size.columns(), size.rows()],
            start: [start.column, start.row],
            is_dark: colour == Colour::Black,
            length,
        }
    }

    /// Visits `known` with the settings of each such loop that agrees with it.
    pub fn run(&self, known: Known, visitor: &mut impl Visitor) {
        // Both sides are even, so it takes an even number of moves of each kind to come back.
        if self.length.is_multiple_of(4) {
            self.follow(self.start, self.length, known, visitor);
        }
    }

    fn follow(&self, mut at: [u8; 2], mut moves_left: u8, known: Known, to: &mut impl Visitor) {
        if !to.wants(known) {
            return;
        }
        loop {
            let axis = usize::from(moves_left % 2);
            let line = 1 << if axis == 0 { at[1] } else { self.sides[1] + at[0] };
            if known.lines & line == 0 {
                for settings in [0, line] {
                    self.follow(at, moves_left, known.and(Known::new(line, settings)), to);
                }
                return;
            }
            let leading_edge_is_dark = (known.dark & line != 0) != (at[axis] % 2 == 1);
            let (side, place) = (self.sides[axis], at[axis]);
            let next = place + if leading_edge_is_dark == self.is_dark { side - 1 } else { 1 };
            at[axis] = if next >= side { next - side } else { next };
            moves_left -= 1;
            if at == self.start {
                if moves_left == 0 {
                    to.visit(known);
                }
                return;
            }
            let apart = at[axis].abs_diff(self.start[axis]);
            if moves_left == 0 || apart.min(side - apart) > moves_left / 2 {
                return;
            }
        }
    }
}

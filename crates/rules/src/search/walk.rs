//! Finds the long strings by following them, choosing each line when a string first needs it.
//! Among scattered stones most strings end after a few steps, so this sees few of the boards.

use super::layout::{Choices, Layout};
use crate::line::Line;
use crate::tile_set::{MAX_TILES, ones};
use crate::{Edge, Size, Square};

/// A string's way from one tile to the next.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// The choice that it needs, as a bit of [`Trail::ruled_out`].
    needs: u64,
    to: u8,
}

/// The beginning of a string, which turns a corner on every tile.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trail {
    /// The lines that can't be 0, in the low half, and those that can't be 1, in the high half.
    ruled_out: u64,
    start: u8,
    head: u8,
    /// Whether the next step is along the head's column.
    upright: bool,
    pub stones: u8,
}

impl Trail {
    /// The lines that the string needs, and their choices.
    pub fn lines(&self) -> (u32, Choices) {
        let (ones, zeros) = (self.ruled_out as u32, (self.ruled_out >> 32) as u32);
        (ones | zeros, ones)
    }
}

/// Two trails can start on each tile, and each step leaves one more waiting at most.
const MAX_WAITING: usize = 3 * MAX_TILES + 2;

#[derive(Clone, Debug)]
pub(super) struct Walker {
    /// For each tile: its two steps along the row, and its two along the column.
    steps: Vec<[[Step; 2]; 2]>,
    waiting: Vec<Trail>,
}

impl Walker {
    pub fn new(size: Size) -> Self {
        let step = |from: Square, edge: Edge| {
            let to = size.neighbour(from, edge);
            let (line, later) = match edge {
                Edge::Left => (Line::Row(from.row), from),
                Edge::Right => (Line::Row(from.row), to),
                Edge::Top => (Line::Column(from.column), from),
                Edge::Bottom => (Line::Column(from.column), to),
            };
            let half = if line.alternates_at(later) { 0 } else { 32 };
            Step { needs: 1 << (line.index(size) + half), to: size.index(to) as u8 }
        };
        let axes = [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]];
        let steps = size.squares().map(|from| axes.map(|axis| axis.map(|edge| step(from, edge))));
        Self { steps: steps.collect(), waiting: vec![Trail::default(); MAX_WAITING] }
    }

    /// Shows `visit` every string of every board, and many parts of strings. Returns the number of
    /// steps, or `None` if it gave up at `limit`.
    pub fn walk(
        &mut self,
        layout: &Layout,
        limit: usize,
        mut visit: impl FnMut(&Trail),
    ) -> Option<usize> {
        let mut has_stone = [false; 256];
        for square in layout.stones.squares() {
            has_stone[layout.size.index(square)] = true;
        }
        let mut waiting = self.start_trails(layout);
        for steps in 0..limit {
            let Some(top) = waiting.checked_sub(1) else { return Some(steps) };
            waiting = top;
            let trail = self.waiting[top];
            visit(&trail);
            for step in self.steps[usize::from(trail.head)][usize::from(trail.upright)] {
                // Always written and sometimes kept: a branch here is mispredicted half the time.
                self.waiting[waiting] = Trail {
                    ruled_out: trail.ruled_out | step.needs.rotate_left(32),
                    head: step.to,
                    upright: !trail.upright,
                    stones: trail.stones + 1,
                    ..trail
                };
                // Strings never branch, so the start is the only tile that a trail can meet again.
                let is_open = (trail.ruled_out & step.needs == 0) & (step.to != trail.start);
                waiting += usize::from(is_open & has_stone[usize::from(step.to)]);
            }
        }
        None
    }

    /// An open string ends beside a gap. A loop may pass none, but it does pass a tile whose
    /// column and row are both even.
    fn start_trails(&mut self, layout: &Layout) -> usize {
        let mut waiting = 0;
        let rows = &layout.stones.rows;
        for (row, &stones) in rows[..layout.rows].iter().enumerate() {
            let gap_in_row = stones & !(layout.leftwards(stones) & layout.rightwards(stones));
            let gap_in_column = stones & !(rows[layout.above(row)] & rows[layout.below(row)]);
            let on_loops = if row.is_multiple_of(2) { stones & !gap_in_row & 0x5555 } else { 0 };
            for (upright, starts) in [(true, gap_in_row), (false, gap_in_column | on_loops)] {
                for column in ones(starts.into()) {
                    let start = (row * layout.columns + column) as u8;
                    self.waiting[waiting] =
                        Trail { ruled_out: 0, start, head: start, upright, stones: 1 };
                    waiting += 1;
                }
            }
        }
        waiting
    }
}

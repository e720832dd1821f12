//! The search for `Power` scoring, where the longest string is nearly all of the score.
//!
//! It first walks the strings. Each that is long enough to be the best board's longest settles the
//! lines that it uses, and only the few others are swept. Where the stones are so dense or so
//! regular that this would cost more than one sweep of all the lines, it makes that sweep.

use super::SLICE_OF_WORK;
use super::layout::{Choices, Layout, Partial, next_subset};
use super::sweep::Sweep;
use super::walk::Walker;
use super::weights::Weights;

#[derive(Clone, Debug)]
pub(super) struct PowerSearch {
    row_lines: u32,
    sweep: Sweep,
    /// What is still to be swept, from the last. The best board is in one of these.
    partials: Vec<Partial>,
    /// The next choice for the open columns of the last partial.
    columns: Choices,
}

impl PowerSearch {
    pub fn new(layout: Layout, base: u32) -> Self {
        let stones = layout.stones.len();
        let weights = Weights::new(base, stones);
        let undecided = layout.undecided();
        let cost = Sweep::cost(&layout, undecided);
        let (longest, mut partials) = long_strings(&layout, &weights, undecided, cost)
            .unwrap_or_else(|| (stones as u8, vec![undecided]));
        if partials.iter().map(|&partial| Sweep::cost(&layout, partial)).sum::<usize>() > cost {
            partials = vec![undecided];
        }
        let sweep = Sweep::new(layout, weights, longest);
        Self { row_lines: layout.row_lines(), sweep, partials, columns: 0 }
    }

    /// Does a slice of work, and gives the best choices once they are certain.
    pub fn step(&mut self) -> Option<Choices> {
        let mut work = 0;
        while let Some(&Partial { open, choices }) = self.partials.last()
            && !self.sweep.is_perfect()
        {
            if work >= SLICE_OF_WORK {
                return None;
            }
            work += self.sweep.try_rows(open & self.row_lines, choices | self.columns);
            self.columns = next_subset(self.columns, open & !self.row_lines).unwrap_or_else(|| {
                self.partials.pop();
                0
            });
        }
        Some(self.sweep.best_choices)
    }
}

/// The length of the longest string on any board, and the lines settled by each string that could
/// be the longest on the best board. `None` if finding them takes over `limit` steps or a slice.
fn long_strings(
    layout: &Layout,
    weights: &Weights,
    undecided: Partial,
    limit: usize,
) -> Option<(u8, Vec<Partial>)> {
    let stones = layout.stones.len() as u8;
    let (mut longest, mut long_enough) = (0, 2);
    let mut found = Vec::new();
    Walker::new(layout.size).walk(layout, limit.min(SLICE_OF_WORK), |trail| {
        if trail.stones < long_enough {
            return;
        }
        if trail.stones > longest {
            longest = trail.stones;
            // A small base lets several shorter strings outscore the longest.
            while weights.ceiling(stones, long_enough) < weights.of(longest) {
                long_enough += 1;
            }
            found.retain(|&(stones, _)| stones >= long_enough);
        }
        let (lines, choices) = trail.lines();
        found.push((trail.stones, undecided.settle(lines, choices)));
    })?;
    let mut partials: Vec<_> = found.into_iter().map(|(_, partial)| partial).collect();
    partials.sort_unstable();
    partials.dedup();
    Some((longest, partials))
}

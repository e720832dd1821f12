//! The strings in a band of rows, once the columns are chosen, built a row at a time.
//!
//! A string that leaves the band is a *piece*, and is known only by its two ends and its length.
//! An end is a slot: a column at the band's bottom, a column at its top, or [`DEAD`].

use std::array::from_fn;

use super::layout::{Choices, Layout};
use super::weights::Weights;
use crate::tile_set::ones;

const SLOTS: usize = 32;

/// The slots from here on are the top's. One band's slot `s` meets the other's `s ^ TOP`.
const TOP: usize = 16;

/// The end of a string that goes no further. What is stored in this slot is never read.
const DEAD: u8 = 15;

/// The loose ends of a band. Equal ones behave alike, whatever lies inside the band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ends {
    /// For each slot, the other end of its piece.
    far: [u8; SLOTS],
    /// For each slot, the length of its piece.
    stones: [u8; SLOTS],
}

impl Ends {
    /// Joins the pieces at two slots, through `between` more stones. Returns the length of the
    /// string if that finishes it, and otherwise 0.
    #[inline(always)]
    fn join(&mut self, a: usize, b: usize, between: u8) -> u8 {
        let (a, b) = (a % SLOTS, b % SLOTS);
        let (far_a, far_b) = (self.far[a], self.far[b]);
        let is_loop = usize::from(far_a) == b;
        let stones = self.stones[a] + between + if is_loop { 0 } else { self.stones[b] };
        for (end, far) in [(far_a, far_b), (far_b, far_a)] {
            self.far[usize::from(end) % SLOTS] = far;
            self.stones[usize::from(end) % SLOTS] = stones;
        }
        if is_loop | (far_a == DEAD) & (far_b == DEAD) { stones } else { 0 }
    }

    /// Keeps the slots that `slots` keeps, and starts the others afresh.
    fn reset(&mut self, slots: &Slots) {
        self.far = from_fn(|slot| self.far[slot] & slots.keep[slot] | slots.fresh[slot]);
        self.stones = from_fn(|slot| self.stones[slot] & slots.keep[slot]);
    }

    pub fn fingerprint(&self) -> u64 {
        let words = self.far.as_chunks().0.iter().chain(self.stones.as_chunks().0);
        words.fold(0, |hash: u64, &word| {
            (hash.rotate_left(23) ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

/// A byte mask and the values to fill in, so that [`Ends::reset`] is a few vector operations.
#[derive(Clone, Copy)]
struct Slots {
    keep: [u8; SLOTS],
    fresh: [u8; SLOTS],
}

impl Slots {
    /// A slot in `opened` is a piece of no stones that begins there; any other not kept is dead.
    fn new(kept: u32, opened: u32) -> Self {
        let mut slots = Self { keep: [0; SLOTS], fresh: [DEAD; SLOTS] };
        for slot in ones(kept) {
            (slots.keep[slot], slots.fresh[slot]) = (u8::MAX, 0);
        }
        for slot in ones(opened) {
            slots.fresh[slot] = slot as u8;
        }
        slots
    }
}

/// A band with one choice for each of its rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Half {
    pub ends: Ends,
    /// The score of the strings that lie wholly inside.
    pub finished: f64,
    pub choices: Choices,
    /// The stones in pieces with two loose ends.
    pub through: u8,
    /// The two longest pieces with a dead end; a string can use no more than two.
    pub tails: [u8; 2],
}

impl Half {
    /// The most stones that this half can give to one string that leaves it.
    pub fn reach(&self) -> u8 {
        self.through + self.tails[0] + self.tails[1]
    }

    /// The most stones in a string that crosses between the two halves.
    pub fn reach_with(&self, other: &Self) -> u8 {
        let ([a, b], [c, d]) = (self.tails, other.tails);
        self.through + other.through + (a + b).max(c + d).max(a + c)
    }

    /// Hands `finish` the length of each string that crosses between the two halves, and some 0s.
    pub fn join(&self, other: &Self, other_loose: u32, mut finish: impl FnMut(u8)) {
        let mut ends = self.ends;
        let mut loose = other_loose;
        while loose != 0 {
            let slot = loose.trailing_zeros() as usize;
            let far = usize::from(other.ends.far[slot]) % SLOTS;
            loose &= !(1 << slot | 1 << far);
            // A dead end maps to the slot `DEAD ^ TOP`, which is always dead and empty.
            finish(ends.join(slot ^ TOP, far ^ TOP, other.ends.stones[slot]));
        }
    }

    fn measure_pieces(&mut self, loose: u32) {
        let mut twice_through = 0;
        for slot in ones(loose) {
            let stones = self.ends.stones[slot];
            let tail = if self.ends.far[slot] == DEAD { stones } else { 0 };
            twice_through += usize::from(stones - tail);
            let [first, second] = self.tails;
            self.tails = [first.max(tail), second.max(first.min(tail))];
        }
        self.through = (twice_through / 2) as u8;
    }
}

/// Every way to choose the rows of a band.
#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    pub halves: Vec<Half>,
    /// The slots at which a link leaves the band.
    pub loose: u32,
}

impl Band {
    /// Rebuilds the band for `rows`, which may run on round the torus. Those in `open` go both
    /// ways; the other rows and all columns follow `choices`. Returns the work done.
    pub fn build(
        &mut self,
        layout: &Layout,
        weights: &Weights,
        rows: std::ops::Range<usize>,
        open: u32,
        choices: Choices,
    ) -> usize {
        let links_up = |row| u32::from(layout.links_up(row % layout.rows, choices));
        let top = links_up(rows.start);
        let mut ends = Ends { far: [DEAD; SLOTS], stones: [0; SLOTS] };
        for column in ones(top) {
            (ends.far[column], ends.far[column + TOP]) = ((column + TOP) as u8, column as u8);
        }
        self.halves.clear();
        self.halves.push(Half { ends, finished: 0.0, choices, through: 0, tails: [0; 2] });
        let mut work = 0;
        for row in rows.clone().map(|row| row % layout.rows) {
            let slots = Slots::new(top << TOP | links_up(row), links_up(row + 1));
            self.halves.iter_mut().for_each(|half| half.ends.reset(&slots));
            let count = self.halves.len();
            if open >> row & 1 == 1 {
                self.halves.extend_from_within(..);
                self.halves[count..].iter_mut().for_each(|half| half.choices |= 1 << row);
            }
            for alike in self.halves.chunks_mut(count) {
                add_row(layout, weights, row, alike);
            }
            work += 4 * self.halves.len() + 8;
        }
        self.loose = top << TOP | links_up(rows.end);
        let slots = Slots::new(self.loose, 0);
        for half in &mut self.halves {
            half.ends.reset(&slots);
            half.measure_pieces(self.loose);
        }
        work + 4 * self.halves.len()
    }
}

/// Makes the links along `row` in halves that all have the same choice for it. A gap counts as a
/// dead piece of no stones, so that every pair of tiles is treated alike.
fn add_row(layout: &Layout, weights: &Weights, row: usize, halves: &mut [Half]) {
    let stone_in = |column: usize| (layout.stones.rows[row] >> column & 1) as u8;
    let first = usize::from(halves[0].choices >> row & 1 == 0);
    for right in (first..layout.columns).step_by(2) {
        let left = if right == 0 { layout.columns - 1 } else { right - 1 };
        let between = stone_in(left) + stone_in(right);
        if between > 0 {
            for half in halves.iter_mut() {
                half.finished += weights.of(half.ends.join(left, right, between));
            }
        }
    }
}

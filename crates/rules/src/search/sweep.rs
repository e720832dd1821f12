//! Tries every choice of the open columns, and for each meets the rows in the middle.
//!
//! The top and bottom halves of the board are built apart, which takes the square root of the work
//! of building them together. A pair of halves is joined only if a bound on its longest string
//! says that it could beat the best so far.

use std::cmp::Reverse;

use super::half::{Band, Half};
use super::layout::{Choices, Layout, Partial};
use super::weights::{Digits, Weights, surely_beaten_by};
use crate::tile_set::ones;

#[derive(Clone, Debug)]
pub(super) struct Sweep {
    layout: Layout,
    weights: Weights,
    /// For each bound on the longest string, a bound on the score.
    ceilings: Vec<f64>,
    top: Band,
    bottom: Band,
    best: Digits,
    pub best_choices: Choices,
    /// A rounded score at or under this can't be better than the best.
    bar: f64,
    /// The score of one string of all the stones.
    perfect: Digits,
}

impl Sweep {
    /// No string on any board has more than `longest` stones.
    pub fn new(layout: Layout, weights: Weights, longest: u8) -> Self {
        let stones = layout.stones.len() as u8;
        let ceilings = (0..=stones).map(|reach| weights.ceiling(stones, reach.min(longest)));
        let mut perfect = Digits::ZERO;
        weights.add(&mut perfect, stones);
        Self {
            layout,
            ceilings: ceilings.collect(),
            weights,
            top: Band::default(),
            bottom: Band::default(),
            best: Digits::ZERO,
            best_choices: 0,
            bar: 0.0,
            perfect,
        }
    }

    /// Roughly the work of sweeping all of `partial`.
    pub fn cost(layout: &Layout, partial: Partial) -> usize {
        let rows = (partial.open & layout.row_lines()).count_ones();
        let columns = partial.open.count_ones() - rows;
        (12 * (layout.rows + (1 << (rows / 2)) + (1 << rows.div_ceil(2)))) << columns
    }

    pub fn is_perfect(&self) -> bool {
        self.best == self.perfect
    }

    /// Tries the rows in `open_rows` both ways, with all other lines as in `choices`. Returns the
    /// work done.
    pub fn try_rows(&mut self, open_rows: u32, choices: Choices) -> usize {
        let Self { layout, weights, top, bottom, .. } = self;
        let (start, middle) = narrowest_cuts(layout, open_rows, choices);
        let mut work = top.build(layout, weights, start..middle, open_rows, choices)
            + bottom.build(layout, weights, middle..start + layout.rows, open_rows, choices);
        drop_hopeless(&mut top.halves, &bottom.halves, &self.ceilings, self.bar);
        drop_hopeless(&mut bottom.halves, &top.halves, &self.ceilings, self.bar);
        drop_outscored(&mut top.halves);
        drop_outscored(&mut bottom.halves);
        bottom.halves.sort_unstable_by_key(|half| Reverse(half.reach()));
        let most_finished = most_finished(&bottom.halves);
        for upper in 0..self.top.halves.len() {
            work += self.try_with_lower_halves(self.top.halves[upper], most_finished);
        }
        work
    }

    /// The lower halves come in falling order of reach, and none has over `most_finished`.
    fn try_with_lower_halves(&mut self, upper: Half, most_finished: f64) -> usize {
        let mut work = 0;
        for lower in &self.bottom.halves {
            let reach = usize::from(upper.reach() + lower.reach());
            if upper.finished + most_finished + self.ceilings[reach] <= self.bar {
                break;
            }
            work += 1;
            let mut score = upper.finished + lower.finished;
            if score + self.ceilings[usize::from(upper.reach_with(lower))] <= self.bar {
                continue;
            }
            upper.join(lower, self.bottom.loose, |stones| score += self.weights.of(stones));
            work += 8;
            if score > self.bar {
                let choices = upper.choices | lower.choices;
                let exact = exact_score(&self.layout, &self.weights, choices);
                work += self.layout.size.tiles();
                if exact > self.best {
                    (self.best, self.best_choices) = (exact, choices);
                    self.bar = surely_beaten_by(score);
                }
            }
        }
        work
    }
}

/// The rows at which the two halves start, with the open rows shared evenly between them. The
/// fewer links the cuts cross, the more is known of each half alone. The second row may lie past
/// the last, round the torus.
fn narrowest_cuts(layout: &Layout, open_rows: u32, choices: Choices) -> (usize, usize) {
    let twice_round = open_rows | open_rows << layout.rows;
    let cuts_from = |start: usize| {
        let upper_rows = ones(twice_round >> start).nth(open_rows.count_ones() as usize / 2);
        (start, start + upper_rows.unwrap_or(1).max(1))
    };
    let crossed = |row: usize| layout.links_up(row % layout.rows, choices).count_ones();
    let cuts = ones(open_rows).map(cuts_from);
    cuts.min_by_key(|&(start, middle)| crossed(start) + crossed(middle)).unwrap_or((0, 1))
}

fn most_finished(halves: &[Half]) -> f64 {
    halves.iter().map(|half| half.finished).fold(0.0, f64::max)
}

/// Drops the halves that would lose even with the best qualities of all the `others` together.
fn drop_hopeless(halves: &mut Vec<Half>, others: &[Half], ceilings: &[f64], bar: f64) {
    let reach = others.iter().map(Half::reach).max().unwrap_or(0);
    let finished = most_finished(others);
    halves.retain(|half| {
        half.finished + finished + ceilings[usize::from(half.reach() + reach)] > bar
    });
}

/// Of halves with the same loose ends, only the one with the best score inside can matter. The
/// table forgets on a collision, which costs only time.
fn drop_outscored(halves: &mut Vec<Half>) {
    let mut seen = [u8::MAX; 256];
    let mut kept = 0;
    for index in 0..halves.len() {
        let half = halves[index];
        let place = &mut seen[(half.ends.fingerprint() >> 56) as usize];
        match halves[..kept].get_mut(usize::from(*place)).filter(|twin| twin.ends == half.ends) {
            Some(twin) if half.finished <= surely_beaten_by(twin.finished) => {}
            Some(twin) if twin.finished <= surely_beaten_by(half.finished) => *twin = half,
            _ => {
                (halves[kept], *place) = (half, kept as u8);
                kept += 1;
            }
        }
    }
    halves.truncate(kept);
}

/// Grows each string in both directions until it stops.
fn exact_score(layout: &Layout, weights: &Weights, choices: Choices) -> Digits {
    let mut digits = Digits::ZERO;
    let mut unvisited = layout.stones;
    for start in layout.stones.squares() {
        if !unvisited.contains(start) {
            continue;
        }
        unvisited.remove(start);
        let mut stones = 1;
        for mut upright in [false, true] {
            let mut head = layout.facing(start, upright, choices);
            while unvisited.contains(head) {
                unvisited.remove(head);
                stones += 1;
                upright = !upright;
                head = layout.facing(head, upright, choices);
            }
        }
        weights.add(&mut digits, stones);
    }
    digits
}

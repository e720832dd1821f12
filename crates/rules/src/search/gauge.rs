//! A quick measure of what stones could score, for the opponent's trial games.
//!
//! A string turns a corner on every tile. Followed from the right end, it therefore leaves the
//! tiles whose column and row add up to an even number along their row, and the others along their
//! column. Each line is then a one-way street, whose direction is the line's choice.

use std::cmp::Ordering;

use super::layout::Layout;
use super::linear;
use crate::tile_set::{TileSet, ones};
use crate::{ByColour, Edge, Line, Scoring, Size, Square};

/// The most strings of one length that are followed further. Only dense stones have more.
const MAX_TRAILS: usize = 1_022;

/// How much a string counts beside one that is a stone longer.
const SHORTER_SHARE: f32 = 0.25;

/// The most that plenty of long strings adds to a lead, in stones.
const WORTH_OF_PLENTY: f32 = 0.8;

/// The beginning of a string. The low 48 bits are the directions that its lines can no longer
/// have; then come the tile at its head, and the tile at its start.
type Trail = u64;
const HEAD: u32 = 48;
const START: u32 = 56;

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// The direction that it takes, as a bit of a [`Trail`].
    needs: Trail,
    /// The opposite direction, and the change of the head.
    leaves: Trail,
    to: u8,
}

/// How far one side's strings get.
struct Reach {
    /// The most stones in a string.
    length: usize,
    /// Whether every string was followed.
    is_exact: bool,
    /// How many strings are that long, with a share of the shorter ones.
    plenty: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Gauge {
    size: Size,
    scoring: Scoring,
    /// The two ways on from each tile. Any `u8` is an index, so that none needs a check.
    steps: Box<[[Step; 2]; 256]>,
    trails: [Box<[Trail; MAX_TRAILS + 2]>; 2],
}

impl Gauge {
    pub fn new(size: Size, scoring: Scoring) -> Self {
        let mut steps = Box::new([[Step::default(); 2]; 256]);
        for from in size.squares() {
            let (line, edges) = match (from.column + from.row) % 2 {
                0 => (Line::Row(from.row), [Edge::Left, Edge::Right]),
                _ => (Line::Column(from.column), [Edge::Top, Edge::Bottom]),
            };
            let direction = |way: usize| 1 << (2 * line.index(size) + way);
            steps[size.index(from)] = [0, 1].map(|way| {
                let to = size.index(size.neighbour(from, edges[way]));
                let leaves = direction(1 - way) | (to as Trail) << HEAD;
                Step { needs: direction(way), leaves, to: to as u8 }
            });
        }
        Self { size, scoring, steps, trails: [(); 2].map(|()| Box::new([0; _])) }
    }

    /// The best score, or under `Power` the longest string, which may be too short for dense
    /// stones. Adds what that took to `work`.
    pub fn measure(&mut self, stones: TileSet, work: &mut usize) -> usize {
        let layout = Layout::new(self.size, stones);
        let found = match self.scoring {
            Scoring::Power(_) => return self.longest(&layout, work).length,
            Scoring::Stones => linear::most_stones(&layout),
            Scoring::Links => linear::most_links(&layout),
        };
        *work += found.work;
        found.points
    }

    /// Black's measure less White's.
    pub fn lead(&mut self, stones: ByColour<TileSet>, work: &mut usize) -> f32 {
        self.measure(stones.black, work) as f32 - self.measure(stones.white, work) as f32
    }

    /// As [`Self::lead`], but under `Power` with part of a stone for the side that has more ways to
    /// make long strings. Those tend to win a tie, and are harder to cut.
    pub fn fine_lead(&mut self, stones: ByColour<TileSet>, work: &mut usize) -> f32 {
        let Scoring::Power(_) = self.scoring else { return self.lead(stones, work) };
        let [black, white] =
            [stones.black, stones.white].map(|it| self.longest(&Layout::new(self.size, it), work));
        let plenty = (black.plenty - white.plenty) / (black.plenty + white.plenty + 1.0);
        black.length as f32 - white.length as f32 + WORTH_OF_PLENTY * plenty
    }

    /// How Black's best score compares with White's, if the measure leaves no doubt of it.
    pub fn compare(&mut self, stones: ByColour<TileSet>, work: &mut usize) -> Option<Ordering> {
        let Scoring::Power(base) = self.scoring else {
            return Some(self.measure(stones.black, work).cmp(&self.measure(stones.white, work)));
        };
        let [black, white] = [stones.black, stones.white].map(|stones| {
            let Reach { length, is_exact, .. } =
                self.longest(&Layout::new(self.size, stones), work);
            (is_exact && length > 1).then(|| (length as u32, stones.len().div_ceil(length) as u32))
        });
        let (black, white) = (black?, white?);
        let ((shorter, strings), (longer, _)) = (black.min(white), black.max(white));
        (base.saturating_pow(longer - shorter) > strings).then(|| black.cmp(&white))
    }

    /// All strings grow together, a stone at a time, since the processor overlaps steps that are
    /// independent.
    fn longest(&mut self, layout: &Layout, work: &mut usize) -> Reach {
        let mut has_stone = [false; 256];
        let [trails, longer] = &mut self.trails;
        let (mut trails, mut longer) = (&mut **trails, &mut **longer);
        let mut count = 0;
        for row in 0..layout.rows {
            let tile = |column| self.size.index(Square::new(column as u8, row as u8));
            ones(layout.stones.rows[row].into()).for_each(|column| has_stone[tile(column)] = true);
            for column in ones(layout.string_starts(row).into()) {
                trails[count] = (tile(column) as Trail) << HEAD | (tile(column) as Trail) << START;
                count += 1;
            }
        }
        let (mut length, mut is_exact, mut plenty) = (0, true, 0.0);
        while count > 0 {
            (length, *work) = (length + 1, *work + count);
            plenty = SHORTER_SHARE * plenty + count as f32;
            let mut kept = 0;
            for &trail in &trails[..count] {
                if kept > MAX_TRAILS {
                    is_exact = false;
                    break;
                }
                for step in &self.steps[usize::from((trail >> HEAD) as u8)] {
                    // Always written and sometimes kept: a branch here is often mispredicted.
                    longer[kept] = trail & !(0xff << HEAD) | step.leaves;
                    let is_open = (trail & step.needs == 0) & (step.to != (trail >> START) as u8);
                    kept += usize::from(is_open & has_stone[usize::from(step.to)]);
                }
            }
            (trails, longer, count) = (longer, trails, kept);
        }
        Reach { length, is_exact, plenty }
    }
}

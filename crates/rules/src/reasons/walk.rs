//! Every string that some board has through one tile.
//!
//! Followed from the right end, a string leaves the tiles whose column and row add up to an even
//! number along their row, and the others along their column. A board makes each line a one-way
//! street, so the walk goes ahead from the tile and then back, and sets each line as it meets it.

use crate::search::SLICE_OF_WORK;
use crate::tile_set::TileSet;
use crate::{Edge, Line, Size, Square, StoneString};

/// The steps that one move's reasons may take in all.
const MOST_STEPS: usize = 2 * SLICE_OF_WORK;

/// Directions of lines, as two bits for each line.
type Directions = u64;

#[derive(Clone, Copy)]
struct Step {
    to: Square,
    takes: Directions,
    rules_out: Directions,
}

/// A string, seen from the tile that the walk began on.
#[derive(Default)]
pub(super) struct Trail {
    /// From that tile on.
    ahead: Vec<Square>,
    /// From the stone before it, backwards.
    behind: Vec<Square>,
    is_loop: bool,
}

impl Trail {
    fn len(&self) -> usize {
        self.ahead.len() + self.behind.len()
    }

    /// The stones on the tile's shorter side. A loop has no sides.
    pub fn shorter_side(&self) -> usize {
        self.behind.len().min(self.ahead.len() - 1)
    }

    /// The stones in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.behind.iter().rev().chain(&self.ahead).copied()
    }
}

/// The work ran out before every string was seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct TooDense;

pub(super) struct Walker {
    size: Size,
    /// For each tile, its two steps ahead and its two steps back.
    steps: Vec<[[Step; 2]; 2]>,
    steps_left: usize,
    stones: TileSet,
    trail: Trail,
}

impl Walker {
    pub fn new(size: Size) -> Self {
        let steps_from = |from: Square, is_back: bool| {
            let (line, edges) = if (from.column + from.row).is_multiple_of(2) != is_back {
                (Line::Row(from.row), [Edge::Left, Edge::Right])
            } else {
                (Line::Column(from.column), [Edge::Top, Edge::Bottom])
            };
            let direction = |way: usize| 1 << (2 * line.index(size) + way);
            [0, 1].map(|way| Step {
                to: size.neighbour(from, edges[way ^ usize::from(is_back)]),
                takes: direction(way),
                rules_out: direction(1 - way),
            })
        };
        let steps = size.squares().map(|it| [false, true].map(|back| steps_from(it, back)));
        let (stones, trail) = Default::default();
        Self { size, steps: steps.collect(), steps_left: MOST_STEPS, stones, trail }
    }

    /// The longest string of all, with no squares if no two stones link.
    pub fn longest(&mut self, mut stones: TileSet) -> Result<StoneString, TooDense> {
        let mut longest = no_string();
        for square in stones.squares() {
            let found = self.through(stones, square, |_| true)?;
            if found.squares.len() > longest.squares.len() {
                longest = found;
            }
            stones.remove(square);
        }
        Ok(longest)
    }

    /// The longest string that `fits`, through a stone on `tile`. One that could close into a loop
    /// is seen only as that loop.
    pub fn through(
        &mut self,
        stones: TileSet,
        tile: Square,
        fits: impl Fn(&Trail) -> bool,
    ) -> Result<StoneString, TooDense> {
        self.stones = stones;
        self.stones.insert(tile);
        self.trail.behind.clear();
        self.trail.ahead.clear();
        self.trail.ahead.push(tile);
        let mut longest = no_string();
        self.go_ahead(tile, 0, &mut |trail| {
            if trail.len() > longest.squares.len().max(1) && fits(trail) {
                longest =
                    StoneString { squares: trail.squares().collect(), is_loop: trail.is_loop };
            }
        })?;
        Ok(longest)
    }

    fn go_ahead(
        &mut self,
        head: Square,
        ruled_out: Directions,
        visit: &mut impl FnMut(&Trail),
    ) -> Result<(), TooDense> {
        let start = self.trail.ahead[0];
        // What it takes for the string to end here: nothing, if either direction ends it.
        let mut ending = None;
        for step in self.spend_on(head)?[0] {
            if ruled_out & step.takes != 0 {
                continue;
            } else if step.to == start {
                self.trail.is_loop = true;
                visit(&self.trail);
                self.trail.is_loop = false;
            } else if self.stones.contains(step.to) {
                self.trail.ahead.push(step.to);
                self.go_ahead(step.to, ruled_out | step.rules_out, visit)?;
                self.trail.ahead.pop();
            } else {
                ending = Some(ending.unwrap_or(Directions::MAX) & step.rules_out);
            }
        }
        ending.map_or(Ok(()), |ending| self.go_back([start, head], [ruled_out, ending], visit))
    }

    fn go_back(
        &mut self,
        [tail, head]: [Square; 2],
        [ruled_out, ending]: [Directions; 2],
        visit: &mut impl FnMut(&Trail),
    ) -> Result<(), TooDense> {
        let (mut can_end, mut can_close) = (false, false);
        for step in self.spend_on(tail)?[1] {
            can_close |= step.to == head && ruled_out & step.takes == 0;
            if (ruled_out | ending) & step.takes != 0 {
                continue;
            } else if self.stones.contains(step.to) {
                self.trail.behind.push(step.to);
                self.go_back([step.to, head], [ruled_out | step.rules_out, ending], visit)?;
                self.trail.behind.pop();
            } else {
                can_end = true;
            }
        }
        if can_end && !can_close {
            visit(&self.trail);
        }
        Ok(())
    }

    fn spend_on(&mut self, square: Square) -> Result<[[Step; 2]; 2], TooDense> {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(TooDense)?;
        Ok(self.steps[self.size.index(square)])
    }
}

fn no_string() -> StoneString {
    StoneString { squares: Vec::new(), is_loop: false }
}

//! The search of the last moves, against a table of how each ending turns out.

use std::collections::HashMap;

use crate::search::SLICE_OF_WORK;
use crate::tile_set::{TileSet, ones};
use crate::{Placing, Rules, Square, mask};

/// Some of the last tiles, as a bit for each. There are 15 at most.
pub(super) type Tiles = u32;

/// The tiles in the order in which they were taken: four bits each, from 1, and the latest lowest.
type History = u64;

const WORK_OF_A_POSITION: usize = 40;

/// Why the search has to be asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    SliceSpent,
    /// It needs to know how this ending turns out.
    Unscored(Tiles),
}

#[derive(Clone, Debug)]
pub(super) struct LastMoves {
    /// Which tile to try first, and which next.
    pub order: Vec<usize>,
    rules: Rules,
    tiles: Vec<Square>,
    landings: Vec<Option<Square>>,
    /// Whether a good ending can be forced, by each side's tiles and the turns whose masks count.
    /// A search that was cut short catches up from this.
    known: HashMap<(Tiles, History), bool>,
}

impl LastMoves {
    /// `tiles` are those that are empty.
    pub fn new(placing: &Placing, tiles: &[Square]) -> Self {
        Self {
            order: (0..tiles.len()).collect(),
            rules: placing.rules().clone(),
            tiles: tiles.to_vec(),
            landings: placing.landings().to_vec(),
            known: HashMap::new(),
        }
    }

    /// Whether the mover, by taking `tile`, can make sure of tiles that are good.
    pub fn forces(
        &mut self,
        tile: usize,
        is_good: &impl Fn(Tiles) -> Option<bool>,
        work: &mut usize,
    ) -> Result<bool, Pause> {
        self.forces_after(tile, [0, 0], 0, is_good, work)
    }

    /// Makes ready for another idea of what is good.
    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// `taken` has the first mover's tiles so far, and then the other's.
    fn forces_after(
        &mut self,
        tile: usize,
        mut taken: [Tiles; 2],
        history: History,
        is_good: &impl Fn(Tiles) -> Option<bool>,
        work: &mut usize,
    ) -> Result<bool, Pause> {
        let side = ((taken[0] | taken[1]).count_ones() % 2) as usize;
        taken[side] |= 1 << tile;
        let left = ((1 << self.tiles.len()) - 1) & !(taken[0] | taken[1]);
        let is_own_turn = side == 1;
        if left.count_ones() <= 1 {
            let ending = if is_own_turn { taken[0] | left } else { taken[0] };
            return is_good(ending).ok_or(Pause::Unscored(ending));
        }
        let is_masking = self.rules.mask_turns > 0 && left.count_ones() > self.rules.free_at.into();
        let masks = if is_masking { u32::from(self.rules.mask_turns) } else { 0 };
        let history =
            (history << 4 | (tile as History + 1)) & !History::MAX.unbounded_shl(4 * masks);
        let key = (taken[0] << 16 | taken[1], history);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        if *work >= SLICE_OF_WORK {
            return Err(Pause::SliceSpent);
        }
        *work += WORK_OF_A_POSITION;
        self.landings.push(Some(self.tiles[tile]));
        let free = if is_masking { self.free(left) } else { left };
        // The side to move stops at the first tile that suits it.
        let mut forces = Ok(!is_own_turn);
        for place in 0..self.order.len() {
            let next = self.order[place];
            if free >> next & 1 == 1 && forces == Ok(!is_own_turn) {
                forces = self.forces_after(next, taken, history, is_good, work);
            }
        }
        self.landings.pop();
        self.known.insert(key, forces?);
        forces
    }

    fn free(&self, left: Tiles) -> Tiles {
        let empty: TileSet = ones(left).map(|tile| self.tiles[tile]).collect();
        let free = mask::free_tiles(&self.rules, empty, &self.landings);
        ones(left).filter(|&tile| free.contains(self.tiles[tile])).map(|tile| 1 << tile).sum()
    }
}

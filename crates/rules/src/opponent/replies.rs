//! The rest of a trial game, in which each side replies to the other: a stone changes how urgent
//! its neighbours are, and each side takes the most urgent tile that no mask covers. It knows
//! nothing of captures.

use super::bonds::{self, Bonds};
use super::position::Position;
use super::weights::{Owners, sign};
use crate::dice::Dice;
use crate::{Colour, Rules, Square, mask};

/// The urgency of a tile that is worth nothing, and how much more the weightiest has.
const WORTHLESS: f32 = 8_000.0;
const WEIGHTIEST: f32 = 12_000.0;

/// So that trials differ, chance takes up to this share from a tile's weight, and adds up to this
/// share of the weightiest's.
const MOST_TAKEN: f32 = 0.6;
const MOST_ADDED: f32 = 0.2;

/// The low bits of an urgency, in whose place the choice of a move puts the tile.
const TILE_BITS: i16 = 0xff;

/// A tile with a stone is closed until this turn.
const NEVER: i16 = i16::MAX;

/// How many urgencies a processor compares at once.
const LANES: usize = 8;

const WORK_OF_A_TURN: usize = 20;

/// Any `u8` is an index, so that none needs a check.
type ByTile<T> = [T; 256];

#[derive(Clone, Debug)]
pub(super) struct Replies {
    /// Each tile, and those that a stone there masks.
    tiles: Vec<(Square, Vec<u8>)>,
    numbers: ByTile<i16>,
    bonds: Bonds,
    /// These three are of the latest play-out.
    owners: ByTile<f32>,
    urgencies: ByTile<i16>,
    closed_until: ByTile<i16>,
}

impl Replies {
    pub fn new(rules: &Rules) -> Self {
        let masked =
            |square| mask::around(rules, square).squares().map(|it| rules.size.index(it) as u8);
        Self {
            tiles: rules.size.squares().map(|square| (square, masked(square).collect())).collect(),
            numbers: std::array::from_fn(|tile| tile as i16),
            bonds: Bonds::new(rules.size),
            owners: [0.0; _],
            urgencies: [0; _],
            closed_until: [NEVER; _],
        }
    }

    /// Fills the board, starting from each tile's weight and the greatest of them, and notes who
    /// took each. Returns the work that it took.
    pub fn fill(
        &mut self,
        rules: &Rules,
        position: &mut Position,
        (weights, greatest): (&[f32], f32),
        owners: &mut Owners,
        dice: &mut Dice,
    ) -> usize {
        let (empty, mask_turns) = (position.stones.empty(), i16::from(rules.mask_turns));
        let scale = WEIGHTIEST / greatest.max(0.01);
        (self.owners, self.closed_until) = ([0.0; _], [NEVER; _]);
        for square in empty.squares() {
            let (tile, word) = (rules.size.index(square), dice.word());
            let (taken, added) =
                ((word & 0xffff) as f32 / 65_536.0, (word >> 16) as f32 / 65_536.0);
            let weight = scale * weights[tile].max(0.0) * (1.0 - MOST_TAKEN * taken);
            self.urgencies[tile] = (WORTHLESS + weight + MOST_ADDED * WEIGHTIEST * added) as i16;
            self.closed_until[tile] = 0;
        }
        for (landing, until) in position.landings.iter().rev().zip((1..=mask_turns).rev()) {
            if let &Some(square) = landing {
                self.close_round(rules.size.index(square), until);
            }
        }
        let turns = empty.len() as i16;
        for turn in 0..turns {
            let is_masking = turns - turn > rules.free_at.into();
            let unmasked = if is_masking { self.most_urgent(turn) } else { None };
            let Some(tile) = unmasked.or_else(|| self.most_urgent(NEVER - 1)) else { break };
            position.stones.add(position.mover, self.tiles[tile].0);
            owners.note(tile, position.mover);
            self.take(tile, position.mover, scale);
            self.close_round(tile, turn + 1 + mask_turns);
            position.mover = position.mover.other();
        }
        WORK_OF_A_TURN * empty.len()
    }

    /// Learns from the latest play-out's result for Black.
    pub fn learn(&mut self, result: f32) {
        self.bonds.add(&self.owners, result);
    }

    /// `scale` turns a weight into an urgency.
    #[inline]
    fn take(&mut self, tile: usize, mover: Colour, scale: f32) {
        (self.owners[tile], self.closed_until[tile]) = (sign(mover), NEVER);
        // With eight bits after the point.
        let factor = (sign(mover) * scale * (256.0 / bonds::WHOLE)) as i32;
        let (neighbours, bonds) = self.bonds.of(tile);
        for (&neighbour, &bond) in neighbours.iter().zip(bonds) {
            let urgency = &mut self.urgencies[usize::from(neighbour)];
            let changed = i32::from(*urgency) + ((factor * i32::from(bond)) >> 8);
            *urgency = changed.clamp(i32::from(TILE_BITS) + 1, i16::MAX.into()) as i16;
        }
    }

    #[inline]
    fn close_round(&mut self, tile: usize, until: i16) {
        for &masked in &self.tiles[tile].1 {
            let closed = &mut self.closed_until[usize::from(masked)];
            *closed = until.max(*closed);
        }
    }

    /// Of the tiles that are open on `turn`.
    fn most_urgent(&self, turn: i16) -> Option<usize> {
        let count = self.tiles.len().div_ceil(LANES);
        let [urgencies, closed, numbers] = [&self.urgencies, &self.closed_until, &self.numbers]
            .map(|it| &it.as_chunks::<LANES>().0[..count]);
        let mut most = [0; LANES];
        for ((urgencies, closed), numbers) in urgencies.iter().zip(closed).zip(numbers) {
            for lane in 0..LANES {
                let key = urgencies[lane] & !TILE_BITS | numbers[lane];
                most[lane] = most[lane].max(if closed[lane] <= turn { key } else { 0 });
            }
        }
        let most = most.into_iter().fold(0, i16::max);
        (most > 0).then_some((most & TILE_BITS) as usize)
    }
}

//! The rest of a trial game, played quickly: each side in turn takes one of the weightiest tiles
//! that no mask covers.

use super::position::Position;
use super::weights::Owners;
use crate::dice::Dice;
use crate::tile_set::TileSet;
use crate::{Capture, Captured, Rules, Square, capture, mask};

/// Older masks are ignored here, to save time.
const MASKS_HEEDED: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct Playout {
    /// The mask round each tile.
    masks: Vec<TileSet>,
    /// The empty tiles, with the weightiest last.
    left: Vec<Square>,
}

impl Playout {
    pub fn new(rules: &Rules) -> Self {
        let masks = rules.size.squares().map(|square| mask::around(rules, square)).collect();
        Self { masks, left: Vec::new() }
    }

    /// Fills the board, choosing by lot among the last `choice` of the empty tiles in `ranking`,
    /// and notes who took each. Returns the work that it took.
    pub fn fill(
        &mut self,
        rules: &Rules,
        position: &mut Position,
        (ranking, choice): (&[Square], usize),
        owners: &mut Owners,
        dice: &mut Dice,
    ) -> usize {
        let Self { masks, left } = self;
        let empty = position.stones.empty();
        left.clear();
        left.extend(ranking.iter().filter(|&&square| empty.contains(square)));
        if left.len() < empty.len() {
            // The last move emptied some tiles.
            let ranked = left.iter().copied().collect();
            left.extend(empty.without(ranked).squares());
        }
        let (no_mask, heeded) = (TileSet::default(), usize::from(rules.mask_turns));
        let mask_of = |age: usize, landing: Option<Square>| {
            landing.filter(|_| age < heeded).map_or(&no_mask, |it| &masks[rules.size.index(it)])
        };
        let mut landings = position.landings.iter().rev().copied();
        let mut recent: [_; MASKS_HEEDED] = std::array::from_fn(|_| landings.next().flatten());
        // Captures that empty tiles could go on for ever.
        let capturing_turns = if rules.capture == Capture::Never { 0 } else { 2 * left.len() + 8 };
        let mut turns = 0;
        while !left.is_empty() {
            let drawn = left.len() - 1 - dice.roughly_below(choice.min(left.len()));
            let mut chosen = drawn;
            if left.len() > rules.free_at.into() {
                let [last, before] = [0, 1].map(|age| mask_of(age, recent[age]));
                let is_free = |&at: &usize| !(last.contains(left[at]) | before.contains(left[at]));
                chosen = (0..=drawn).rev().find(is_free).unwrap_or(drawn);
            }
            let (square, mover) = (left[chosen], position.mover);
            // The last tile takes its place, which keeps the order well enough.
            left.swap_remove(chosen);
            owners.note(rules.size.index(square), mover);
            if turns < capturing_turns {
                let taken = capture::land(rules, &mut position.stones, mover, square);
                if rules.captured == Captured::Removed {
                    left.extend(taken.squares());
                }
            } else {
                position.stones.add(mover, square);
            }
            (position.mover, recent, turns) = (mover.other(), [Some(square), recent[0]], turns + 1);
        }
        turns * if capturing_turns == 0 { 4 } else { 12 }
    }
}

//! Keeps captures that empty tiles from making a game go on for ever.

use std::collections::HashMap;

use super::position::Position;
use crate::tile_set::TileSet;
use crate::{Capture, Captured, Move, Placing};

/// For this many turns for each tile, the search plays only to win.
const PATIENT_TURNS_PER_TILE: usize = 2;

/// Where the search may place. Late in a long game, that is where a stone leads to the position that
/// has come up least often, and then to the fullest board.
pub(super) fn tiles_to_consider(placing: &Placing) -> TileSet {
    let (rules, free) = (placing.rules(), placing.free());
    let empties_tiles = rules.capture != Capture::Never && rules.captured == Captured::Removed;
    if !empties_tiles || placing.turns() < PATIENT_TURNS_PER_TILE * rules.size.tiles() {
        return free;
    }
    let (mut earlier, mut seen) = (Position::new(&placing.restarted()), HashMap::new());
    for &played in placing.moves() {
        earlier.play(rules, played);
        *seen.entry(earlier.stones.clone()).or_insert(0) += 1;
    }
    let now = Position::new(placing);
    let delay = |square| {
        let mut after = now.clone();
        after.play(rules, Move::Place(now.mover, square));
        (seen.get(&after.stones).copied().unwrap_or(0), after.stones.empty().len())
    };
    let least = free.squares().map(delay).min();
    free.squares().filter(|&square| Some(delay(square)) == least).collect()
}

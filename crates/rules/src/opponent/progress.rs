//! Keeps captures that empty tiles from making a game go on for ever.

use std::collections::HashMap;

use super::position::Position;
use crate::tile_set::TileSet;
use crate::{Capture, Captured, Colour, Edge, Move, Placing, Rules, Stones, capture};

/// For this many turns for each tile, the search plays only to win.
const PATIENT_TURNS_PER_TILE: usize = 2;

/// What stands in the way of the end: an empty tile, a stone that could be captured, and two
/// neighbours of different colours.
const EMPTY_TILE: usize = 4;
const THREAT: usize = 1;
const BORDER: usize = 2;

/// Where the computer may place. Late in a long game, that is where a stone leads to the position
/// that has come up least often, and then to the fullest board. Under `Sandwich` that seldom fills
/// a large board, so a level that `tidies` also leaves little to capture.
pub(super) fn tiles_to_consider(placing: &Placing, tidies: bool) -> TileSet {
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
        let (repeats, empty) =
            (seen.get(&after.stones).copied().unwrap_or(0), after.stones.empty().len());
        if !tidies || rules.capture != Capture::Sandwich {
            (repeats, empty)
        } else if empty <= usize::from(rules.free_at) + 1 {
            // Nothing more can be captured.
            (0, 0)
        } else {
            (repeats, EMPTY_TILE * empty + disorder(rules, &after.stones))
        }
    };
    let delays: Vec<_> = free.squares().map(delay).collect();
    let least = delays.iter().min();
    free.squares().zip(&delays).filter(|&(_, delay)| Some(delay) == least).map(|it| it.0).collect()
}

fn disorder(rules: &Rules, stones: &Stones) -> usize {
    let threats = stones.empty().squares().flat_map(|square| {
        Colour::ALL.map(|colour| capture::land(rules, &mut stones.clone(), colour, square).len())
    });
    let white = stones.of(Colour::White);
    let beside_black = (stones.of(Colour::Black).squares())
        .flat_map(|square| Edge::ALL.map(|edge| rules.size.neighbour(square, edge)));
    THREAT * threats.sum::<usize>() + BORDER * beside_black.filter(|&it| white.contains(it)).count()
}

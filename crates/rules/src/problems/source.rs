//! The games that problems come from. A date's problem depends on every choice here, so none of
//! it ever changes, and none of it comes from the opponents.

use super::grid::{Grid, Tiles, each};
use crate::dice::Dice;
use crate::{ByColour, Colour};

/// How many empty tiles, drawn by chance, a player looks at for each move.
const LOOKS: usize = 3;

/// A game with no masks, from the empty board until each side has so many stones. A side that has
/// all of its stones passes.
pub(super) fn play(grid: &Grid, dice: &mut Dice, counts: ByColour<usize>) -> ByColour<Tiles> {
    let mut empty: Vec<_> = each(grid.all()).collect();
    let mut stones = ByColour::<Tiles>::default();
    for round in 0..counts.black.max(counts.white) {
        for colour in [Colour::White, Colour::Black] {
            if round >= counts[colour] || empty.is_empty() {
                continue;
            }
            let merit = |&place: &usize| {
                let pull_on = |colour| pull(grid, stones[colour], empty[place]);
                2 * pull_on(colour) + pull_on(colour.other())
            };
            let looks = [(); LOOKS].map(|()| dice.below(empty.len()));
            let chosen = looks.into_iter().max_by_key(merit).unwrap_or_default();
            stones[colour] |= empty.swap_remove(chosen);
        }
    }
    stones
}

/// For the tile's row and for its column: 1 if a stone is beside it, and 2 if a string could go
/// on from that stone.
fn pull(grid: &Grid, stones: Tiles, tile: Tiles) -> u32 {
    let along = |axis: usize| {
        let goes_on = |next| grid.neighbours(next)[axis ^ 1] & stones != 0;
        each(grid.neighbours(tile)[axis] & stones).map(|next| 1 + u32::from(goes_on(next))).max()
    };
    along(0).unwrap_or(0) + along(1).unwrap_or(0)
}

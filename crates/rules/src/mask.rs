//! Which empty tiles may take a stone.

use crate::tile_set::TileSet;
use crate::{Edge, MaskShape, Rules, Square};

/// The unmasked tiles among `empty`, given where a stone landed on each turn so far.
pub(crate) fn free_tiles(rules: &Rules, empty: TileSet, landings: &[Option<Square>]) -> TileSet {
    if empty.len() <= usize::from(rules.free_at) {
        return empty;
    }
    let mut free = empty;
    // Newest first: the mask that would leave no tile free is ignored, and so are all older ones.
    for &centre in landings.iter().rev().take(rules.mask_turns.into()).flatten() {
        let left = free.without(around(rules, centre));
        if left.is_empty() {
            break;
        }
        free = left;
    }
    free
}

/// The tiles that a stone on `centre` masks, if they are empty.
pub(crate) fn around(rules: &Rules, centre: Square) -> TileSet {
    let mut mask = TileSet::default();
    for (edge, next_edge) in Edge::ALL.into_iter().zip(Edge::ALL.into_iter().cycle().skip(1)) {
        let side = rules.size.neighbour(centre, edge);
        mask.insert(side);
        if rules.mask_shape == MaskShape::Eight {
            mask.insert(rules.size.neighbour(side, next_edge));
        }
    }
    mask
}

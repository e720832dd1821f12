//! Which empty tiles may take a stone.

use crate::tile_set::TileSet;
use crate::{Capture, Edge, MaskShape, Placing, Rules, Square};

impl Placing {
    /// For a masked tile: the most turns, with this one, that the masks now on the board keep it so.
    ///
    /// ```
    /// use tile_rules::{Placing, Rules};
    ///
    /// let mut placing = Placing::new(Rules::default())?;
    /// placing.play("b1,1".parse()?)?;
    /// placing.play("w5,5".parse()?)?;
    /// let turns = |square: &str| square.parse().map(|it| placing.turns_closed(it));
    /// assert_eq!([turns("5,6")?, turns("2,2")?, turns("3,3")?], [Some(2), Some(1), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turns_closed(&self, square: Square) -> Option<u8> {
        if !self.is_masked(square) {
            return None;
        }
        let rules = self.rules();
        let covers = |it: &Option<Square>| it.is_some_and(|it| around(rules, it).contains(square));
        let turns =
            usize::from(rules.mask_turns) - self.landings().iter().rev().position(covers)?;
        // Where each turn fills a tile, it is known when the last tiles come, which are all free.
        let fills_up = !rules.lets_stones_be_lifted() && rules.capture == Capture::Never;
        let until_free = self.stones().empty().len() - usize::from(rules.free_at);
        Some(if fills_up { turns.min(until_free) } else { turns } as u8)
    }
}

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

#[test]
fn a_tile_opens_when_its_count_runs_out_unless_a_new_stone_closes_it() {
    let mut checked = 0;
    for preset in Rules::preset_names() {
        let rules = Rules::preset(preset).unwrap();
        let mut placing = Placing::new(rules.clone()).unwrap();
        while !placing.is_full() {
            let before = placing.clone();
            let moves = before.legal_moves();
            let new: Vec<_> =
                moves.iter().filter(|it| matches!(it, crate::Move::Place(..))).collect();
            let played = *new[before.turns() * 7 % new.len()];
            placing.play(played).unwrap();
            let fresh = around(&rules, played.landing().unwrap());
            for square in rules.size.squares() {
                let (then, now) = (before.turns_closed(square), placing.turns_closed(square));
                assert_eq!(now.is_some(), placing.is_masked(square));
                if let Some((then, now)) = then.zip(now).filter(|_| !fresh.contains(square)) {
                    assert!(now > 0 && now == then - 1, "{preset}, {square}: {then}, then {now}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 100);
}

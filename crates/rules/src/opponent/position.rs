//! A game as the searches hold it: quick to copy, and with no check of a move.

use crate::tile_set::TileSet;
use crate::{Colour, Move, Placing, Rules, Square, Stones, ToMove, capture, mask};

#[derive(Clone, Debug)]
pub(super) struct Position {
    pub stones: Stones,
    pub mover: Colour,
    /// Where a stone landed on each recent turn.
    pub landings: Vec<Option<Square>>,
}

impl Position {
    /// If the first player may take either colour, it takes black.
    pub fn new(placing: &Placing) -> Self {
        let is_white = placing.to_move() == Some(ToMove::Only(Colour::White));
        let landings = placing.landings();
        let recent = landings.len().saturating_sub(placing.rules().mask_turns.into());
        Self {
            stones: placing.stones().clone(),
            mover: if is_white { Colour::White } else { Colour::Black },
            landings: landings[recent..].to_vec(),
        }
    }

    /// Becomes a copy of `other`, with no allocation.
    pub fn reset_to(&mut self, other: &Self) {
        (self.stones, self.mover) = (other.stones.clone(), other.mover);
        self.landings.clone_from(&other.landings);
    }

    pub fn free(&self, rules: &Rules) -> TileSet {
        mask::free_tiles(rules, self.stones.empty(), &self.landings)
    }

    /// Plays a legal move, and returns the squares that it captured.
    pub fn play(&mut self, rules: &Rules, played: Move) -> TileSet {
        let stone = match played {
            Move::Place(colour, _) => Some(colour),
            Move::Shift { from, .. } | Move::Trash(from) => self.stones.replace(from, None),
        };
        if rules.takes_turn(played) {
            self.landings.push(played.landing());
            self.mover = self.mover.other();
        }
        match stone.zip(played.landing()) {
            Some((colour, square)) => capture::land(rules, &mut self.stones, colour, square),
            None => TileSet::default(),
        }
    }
}

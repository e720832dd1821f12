//! Where the clues' badges are.

use tile_rules::clues::{Clue, Clues};

use crate::modes::prelude::*;

/// Half of a corner's badge lies outside the board.
pub(super) const MARGIN: f32 = 18.0;

impl BoardMapping {
    /// The side of a clue's badge.
    pub(super) fn badge(&self) -> f32 {
        (self.tile * 0.66).min(2.0 * MARGIN * self.scale)
    }

    /// The middle of each badge of a clue that is in view. One on the seam shows on both sides.
    pub(super) fn badges_of(&self, clue: Clue) -> impl Iterator<Item = Vec2> {
        let squares = clue.named_squares();
        let shift = if matches!(clue, Clue::Corner(..)) { self.tile / 2.0 } else { 0.0 };
        let cells = self.cells().filter(move |&cell| squares.contains(&self.square(cell)));
        cells
            .map(move |cell| self.centre(cell) - shift)
            .filter(|&at| self.board.inflate(1.0).contains(at))
    }

    pub(super) fn clue_at(&self, point: Vec2, clues: &Clues) -> Option<Clue> {
        let badges = clues
            .list()
            .iter()
            .flat_map(|&clue| self.badges_of(clue).map(move |at| (clue, at.distance(point))));
        let (clue, distance) = badges.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= self.badge() * 0.55).then_some(clue)
    }
}

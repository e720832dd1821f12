//! Where the clues' badges are.

use tile_rules::{
    Board,
    clues::{Clue, Clues},
};

use crate::modes::prelude::*;

/// Half of a corner's badge lies outside the board.
pub(super) const MARGIN: f32 = 18.0;
/// How far the middle of a tile's band is from the tile's, along each axis, in tiles.
const BAND_OFFSET: f32 = 0.5 - std::f32::consts::SQRT_2 / 4.0;

impl BoardMapping {
    /// The side of a clue's badge.
    pub(super) fn badge(&self) -> f32 {
        (self.tile * 0.66).min(30.0 * self.scale)
    }

    /// The middle of each badge of a clue that is in view. One on the seam shows on both sides. A
    /// loop's sits on its band, so it goes round with its tile, which has made these `quarters`.
    pub(super) fn badges_of(&self, clue: Clue, quarters: f32) -> impl Iterator<Item = Vec2> {
        let turn = Vec2::from_angle(quarters * std::f32::consts::FRAC_PI_2);
        let shift = match clue {
            Clue::Corner(..) => Vec2::splat(-0.5),
            Clue::Loop(_, Colour::Black, _) => turn.rotate(Vec2::splat(-BAND_OFFSET)),
            Clue::Loop(_, Colour::White, _) => turn.rotate(Vec2::splat(BAND_OFFSET)),
            _ => Vec2::ZERO,
        };
        let squares = clue.named_squares();
        let cells = self.cells().filter(move |&cell| squares.contains(&self.square(cell)));
        cells
            .map(move |cell| self.centre(cell) + shift * self.tile)
            .filter(|&at| self.board.inflate(1.0).contains(at))
    }

    pub(super) fn clue_at(&self, point: Vec2, clues: &Clues, board: &Board) -> Option<Clue> {
        let badges = clues.list().iter().flat_map(|&clue| {
            let badges = self.badges_of(clue, board[clue.square()].digit().into());
            badges.map(move |at| (clue, at.distance(point)))
        });
        let (clue, distance) = badges.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= (self.badge() * 0.6).max(self.tile * 0.25)).then_some(clue)
    }
}

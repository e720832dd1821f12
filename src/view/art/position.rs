//! A whole board in small, for the list of games.

use bevy::prelude::*;
use tile_rules::{Board, Design, Square, Stones};

use super::{Mark, canvas::Canvas, faces};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub design: Design,
    pub board: Board,
    pub stones: Option<Stones>,
}

impl Position {
    pub(super) fn draw(&self, alternative_colours: bool, pixels: u32) -> Canvas {
        let size = self.board.size();
        let tiles = UVec2::new(size.columns().into(), size.rows().into());
        let tile = (pixels / tiles.max_element()).max(1);
        let face = faces::draw(self.design, alternative_colours, tile);
        let stones = tile_rules::ByColour::from_fn(|colour| Mark::Stone(colour).draw(tile));
        let margin = (UVec2::splat(pixels).saturating_sub(tiles * tile) / 2).as_vec2();
        Canvas::washed(pixels, |point| {
            let place = (point * pixels as f32 - margin) / tile as f32;
            if place.min_element() < 0.0 || place.cmpge(tiles.as_vec2()).any() {
                return Srgba::NONE;
            }
            let square = Square::new(place.x as u8, place.y as u8);
            let ground = face.at_turned(place.fract(), self.board[square] as u32);
            let stone = self.stones.as_ref().and_then(|stones| stones.get(square));
            stone.map_or(ground, |colour| {
                let stone = stones[colour].at(place.fract());
                ground.mix(&stone.with_alpha(1.0), stone.alpha)
            })
        })
    }
}

//! Faces and masks.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tile_rules::{Design, Edge};

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    base::{schedule::GameSystems, settings::Settings},
    game::board::{Blocked, Face, MaskFade, Mismatches, RotationTween, Tiles},
    interaction::layout::BoardView,
    view::art::{Mark, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiles.in_set(GameSystems::Draw));
}

/// A tile's angle in radians, and how far it shrinks so that its corners stay in its own square.
pub(super) fn pose(tween: &RotationTween) -> (f32, f32) {
    let past_square = tween.angle().rem_euclid(1.0) * FRAC_PI_2;
    (tween.angle().rem_euclid(4.0) * FRAC_PI_2, (past_square.sin() + past_square.cos()).recip())
}

fn draw_tiles(
    mut sprites: SpritePool,
    view: BoardView,
    index: Res<Tiles>,
    settings: Res<Settings>,
    tiles: Query<(&Face, &RotationTween, &MaskFade, &Mismatches, Has<Blocked>)>,
) {
    let mapping = view.mapping();
    let [red, yellow, stone, block, notch] =
        [Mark::RedMask, Mark::YellowMask, Mark::StoneMask, Mark::Blocked, Mark::Mismatch]
            .map(|mark| LazyTexture::mark(mark, mapping.tile));
    let faces = Design::ALL.map(|it| (it, LazyTexture::new(Picture::Face(it), mapping.tile)));

    for cell in mapping.cells() {
        let Some(Ok((&Face(design), tween, fade, mismatches, is_blocked))) =
            index.get(mapping.square(cell)).map(|it| tiles.get(it))
        else {
            continue;
        };
        let (centre, (angle, scale)) = (mapping.centre(cell), pose(tween));
        if let Some((_, face)) = faces.iter().find(|(it, _)| *it == design) {
            sprites.add(Layer::Face, face, centre).turned(angle).scaled(scale);
        }
        for (layer, mask, opacity) in
            [(Layer::RedMask, &red, fade.red), (Layer::YellowMask, &yellow, fade.yellow)]
        {
            if opacity > 0.0 {
                sprites.add(layer, mask, centre).turned(angle).scaled(scale).faded(opacity);
            }
        }
        // This mask belongs to the square, so it doesn't turn with the tile.
        if fade.stone > 0.0 {
            sprites.add(Layer::StoneMask, &stone, centre).faded(fade.stone);
        }
        if is_blocked {
            sprites.add(Layer::Blocked, &block, centre);
        }
        for edge in mismatches.edges().filter(|_| settings.mark_edges) {
            sprites
                .add(Layer::Mismatch, &notch, centre)
                .turned(outwards(edge).to_angle() + FRAC_PI_2);
        }
    }
}

pub(super) fn outwards(edge: Edge) -> Vec2 {
    match edge {
        Edge::Left => Vec2::NEG_X,
        Edge::Top => Vec2::NEG_Y,
        Edge::Right => Vec2::X,
        Edge::Bottom => Vec2::Y,
    }
}

//! Faces and masks.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use tile_rules::Edge;

use super::{
    Layer,
    brush::{Brush, Stencil},
};
use crate::{
    base::{schedule::Stage, settings::Settings},
    game::board::{Blocked, Face, MaskFade, Mismatches, RotationTween, Tiles},
    interaction::layout::Projection,
    view::art::{Mark, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tiles.in_set(Stage::Draw));
}

/// A tile's angle in radians, and how far it shrinks so that its corners stay in its own square.
pub(super) fn pose(tween: &RotationTween) -> (f32, f32) {
    let past_square = tween.angle().rem_euclid(1.0) * FRAC_PI_2;
    (tween.angle().rem_euclid(4.0) * FRAC_PI_2, (past_square.sin() + past_square.cos()).recip())
}

fn draw_tiles(
    mut brush: Brush,
    projection: Projection,
    index: Res<Tiles>,
    settings: Res<Settings>,
    tiles: Query<(&Face, &RotationTween, &MaskFade, &Mismatches, Has<Blocked>)>,
) {
    let lens = projection.lens();
    let [red, yellow, stone, block, notch] =
        [Mark::RedMask, Mark::YellowMask, Mark::StoneMask, Mark::Blocked, Mark::Mismatch]
            .map(|mark| Stencil::mark(mark, lens.tile));
    let Some((design, ..)) = tiles.iter().next() else { return };
    let face = Stencil::new(Picture::Face(**design), lens.tile);

    for cell in lens.cells() {
        let Some(Ok((_, tween, fade, mismatches, is_blocked))) =
            index.get(lens.square(cell)).map(|it| tiles.get(it))
        else {
            continue;
        };
        let (centre, (angle, scale)) = (lens.centre(cell), pose(tween));
        brush.stamp(Layer::Face, &face, centre).turned(angle).scaled(scale);
        for (layer, mask, opacity) in
            [(Layer::RedMask, &red, fade.red), (Layer::YellowMask, &yellow, fade.yellow)]
        {
            if opacity > 0.0 {
                brush.stamp(layer, mask, centre).turned(angle).scaled(scale).faded(opacity);
            }
        }
        // This mask belongs to the square, so it doesn't turn with the tile.
        if fade.stone > 0.0 {
            brush.stamp(Layer::StoneMask, &stone, centre).faded(fade.stone);
        }
        if is_blocked {
            brush.stamp(Layer::Blocked, &block, centre);
        }
        for edge in mismatches.edges().filter(|_| settings.mark_edges) {
            brush
                .stamp(Layer::Mismatch, &notch, centre)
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

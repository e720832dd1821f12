//! What lies under and round the board: the torus carries on past its edge, pale.

use super::{Layer, sprite_pool::SpritePool};
use crate::{
    base::prelude::*,
    interaction::layout::Layout,
    view::theme::{Theme, Tone},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_surround.in_set(GameSystems::Draw));
}

fn draw_surround(mut sprites: SpritePool, layout: Res<Layout>, theme: Res<Theme>) {
    let (board, torus, ground) =
        (layout.board, layout.window_on_torus(), theme.colour(Tone::Ground));
    let hairline = layout.snap(Vec2::ONE).x.max(layout.density.recip());
    let (edge, gap) = (board.inflate(hairline), board.inflate(3.0 * hairline));
    let rings = [
        (board, edge, theme.colour(Tone::Well)),
        (edge, gap, ground),
        (torus, torus.inflate(layout.window.max_element()), ground),
    ];
    sprites.fill(Layer::Well, torus, theme.colour(Tone::Well));
    for (inner, outer, colour) in rings {
        for side in between(inner, outer) {
            sprites.fill(Layer::Surround, side, colour);
        }
    }
    for side in between(gap, torus) {
        sprites.fill(Layer::Veil, side, ground).faded(if theme.is_dark { 0.86 } else { 0.62 });
    }
}

fn between(inner: Rect, outer: Rect) -> [Rect; 4] {
    [
        Rect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        Rect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}

//! What lies under and round the board: the torus carries on past its edge, and fades out.

use std::f32::consts::FRAC_PI_2;

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    base::prelude::*,
    interaction::layout::Layout,
    view::{
        art::Mark,
        theme::{Theme, Tone},
    },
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

    let veil = |is_corner| {
        LazyTexture::mark(Mark::Veil { is_corner, is_dark: theme.is_dark }, layout.strip)
    };
    let (side, corner, reach) = (veil(false), veil(true), board.half_size() + layout.strip / 2.0);
    for (quarters, out) in [(0.0, Vec2::X), (1.0, Vec2::Y), (2.0, Vec2::NEG_X), (3.0, Vec2::NEG_Y)]
    {
        let (angle, length) = (quarters * FRAC_PI_2, board.size().dot(out.perp().abs()));
        let at_corner = board.center() + (out + out.perp()) * reach;
        sprites
            .add(Layer::Veil, &side, board.center() + out * reach)
            .drawn_out(length, layout.density)
            .turned(angle)
            .tinted(ground);
        sprites.add(Layer::VeilCorner, &corner, at_corner).turned(angle).tinted(ground);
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

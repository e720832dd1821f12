//! What lies under and round the board: it dims the wrap strip, and hides the torus beyond it.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    base::schedule::GameSystems,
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
    let hairline = layout.snap(Vec2::splat(1.2)).x.max(layout.density.recip());
    // Light is blended linearly, so it takes more of a dark ground to dim as much.
    let veil = ground.with_alpha(if theme.is_dark { 0.86 } else { 0.52 });
    let rings = [
        (board, board.inflate(hairline), theme.colour(Tone::Well)),
        (board.inflate(hairline), board.inflate(3.0 * hairline), ground),
        (board.inflate(3.0 * hairline), torus, veil),
        (torus, torus.inflate(layout.window.max_element()), ground),
    ];
    sprites.fill(Layer::Well, torus, theme.colour(Tone::Well));
    for (inner, outer, colour) in rings {
        for side in between(inner, outer) {
            sprites.fill(Layer::Surround, side, colour);
        }
    }

    let corner = LazyTexture::mark(Mark::Corner, layout.strip);
    for (quarters, towards) in
        [(0.0, (-1.0, -1.0)), (1.0, (1.0, -1.0)), (2.0, (1.0, 1.0)), (3.0, (-1.0, 1.0))]
    {
        let centre =
            torus.center() + Vec2::from(towards) * (torus.half_size() - layout.strip / 2.0);
        sprites.add(Layer::Corner, &corner, centre).turned(quarters * FRAC_PI_2).tinted(ground);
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

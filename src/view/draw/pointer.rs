//! On a zoomed board that shows nothing wrong, an arrow at the edge points to the nearest that is.

use super::{
    Layer,
    markers::DARK,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    game::{
        board::{RedMask, Square, YellowMask},
        prelude::*,
    },
    interaction::layout::{BoardView, Viewport},
    view::{
        art::{Icon, Mark, Picture},
        theme::rgb,
    },
};

const SIDE: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    let is_zoomed = |viewport: Res<Viewport>| viewport.zoom > 1.0;
    app.add_systems(Update, point.in_set(GameSystems::Draw).run_if(is_zoomed));
}

type IsWrong = Or<(With<RedMask>, With<YellowMask>)>;

fn point(mut sprites: SpritePool, view: BoardView, wrong: Query<(&Square, Has<RedMask>), IsWrong>) {
    let mapping = view.mapping();
    let (middle, reach) = (mapping.board.center(), mapping.board.half_size());
    // From 0 in the middle of the board to 1 at its edge.
    let how_far = |offset: Vec2| (offset.abs() / reach).max_element();
    let offsets =
        wrong.iter().map(|(square, is_red)| (mapping.centre_of(**square) - middle, is_red));
    let order = |offset: Vec2| how_far(offset) + 1e-5 * offset.length();
    let nearest = offsets.min_by(|a, b| order(a.0).total_cmp(&order(b.0)));
    let Some((offset, is_red)) = nearest.filter(|it| how_far(it.0) > 1.0) else { return };

    let side = SIDE * mapping.scale;
    let at = middle + offset / how_far(offset) * (1.0 - 0.7 * side / reach);
    let disc = LazyTexture::mark(Mark::Disc, side);
    let arrow = LazyTexture::new(Picture::Icon(Icon::Forward), 0.7 * side);
    sprites.add(Layer::PointerDisc, &disc, at).tinted(DARK);
    let colour = rgb(if is_red { 0xFF9A8F } else { 0xFFC91F });
    sprites.add(Layer::PointerArrow, &arrow, at).turned(offset.to_angle()).tinted(colour);
}

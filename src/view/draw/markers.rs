//! What points at tiles: the cursor, a hint, and a long press under way.

use std::f32::consts::TAU;

use tile_rules::{Direction, Line, Move, Square};

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    base::prelude::*,
    interaction::{
        guide::{Guide, Task},
        input::{Cursor, Hand, Touching},
        layout::{BoardMapping, BoardView},
    },
    view::{
        art::{Icon, Mark, Picture},
        theme::rgb,
    },
};

/// The board looks the same in both themes, so its markers do too.
pub(crate) const GUIDE: Srgba = rgb(0x38E1CB);
pub(crate) const DARK: Srgba = rgb(0x14151C);

/// Wide enough to show round a thumb, in logical pixels.
const RING_RADIUS: f32 = 40.0;
/// A tap is over before a long press has got this far, so a tap shows no ring.
const RING_APPEARS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_line, draw_task, draw_cursor, draw_long_press).chain().in_set(GameSystems::Draw),
    );
}

pub(crate) fn frame_tile(
    sprites: &mut SpritePool,
    mapping: &BoardMapping,
    square: Square,
    colour: Srgba,
) {
    let frame = LazyTexture::mark(Mark::Frame, mapping.tile);
    for centre in mapping.centres_of(square) {
        sprites.add(Layer::Marker, &frame, centre).tinted(colour);
    }
}

/// A rail along each side of the line that is about to turn.
fn draw_line(mut sprites: SpritePool, view: BoardView, guide: Res<Guide>) {
    let mapping = view.mapping();
    for (line, band) in mapping.lines().filter(|(line, _)| guide.line == Some(*line)) {
        let across = if matches!(line, Line::Row(_)) { Vec2::Y } else { Vec2::X };
        for side in [-1.0, 1.0] {
            let centre = band.center() + side * across * band.half_size();
            let rail = |width| {
                Rect::from_center_size(centre, band.size() * (1.0 - across) + across * width)
            };
            sprites.fill(Layer::LineShadow, rail(5.0), DARK.into());
            sprites.fill(Layer::Line, rail(3.0), GUIDE.into());
        }
    }
}

fn draw_task(mut sprites: SpritePool, view: BoardView, guide: Res<Guide>) {
    let Some(task) = guide.task else { return };
    let mapping = view.mapping();
    if let Task::Stone(Move::Shift { from, .. }) = task {
        frame_tile(&mut sprites, &mapping, from, Srgba::WHITE);
    }
    frame_tile(&mut sprites, &mapping, task.square(), GUIDE);
    let Task::Turn(turn) = task else { return };
    let icon =
        if turn.direction == Direction::Clockwise { Icon::Clockwise } else { Icon::Anticlockwise };
    let side = (mapping.tile * 0.56).min(34.0);
    let (disc, icon) =
        (LazyTexture::mark(Mark::Disc, side), LazyTexture::new(Picture::Icon(icon), side * 0.76));
    for centre in mapping.centres_of(turn.square) {
        sprites.add(Layer::BadgeDisc, &disc, centre).tinted(GUIDE);
        sprites.add(Layer::BadgeIcon, &icon, centre).tinted(DARK);
    }
}

fn draw_cursor(mut sprites: SpritePool, view: BoardView, cursor: Res<Cursor>, hand: Res<Hand>) {
    if cursor.is_shown && hand.target != Some(cursor.square) {
        frame_tile(&mut sprites, &view.mapping(), cursor.square, Srgba::WHITE);
    }
}

fn draw_long_press(mut sprites: SpritePool, touching: Res<Touching>) {
    const DOTS: usize = 120;
    let Some((centre, progress)) = touching.long_press.filter(|(_, it)| *it > RING_APPEARS) else {
        return;
    };
    let shown = (progress - RING_APPEARS) / (1.0 - RING_APPEARS);
    let dot = LazyTexture::mark(Mark::Disc, 10.0);
    for along in (0..DOTS).map(|index| index as f32 / DOTS as f32) {
        let at = centre + Vec2::from_angle(along * TAU).rotate(Vec2::NEG_Y) * RING_RADIUS;
        sprites.add(Layer::RingTrack, &dot, at).tinted(DARK);
        if along < shown {
            sprites.add(Layer::Ring, &dot, at).scaled(0.62).tinted(GUIDE);
        }
    }
}

//! What points at tiles: the cursor, a hint, a stone's target, and a long press under way.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tile_rules::{Direction, Square};

use super::{
    Layer,
    brush::{Brush, Stencil},
    stone_offset, stones,
};
use crate::{
    base::schedule::Stage,
    features::lessons::{Lesson, Task},
    game::{
        Game,
        board::{RotationTween, Tiles},
    },
    interaction::{
        hand::{Hand, Held, Spot},
        input::{Cursor, Touching},
        layout::{Lens, Projection},
    },
    view::{
        art::{Icon, Mark, Picture, STONE_RADIUS},
        theme::rgb,
    },
};

/// The board looks the same in both themes, so its markers do too.
const GUIDE: Srgba = rgb(0x38E1CB);
const REFUSED: Srgba = rgb(0xFF4757);
const DARK: Srgba = rgb(0x14151C);

/// Wide enough to show round a thumb, in logical pixels.
const RING_RADIUS: f32 = 40.0;
/// A tap is over before a long press has got this far, so a tap shows no ring.
const RING_APPEARS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_task, draw_target, draw_cursor, draw_long_press).chain().in_set(Stage::Draw),
    );
}

fn frame_tile(brush: &mut Brush, lens: &Lens, square: Square, colour: Srgba) {
    let frame = Stencil::mark(Mark::Frame, lens.tile);
    for centre in lens.centres_of(square) {
        brush.stamp(Layer::Marker, &frame, centre).tinted(colour);
    }
}

/// A hint, or the step of a lesson.
fn draw_task(
    mut brush: Brush,
    projection: Projection,
    game: Res<Game>,
    lesson: Option<Res<Lesson>>,
) {
    let hint = game.puzzle().and_then(|play| play.hint()).map(Task::Turn);
    let Some(task) = lesson.and_then(|lesson| lesson.task()).or(hint) else { return };
    let lens = projection.lens();
    frame_tile(&mut brush, &lens, task.square(), GUIDE);
    let Task::Turn(turn) = task else { return };
    let icon =
        if turn.direction == Direction::Clockwise { Icon::Clockwise } else { Icon::Anticlockwise };
    let side = (lens.tile * 0.56).min(34.0);
    let (disc, icon) =
        (Stencil::mark(Mark::Disc, side), Stencil::new(Picture::Icon(icon), side * 0.76));
    for centre in lens.centres_of(turn.square) {
        brush.stamp(Layer::BadgeDisc, &disc, centre).tinted(GUIDE);
        brush.stamp(Layer::BadgeIcon, &icon, centre).tinted(DARK);
    }
}

/// The selected stone, where it would land, and the mask that it would make there.
fn draw_target(
    mut brush: Brush,
    projection: Projection,
    (game, hand, index): (Res<Game>, Res<Hand>, Res<Tiles>),
    tweens: Query<&RotationTween>,
) {
    let Some((play, held)) = game.stones().zip(hand.held) else { return };
    let lens = projection.lens();
    if let Held::From(square) = held {
        frame_tile(&mut brush, &lens, square, Srgba::WHITE);
    }
    let Some(spot @ Spot::Tile(square)) = hand.target else { return };
    let Some((wanted, colour)) = held.move_to(spot).zip(held.colour(play.placing())) else {
        return;
    };
    let mut after = play.placing().clone();
    if after.play(wanted).is_err() {
        return frame_tile(&mut brush, &lens, square, REFUSED);
    }
    frame_tile(&mut brush, &lens, square, GUIDE);

    let mask = Stencil::mark(Mark::StoneMask, lens.tile);
    let stone = Stencil::mark(Mark::Stone(colour), 2.0 * STONE_RADIUS * lens.tile);
    for cell in lens.cells() {
        let here = lens.square(cell);
        if after.is_masked(here) && !play.placing().is_masked(here) {
            brush.stamp(Layer::StoneMask, &mask, lens.centre(cell)).faded(0.55);
        }
        if let Some(Ok(tween)) =
            index.get(here).filter(|_| here == square).map(|tile| tweens.get(tile))
        {
            let centre = lens.centre(cell) + stone_offset(colour, tween) * lens.tile;
            brush.stamp(stones::layer(colour), &stone, centre).faded(0.7);
        }
    }
}

fn draw_cursor(mut brush: Brush, projection: Projection, cursor: Res<Cursor>, hand: Res<Hand>) {
    if cursor.is_shown && hand.target != Some(Spot::Tile(cursor.square)) {
        frame_tile(&mut brush, &projection.lens(), cursor.square, Srgba::WHITE);
    }
}

fn draw_long_press(mut brush: Brush, touching: Res<Touching>) {
    const DOTS: usize = 120;
    let Some((centre, progress)) = touching.long_press.filter(|(_, it)| *it > RING_APPEARS) else {
        return;
    };
    let shown = (progress - RING_APPEARS) / (1.0 - RING_APPEARS);
    let dot = Stencil::mark(Mark::Disc, 10.0);
    for along in (0..DOTS).map(|index| index as f32 / DOTS as f32) {
        let at = centre + Vec2::from_angle(along * TAU).rotate(Vec2::NEG_Y) * RING_RADIUS;
        brush.stamp(Layer::RingTrack, &dot, at).tinted(DARK);
        if along < shown {
            brush.stamp(Layer::Ring, &dot, at).scaled(0.62).tinted(GUIDE);
        }
    }
}

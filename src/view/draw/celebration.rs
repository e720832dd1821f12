//! A sweep of light when a phase ends, and the pattern over the whole screen once it is solved.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    game::{Current, prelude::*},
    interaction::layout::{BoardView, Layout},
    view::{
        art::{Finish, Picture},
        theme::rgb,
    },
};

const SWEEP_SECONDS: f32 = 0.75;
const SPREAD_SECONDS: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (celebrate, (draw_sweep, draw_pattern)).chain().in_set(GameSystems::Draw),
    );
}

/// Each holds the time at which it began.
#[derive(Component)]
struct Sweep(Duration);

#[derive(Component)]
struct Spread(Duration);

fn celebrate(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    frame: Res<Frame>,
    preferences: Preferences,
) {
    let this_phase = || DespawnOnExit(Current(game.phase()));
    for event in events.read().filter(|_| !preferences.less_motion()) {
        if matches!(event, GameEvent::PhaseEnded | GameEvent::Finished) {
            commands.spawn((Sweep(frame.now()), this_phase()));
        }
        if *event == GameEvent::Finished {
            commands.spawn((Spread(frame.now()), this_phase()));
        }
    }
}

fn draw_sweep(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    view: BoardView,
    layout: Res<Layout>,
    sweeps: Query<&Sweep>,
) {
    const WIDTH: f32 = 0.22;
    let (mapping, board) = (view.mapping(), layout.board);
    for sweep in &sweeps {
        let front = (-WIDTH - 0.1).lerp(1.1 + WIDTH, frame.progress(sweep.0, SWEEP_SECONDS));
        for centre in mapping.cells().map(|cell| mapping.centre(cell)) {
            let place = (centre - board.min).element_sum() / board.size().element_sum();
            let glow = 1.0 - (place - front).abs() / WIDTH;
            if glow > 0.0 && front < 1.1 + WIDTH {
                let tile = Rect::from_center_size(centre, Vec2::splat(mapping.tile));
                sprites.fill(Layer::Sweep, tile, rgb(0xB8FFF3).into()).faded(0.5 * glow * glow);
            }
        }
    }
}

/// The tiles turn up one after another, from the board outwards.
fn draw_pattern(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    view: BoardView,
    layout: Res<Layout>,
    game: Res<Game>,
    spreads: Query<&Spread>,
) {
    /// The part of the time that one tile takes.
    const EACH: f32 = 0.3;
    let (session, mapping) = (game.session(), view.mapping());
    if !game.shows_solved_pattern() {
        return;
    }
    let time = spreads.iter().map(|it| frame.progress(it.0, SPREAD_SECONDS)).fold(1.0, f32::min);
    let face = LazyTexture::new(Picture::Face(session.design(), Finish::Clean), mapping.tile);
    let cell_at = |point: Vec2| ((point - mapping.centre(IVec2::ZERO)) / mapping.tile).round();
    let (first, last) = (cell_at(Vec2::ZERO).as_ivec2(), cell_at(layout.window).as_ivec2());
    let middle = layout.board.center();
    let furthest = middle.max(layout.window - middle).length() + mapping.tile;
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
        let centre = mapping.centre(cell);
        let own = ((time - (1.0 - EACH) * centre.distance(middle) / furthest) / EACH).min(1.0);
        if own > 0.0 {
            let angle = f32::from(session.board()[mapping.square(cell)].digit()) * FRAC_PI_2;
            let tile = sprites.add(Layer::Pattern, &face, centre).turned(angle);
            match mapping.is_on_board(cell) {
                true => tile.faded(own),
                false => tile.scaled(EaseFunction::CubicOut.sample_clamped(own)),
            };
        }
    }
}

//! A sweep of light when a phase ends, and confetti when the game does.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Layer,
    sprite_pool::{LazyTexture, SpritePool},
};
use crate::{
    game::{Current, prelude::*},
    interaction::layout::{BoardView, Layout},
    view::{art::Mark, theme::rgb},
};

const SWEEP_SECONDS: f32 = 0.75;
const CONFETTI_SECONDS: f32 = 1.7;
const CONFETTI_PIECES: usize = 70;
const CONFETTI_COLOURS: [Srgba; 5] =
    [rgb(0xF2579B), rgb(0xFFD21F), rgb(0x2B7BE4), rgb(0x38E1CB), rgb(0xF0782B)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (celebrate, (draw_sweep, draw_confetti)).chain().in_set(GameSystems::Draw),
    );
}

/// Each holds the time at which it began.
#[derive(Component)]
struct Sweep(Duration);

#[derive(Component)]
struct Confetti(Duration);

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
            commands.spawn((Confetti(frame.now()), this_phase()));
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

/// It is thrown up from the board's lower corners, and gone before it hides the finished board.
fn draw_confetti(
    mut sprites: SpritePool,
    mut frame: ResMut<Frame>,
    layout: Res<Layout>,
    bursts: Query<&Confetti>,
) {
    for burst in &bursts {
        let time = frame.progress(burst.0, CONFETTI_SECONDS);
        if time == 1.0 {
            continue;
        }
        let (board, piece) = (layout.board, LazyTexture::mark(Mark::Bar, 9.0 * layout.scale));
        let mut chance = ChaCha8Rng::seed_from_u64(burst.0.as_millis() as u64);
        for index in 0..CONFETTI_PIECES {
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            let throw = Vec2::new(
                -side * chance.random_range(0.05..0.85),
                -chance.random_range(0.55..1.35),
            );
            let flown = throw * (1.0 - (1.0 - time).powi(4)) + Vec2::Y * 0.45 * time * time;
            let centre = board.center() + (Vec2::new(side * 0.5, 0.5) + flown) * board.size();
            (sprites.add(Layer::Confetti, &piece, centre))
                .turned(time * chance.random_range(-14.0..14.0))
                .scaled(chance.random_range(0.6..1.1) * (4.0 * (1.0 - time)).min(1.0))
                .tinted(CONFETTI_COLOURS[index % CONFETTI_COLOURS.len()]);
        }
    }
}

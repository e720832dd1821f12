//! Tiles ease towards their rotation. Input never waits for this, and the logic never reads it.

use tile_rules::{self as rules, Direction, Size, Turn};

use super::{Rotation, Square};
use crate::{
    base::prelude::*,
    game::{Game, GameEvent},
};

const TURN_SECONDS: f32 = 0.2;
const LEAN_SECONDS: f32 = 0.34;
/// How much of its quarter turn a line makes while a second tap could still call it back.
const LEAN: f32 = 0.3;
/// How long a ripple takes to cross the whole board.
const RIPPLE_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (aim.run_if(resource_changed::<Game>), advance).chain().in_set(GameSystems::Tween),
    );
}

/// How a tile looks on its way to its [`Rotation`]. Angles are in clockwise quarter turns.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct RotationTween {
    angle: f32,
    from: f32,
    to: f32,
    /// The tile's rotation, not wrapped, so that it records which way the tile went round.
    rest: i32,
    /// Negative while the tile waits for a ripple to reach it.
    elapsed: f32,
    seconds: f32,
}

impl RotationTween {
    pub(super) fn at(rotation: rules::Rotation) -> Self {
        let rest = i32::from(rotation.digit());
        let angle = rest as f32;
        Self { angle, from: angle, to: angle, rest, elapsed: 0.0, seconds: 0.0 }
    }

    /// Clockwise quarter turns from NW.
    pub fn angle(&self) -> f32 {
        self.angle
    }

    /// Whether it has stopped short, in case the next tap turns another line instead.
    pub(crate) fn is_leaning(&self) -> bool {
        self.to != self.rest as f32
    }

    fn head_for(&mut self, to: f32, seconds: f32, delay: f32) {
        // A tile that stopped in mid-turn to wait for a ripple would stutter.
        let delay = if self.angle == self.to || self.is_leaning() { delay } else { 0.0 };
        *self = Self { from: self.angle, to, seconds, elapsed: -delay, ..*self };
    }
}

pub(super) fn aim(
    game: Res<Game>,
    mut events: MessageReader<GameEvent>,
    mut tiles: Query<(&Square, &Rotation, &mut RotationTween)>,
    mut last_turn: Local<Option<Turn>>,
) {
    for event in events.read() {
        match event {
            GameEvent::Turned(turn) => *last_turn = Some(*turn),
            GameEvent::Replaced => *last_turn = None,
            _ => {}
        }
    }
    let session = game.session();
    let undecided =
        session.burst().filter(|burst| burst.taps == 1 && !session.turns_single_tiles());
    for (square, rotation, mut tween) in &mut tiles {
        let quarters = match (i32::from(rotation.digit()) - tween.rest).rem_euclid(4) {
            0 if !tween.is_leaning() => continue,
            2 if last_turn.is_some_and(|turn| turn.direction == Direction::Anticlockwise) => -2,
            3 => -1,
            quarters => quarters,
        };
        let rest = tween.rest + quarters;
        let delay =
            ripple_delay(**square, last_turn.map(|turn| turn.square), session.board().size());
        if quarters != 0 && undecided.is_some_and(|burst| burst.square != **square) {
            tween.head_for(rest as f32 - quarters as f32 * (1.0 - LEAN), LEAN_SECONDS, delay);
        } else {
            tween.head_for(rest as f32, TURN_SECONDS, delay);
        }
        tween.rest = rest;
    }
}

/// A ripple spreads both ways round the torus from a turned tile, or else from the top left.
fn ripple_delay(square: rules::Square, source: Option<rules::Square>, size: Size) -> f32 {
    let steps = match source {
        Some(source) => {
            let round = |a: u8, b: u8, side: u8| a.abs_diff(b).min(side.abs_diff(a.abs_diff(b)));
            round(square.column, source.column, size.columns())
                + round(square.row, source.row, size.rows())
        }
        None => (square.column + square.row) / 2,
    };
    RIPPLE_SECONDS * f32::from(steps) / f32::from(size.columns().max(size.rows()))
}

fn advance(
    mut tiles: Query<&mut RotationTween>,
    mut frame: ResMut<Frame>,
    preferences: Preferences,
) {
    let still = preferences.less_motion();
    for mut tween in tiles.iter_mut().filter(|tween| tween.angle != tween.to) {
        if still && tween.is_leaning() {
            continue;
        }
        tween.elapsed += frame.step();
        tween.angle = if still || tween.elapsed >= tween.seconds {
            tween.to
        } else {
            let eased = EaseFunction::CubicOut.sample_clamped(tween.elapsed / tween.seconds);
            tween.from + (tween.to - tween.from) * eased
        };
        frame.keep_drawing();
    }
}

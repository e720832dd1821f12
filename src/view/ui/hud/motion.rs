//! The two things in the interface that change with time: the clock, and a stone floating home.

use std::time::Duration;

use bevy::prelude::*;
use tile_rules::Colour;

use crate::{
    base::{frame::Frame, schedule::GameSystems, settings::Preferences},
    game::{
        Clock, Game,
        board::{RotationTween, Tiles},
    },
    interaction::{
        input::Touching,
        layout::{BoardView, Layout},
        selection::{Held, StoneSelection},
    },
    view::draw::stone_offset,
};

/// A clock that went on ticking would keep the loop awake, so it goes this long after a touch.
const CLOCK_STAYS: Duration = Duration::from_secs(5);
const CLOCK_FADE_SECONDS: f32 = 0.3;
const FLOAT_SECONDS: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(Update, (fade_clock, float_stone_back).in_set(GameSystems::Tween));
}

#[derive(Resource, Default)]
pub(super) struct Motion {
    pub clock_opacity: f32,
    pub floating_stone: Option<(Colour, Vec2)>,
}

fn fade_clock(
    mut motion: ResMut<Motion>,
    mut frame: ResMut<Frame>,
    (game, clock, touching): (Res<Game>, Res<Clock>, Res<Touching>),
    preferences: Preferences,
) {
    let fades_at = touching.last_input + CLOCK_STAYS;
    motion.clock_opacity =
        if !preferences.settings.show_clock || game.stones().is_some() || game.is_temporary() {
            0.0
        } else if !clock.running {
            1.0
        } else if !frame.has_reached(fades_at) {
            let next_second =
                frame.now() + Duration::from_millis(1000 - game.session().millis() % 1000);
            frame.has_reached(next_second);
            1.0
        } else if preferences.less_motion() {
            0.0
        } else {
            1.0 - frame.progress(fades_at, CLOCK_FADE_SECONDS)
        };
}

fn float_stone_back(
    mut motion: ResMut<Motion>,
    mut selection: ResMut<StoneSelection>,
    mut frame: ResMut<Frame>,
    (game, layout, index, view): (Res<Game>, Res<Layout>, Res<Tiles>, BoardView),
    tweens: Query<&RotationTween>,
    preferences: Preferences,
) {
    motion.floating_stone =
        selection.floating_back.filter(|_| !preferences.less_motion()).and_then(|back| {
            let (colour, mapping) = (back.stone.colour(game.stones()?.placing())?, view.mapping());
            let home = match back.stone {
                Held::New(_) => layout.tray_stone(colour).center(),
                Held::From(square) => {
                    mapping.centre_of(square)
                        + stone_offset(colour, tweens.get(index.get(square)?).ok()?) * mapping.tile
                }
            };
            let progress =
                Some(frame.progress(back.since, FLOAT_SECONDS)).filter(|it| *it < 1.0)?;
            Some((colour, back.from.lerp(home, EaseFunction::CubicOut.sample_clamped(progress))))
        });
    if motion.floating_stone.is_none() {
        selection.floating_back = None;
    }
}

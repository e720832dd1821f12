//! A stone that is carried, or floats home. It is part of the interface, to pass over the tray.

use super::{
    draw::stone_offset,
    tray::{CARRIED_STONE, stone},
};
use crate::{
    game::board::{RotationTween, Tiles},
    modes::{
        prelude::*,
        stones::{
            input::tray_slot,
            selection::{Held, StoneSelection},
        },
    },
};

const FLOAT_SECONDS: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, come_home.in_set(GameSystems::Tween));
}

fn come_home(
    mut selection: ResMut<StoneSelection>,
    mut frame: ResMut<Frame>,
    preferences: Preferences,
) {
    if selection.floating_back.is_some_and(|it| {
        preferences.less_motion() || frame.progress(it.since, FLOAT_SECONDS) == 1.0
    }) {
        selection.floating_back = None;
    }
}

pub(super) fn view(
    ui: UiContext,
    view: BoardView,
    game: Res<Game>,
    selection: Res<StoneSelection>,
    mut frame: ResMut<Frame>,
    index: Res<Tiles>,
    tweens: Query<&RotationTween>,
) -> Option<Element> {
    let (placing, mapping) = (game.stones()?.placing(), view.mapping());
    let (colour, centre) = match selection.held.zip(selection.carried_at) {
        Some((held, at)) => (held.colour(placing)?, at),
        None => {
            let back = selection.floating_back?;
            let colour = back.stone.colour(placing)?;
            let home = match back.stone {
                Held::New(_) => tray_slot(game.stones()?, colour, &ui.layout)?.center(),
                Held::From(square) => {
                    mapping.centre_of(square)
                        + stone_offset(colour, tweens.get(index.get(square)?).ok()?) * mapping.tile
                }
            };
            let progress = frame.progress(back.since, FLOAT_SECONDS);
            (colour, back.from.lerp(home, EaseFunction::CubicOut.sample_clamped(progress)))
        }
    };
    let place = ui.region(Rect::from_center_size(centre, Vec2::ZERO));
    Some(place.centred().with(stone(colour, CARRIED_STONE)))
}

//! The three masks, as tags on tiles, and how far each has faded in.

use bevy::prelude::*;

use super::{Mismatches, RotationTween, Square};
use crate::{
    base::{frame::Frame, schedule::GameSystems, settings::Preferences},
    game::{Game, Mode, Phase},
};

const FADE_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    let tag = (
        tag::<RedMask>,
        tag::<YellowMask>.run_if(in_state(Phase::Align)),
        (tag::<StoneMask>, tag::<Blocked>).run_if(in_state(Mode::Stones)),
    );
    app.add_systems(Update, tag.in_set(GameSystems::MaskTags).run_if(resource_changed::<Game>))
        .add_systems(Update, fade.in_set(GameSystems::Tween).after(super::tween::aim))
        .add_systems(OnExit(Phase::Align), untag::<YellowMask>)
        .add_systems(OnExit(Mode::Stones), (untag::<StoneMask>, untag::<Blocked>));
}

/// An edge of this tile doesn't match.
#[derive(Component, Default)]
pub struct RedMask;

/// This tile differs from the hidden solution.
#[derive(Component, Default)]
pub struct YellowMask;

/// No stone may land on this tile in this turn.
#[derive(Component, Default)]
pub struct StoneMask;

/// No stone may ever land on this tile.
#[derive(Component, Default)]
pub(crate) struct Blocked;

trait Mask: Component + Default {
    fn covers(game: &Game, square: Square, mismatches: Mismatches) -> bool;
}

impl Mask for RedMask {
    fn covers(_: &Game, _: Square, mismatches: Mismatches) -> bool {
        mismatches.edges().next().is_some()
    }
}

impl Mask for YellowMask {
    fn covers(game: &Game, square: Square, _: Mismatches) -> bool {
        game.puzzle().is_some_and(|session| session.puzzle().is_yellow(*square))
    }
}

impl Mask for StoneMask {
    fn covers(game: &Game, square: Square, _: Mismatches) -> bool {
        game.stones().is_some_and(|session| session.placing().is_masked(*square))
    }
}

impl Mask for Blocked {
    fn covers(game: &Game, square: Square, _: Mismatches) -> bool {
        game.stones().is_some_and(|session| session.placing().stones().is_blocked(*square))
    }
}

fn tag<M: Mask>(
    mut commands: Commands,
    game: Res<Game>,
    tiles: Query<(Entity, &Square, &Mismatches, Has<M>)>,
) {
    for (tile, square, mismatches, is_tagged) in &tiles {
        match (M::covers(&game, *square, *mismatches), is_tagged) {
            (true, false) => _ = commands.entity(tile).insert(M::default()),
            (false, true) => _ = commands.entity(tile).remove::<M>(),
            _ => {}
        }
    }
}

fn untag<M: Mask>(mut commands: Commands, tiles: Query<Entity, With<M>>) {
    tiles.iter().for_each(|tile| _ = commands.entity(tile).remove::<M>());
}

/// Each mask's opacity.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MaskFade {
    pub red: f32,
    pub yellow: f32,
    pub stone: f32,
}

type Tags = (Has<RedMask>, Has<YellowMask>, Has<StoneMask>);

fn fade(
    mut tiles: Query<(&mut MaskFade, &RotationTween, Tags)>,
    mut frame: ResMut<Frame>,
    preferences: Preferences,
) {
    for (mut fade, tween, (red, yellow, stone)) in &mut tiles {
        if tween.is_leaning() {
            continue;
        }
        let at_once = fade.is_added() || preferences.less_motion();
        let step = if at_once { 1.0 } else { frame.step() / FADE_SECONDS };
        let towards =
            |now: f32, on: bool| if on { (now + step).min(1.0) } else { (now - step).max(0.0) };
        let next = MaskFade {
            red: towards(fade.red, red),
            yellow: towards(fade.yellow, yellow),
            stone: towards(fade.stone, stone),
        };
        fade.set_if_neq(next);
        if [next.red, next.yellow, next.stone].iter().any(|opacity| opacity.fract() > 0.0) {
            frame.keep_drawing();
        }
    }
}

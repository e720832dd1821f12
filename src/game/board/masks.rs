//! The three masks, as tags on tiles, and how far each has faded in.

use tile_model::Mask;

use super::{Mismatches, RotationTween, Square};
use crate::{base::prelude::*, game::Game};

const FADE_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tag.in_set(GameSystems::MaskTags).run_if(resource_changed::<Game>))
        .add_systems(Update, fade.in_set(GameSystems::Tween).after(super::tween::aim));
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

fn tag(
    mut commands: Commands,
    game: Res<Game>,
    tiles: Query<(Entity, &Square, &Mismatches, Tags)>,
) {
    for (tile, square, mismatches, (red, yellow, closed, blocked)) in &tiles {
        let (mut tile, mask) = (commands.entity(tile), game.session().mask(**square));
        set::<RedMask>(&mut tile, red, mismatches.edges().next().is_some());
        set::<YellowMask>(&mut tile, yellow, mask == Some(Mask::Yellow));
        set::<StoneMask>(&mut tile, closed, mask == Some(Mask::Closed));
        set::<Blocked>(&mut tile, blocked, mask == Some(Mask::Blocked));
    }
}

fn set<Tag: Component + Default>(tile: &mut EntityCommands, is_tagged: bool, is_wanted: bool) {
    match (is_wanted, is_tagged) {
        (true, false) => _ = tile.insert(Tag::default()),
        (false, true) => _ = tile.remove::<Tag>(),
        _ => {}
    }
}

/// Each mask's opacity.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MaskFade {
    pub red: f32,
    pub yellow: f32,
    pub stone: f32,
}

type Tags = (Has<RedMask>, Has<YellowMask>, Has<StoneMask>, Has<Blocked>);

fn fade(
    mut tiles: Query<(&mut MaskFade, &RotationTween, Tags)>,
    mut frame: ResMut<Frame>,
    preferences: Preferences,
) {
    for (mut fade, tween, (red, yellow, stone, _)) in &mut tiles {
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

//! Draws the board from its components, back to front.

mod celebration;
pub(crate) mod markers;
mod pointer;
pub(crate) mod sprite_pool;
mod surround;
pub(crate) mod tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_plugins((
        sprite_pool::plugin,
        tiles::plugin,
        markers::plugin,
        pointer::plugin,
        surround::plugin,
        celebration::plugin,
    ));
}

/// A layer shows one picture, so that it is one draw call. Only clues and counts are exempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    Well,
    Face,
    RedMask,
    YellowMask,
    StoneMask,
    Blocked,
    Mismatch,
    DarkBand,
    LightBand,
    Spoke,
    SpokeEnd,
    TwinFrame,
    Sweep,
    LineShadow,
    Line,
    Free,
    Count,
    GlowLink,
    Glow,
    StoneShadow,
    LinkRim,
    Link,
    BlackStone,
    WhiteStone,
    StoneDot,
    Prisoner,
    Circled,
    Marker,
    BadgeDisc,
    BadgeIcon,
    Veil,
    Surround,
    ClueGlow,
    ClueHalo,
    Clue,
    PointerDisc,
    PointerArrow,
    RingTrack,
    Ring,
    Pattern,
}

/// The world's origin is the window's top left corner, and its unit a logical pixel.
fn spawn_camera(mut commands: Commands) {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off));
}

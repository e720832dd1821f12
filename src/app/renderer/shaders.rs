//! Our shaders, in the place of two that come with plugins which the game leaves out. They import
//! nothing, so they are also quicker to build.

use std::path::Path;

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, prelude::*};

/// The path at which one of Bevy's pipelines looks for a shader, and the text that it gets.
pub(super) struct Replacement(&'static str, &'static str);

pub(super) const SCREEN: Replacement = Replacement(
    "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
    include_str!("screen.wgsl"),
);
pub(super) const SPRITE: Replacement =
    Replacement("bevy_sprite_render/render/sprite.wgsl", include_str!("sprite.wgsl"));

pub(super) fn supply(app: &App, Replacement(path, text): Replacement) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(path.into(), Path::new(path), text.as_bytes());
}

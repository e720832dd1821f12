//! The parts of Bevy that the game runs on.
//!
//! A plugin that is only disabled in `DefaultPlugins` is still linked, so these are listed.

#[cfg(all(test, target_os = "linux", feature = "dev"))]
mod metal_tests;
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
pub(super) mod offscreen;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use bevy::{
    a11y::AccessibilityPlugin,
    app::{NoopPluginGroup, PanicHandlerPlugin, PluginGroupBuilder},
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::Level,
    prelude::*,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    winit::WinitPlugin,
};

use super::renderer;

/// What [`run`](super::run) has in the place of `DefaultPlugins`.
pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(log())
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        // After winit, which opens the display.
        .add(renderer::StartRenderer)
        .add(ImagePlugin::default())
        .add(CameraPlugin)
        .add(renderer::painter)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(StatesPlugin);
    // Metal needs no display, and UIKit can show that it is missing only while there is no winit.
    #[cfg(target_os = "ios")]
    let plugins = plugins.add_before::<WinitPlugin>(renderer::StartRenderer);
    #[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
    let plugins = plugins.add(bevy::app::TerminalCtrlCHandlerPlugin);
    plugins
}

#[cfg(not(target_family = "wasm"))]
fn log() -> impl Plugin {
    let filter = "winit=error,wgpu=error".into();
    bevy::log::LogPlugin { level: Level::WARN, filter, ..default() }
}

/// Bevy's own would bring a compiler of regular expressions, for a variable that no page has.
#[cfg(target_family = "wasm")]
fn log() -> impl Plugin {
    |_: &mut App| {
        let mut config = tracing_wasm::WASMLayerConfigBuilder::new();
        tracing_wasm::set_as_global_default_with_config(config.set_max_level(Level::WARN).build());
    }
}

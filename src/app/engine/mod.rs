//! The parts of Bevy that the game runs on.
//!
//! A plugin that is only disabled in `DefaultPlugins` is still linked, so these are listed.

#[cfg(all(test, target_os = "linux"))]
mod tests;

use bevy::{
    a11y::AccessibilityPlugin,
    app::{NoopPluginGroup, PanicHandlerPlugin, PluginGroupBuilder},
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use super::renderer;

pub(super) fn plugins(window: Window) -> PluginGroupBuilder {
    let log =
        LogPlugin { level: Level::WARN, filter: "winit=error,wgpu=error".into(), ..default() };
    let plugins = PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(log)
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
        .add(renderer::start)
        .add(ImagePlugin::default())
        .add(CameraPlugin)
        .add(renderer::flat_pipeline)
        .add(renderer::sprites)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin);
    #[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
    let plugins = plugins.add(bevy::app::TerminalCtrlCHandlerPlugin);
    plugins
}

//! The game's own plugins with no display, for tests and benchmarks.

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

use crate::app::renderer::StartRenderer;

/// They draw, once the camera has a texture for its target.
pub fn offscreen_plugins(window: Window) -> PluginGroupBuilder {
    without_what_a_process_has_once(super::plugins(window))
}

/// They lay the screens out and place the sprites, with no GPU.
pub fn headless_plugins(window: Window) -> PluginGroupBuilder {
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    offscreen_plugins(window)
        .disable::<StartRenderer>()
        .add_after::<StartRenderer>(RenderPlugin { render_creation, ..default() })
}

pub(super) fn without_what_a_process_has_once(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<WinitPlugin>().disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>()
}

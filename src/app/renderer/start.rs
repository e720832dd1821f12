//! What the game asks of the GPU, at launch and after it is lost.

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderAdapterInfo,
        settings::{
            InstanceFlags, MemoryHints, RenderCreation, WgpuFeatures, WgpuLimits, WgpuSettings,
        },
    },
};

/// In the place of Bevy's `RenderPlugin`.
pub(crate) struct StartRenderer;

impl Plugin for StartRenderer {
    fn build(&self, app: &mut App) {
        let render_creation = open_gpu(app.world());
        app.add_plugins(RenderPlugin { render_creation, ..default() })
            .insert_resource(RenderErrorHandler(survive_render_error));
    }
}

/// The GPU in use, for bug reports.
#[derive(bevy::ecs::system::SystemParam)]
pub(crate) struct Graphics<'w>(Option<Res<'w, RenderAdapterInfo>>);

impl Graphics<'_> {
    pub fn describe(&self) -> Option<String> {
        self.0.as_ref().map(|gpu| format!("{}, {}, {}", gpu.backend, gpu.name, gpu.driver_info))
    }
}

fn open_gpu(world: &World) -> RenderCreation {
    cfg_select! {
        any(target_os = "android", target_os = "ios", target_os = "linux") => {
            super::adapter::open(world, &settings())
                .unwrap_or_else(|why| crate::app::hosts::cannot_draw(&why))
        }
        _ => {
            let _ = world;
            settings().into()
        }
    }
}

/// No more than WebGL 2 has, but textures as large as the GPU takes: a phone's screen is wider than
/// WebGL's 2,048 pixels. With compute shaders Bevy would build those of GPU culling even for 2D,
/// and PowerVR's drivers abort on them.
fn settings() -> WgpuSettings {
    let usual = WgpuSettings::default();
    let any_size = WgpuLimits { max_texture_dimension_2d: u32::MAX, ..WgpuLimits::defaults() };
    WgpuSettings {
        constrained_limits: Some(
            WgpuLimits::downlevel_webgl2_defaults().using_resolution(any_size),
        ),
        features: WgpuFeatures::empty(),
        disabled_features: Some(WgpuFeatures::all()),
        // Otherwise it takes memory in blocks of 128 MB or more.
        memory_hints: MemoryHints::MemoryUsage,
        // This check is a compute shader too.
        instance_flags: usual.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL,
        ..usual
    }
}

/// Bevy's own handler quits, which on a phone would turn one bad frame into a crash.
fn survive_render_error(error: &RenderError, main: &mut World, _: &mut World) -> RenderErrorPolicy {
    match error.ty {
        ErrorType::DeviceLost => RenderErrorPolicy::Recover(open_gpu(main)),
        _ => RenderErrorPolicy::Ignore,
    }
}

//! Keeps frames coming until Bevy's renderer can draw, and keeps it going after an error.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_resource::{PipelineCache, PipelineDescriptor},
    },
};

use crate::{frame::Frame, presence::Presence};

pub(super) fn plugin(app: &mut App) {
    let ready = RendererReady::default();
    app.world_mut().resource_mut::<Presence>().starting = true;
    app.insert_resource(ready.clone())
        .insert_resource(RenderErrorHandler(survive_render_error))
        .add_systems(Update, wait_for_renderer);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(ready)
            .add_systems(Render, check_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Whether the last frame had every shader that it needed.
#[derive(Resource, Clone, Default)]
struct RendererReady(Arc<AtomicBool>);

fn check_pipelines(pipelines: Res<PipelineCache>, ready: Res<RendererReady>) {
    // Where there are no compute shaders, as in WebGL, Bevy queues one that waits for ever.
    let draws = |id| {
        let descriptor = pipelines.pipelines().nth(id).map(|pipeline| &pipeline.descriptor);
        !matches!(descriptor, Some(PipelineDescriptor::ComputePipelineDescriptor(_)))
    };
    let all_built =
        (0..pipelines.pipelines().count()).any(draws) && !pipelines.waiting_pipelines().any(draws);
    ready.0.store(all_built, Ordering::Relaxed);
}

fn wait_for_renderer(
    ready: Res<RendererReady>,
    mut presence: ResMut<Presence>,
    mut frame: ResMut<Frame>,
    mut ready_frames: Local<u8>,
) {
    // A pipeline draws from the frame after the one that built it.
    let ready = ready.0.load(Ordering::Relaxed);
    *ready_frames = if ready { ready_frames.saturating_add(1) } else { 0 };
    if *ready_frames < 2 {
        frame.keep_drawing();
    } else if presence.starting {
        presence.starting = false;
        frame.keep_drawing();
    }
}

/// Bevy's own handler quits, which on a phone would turn one bad frame into a crash.
fn survive_render_error(error: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    match error.ty {
        ErrorType::DeviceLost => RenderErrorPolicy::Recover(default()),
        _ => RenderErrorPolicy::Ignore,
    }
}

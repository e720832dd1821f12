//! Keeps frames coming until Bevy's renderer can draw.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::render::{
    Render, RenderApp, RenderSystems,
    render_resource::{CachedPipeline, CachedPipelineState, PipelineCache, PipelineDescriptor},
};

use crate::base::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    let ready = RendererReady::default();
    app.world_mut().resource_mut::<Presence>().starting = true;
    app.insert_resource(ready.clone()).add_systems(Update, wait_for_renderer);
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
    // Bevy queues one compute pipeline on any GPU. On ours it has no shader, and waits for ever.
    let mut that_draw = (pipelines.pipelines().enumerate())
        .filter(|(_, it)| matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)))
        .peekable();
    // One that is built still waits for a frame, and one that has failed no longer does.
    let is_done = |(id, it): (_, &CachedPipeline)| {
        matches!(it.state, CachedPipelineState::Ok(_))
            || pipelines.waiting_pipelines().all(|waiting| waiting != id)
    };
    let all_built = that_draw.peek().is_some() && that_draw.all(is_done);
    ready.0.store(all_built, Ordering::Relaxed);
}

fn wait_for_renderer(
    ready: Res<RendererReady>,
    mut presence: ResMut<Presence>,
    mut frame: ResMut<Frame>,
) {
    // Taken, so that a frame that was not rendered, as during a recovery, asks for another.
    if !ready.0.swap(false, Ordering::Relaxed) {
        frame.keep_drawing();
    } else if presence.starting {
        presence.starting = false;
        frame.keep_drawing();
    }
}

//! Runs the real event loop only as often as [`Frame`] asks.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
        render_resource::{PipelineCache, PipelineDescriptor},
    },
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    frame::Frame,
    platform::{Alarm, Waker},
    presence::Presence,
};

/// Winit wants a finite wait.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    let ready = RendererReady::default();
    app.world_mut().resource_mut::<Presence>().starting = true;
    app.insert_resource(ready.clone())
        .insert_resource(RenderErrorHandler(survive_render_error))
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Update, wait_for_renderer)
        .add_systems(Last, plan_next_frame.in_set(PlanNextFrame));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(ready)
            .add_systems(Render, check_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Nothing after this can ask for a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlanNextFrame;

/// Whether the last frame had every shader that it needed.
#[derive(Resource, Clone, Default)]
struct RendererReady(Arc<AtomicBool>);

/// Bevy dates a frame by the end of the one before, which after a sleep is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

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

fn plan_next_frame(
    frame: Res<Frame>,
    presence: Res<Presence>,
    waker: Res<Waker>,
    mut winit: ResMut<WinitSettings>,
    mut alarm: Local<Option<Alarm>>,
) {
    // A suspended loop draws nothing in either mode, but a reactive one may never resume on iOS.
    let mode = if frame.is_moving() || presence.suspended {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(LONGEST_SLEEP)
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    alarm.get_or_insert_with(|| Alarm::new(&waker)).set(frame.sleep());
}

/// Bevy's own handler quits, which on a phone would turn one bad frame into a crash.
fn survive_render_error(error: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    match error.ty {
        bevy::render::error_handler::ErrorType::DeviceLost => RenderErrorPolicy::Recover(default()),
        _ => RenderErrorPolicy::Ignore,
    }
}

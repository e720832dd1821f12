//! Runs the real event loop only as often as [`Frame`] asks.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

use crate::base::{prelude::*, threads::Alarm};

/// Winit wants a finite wait.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Last, plan_next_frame.in_set(PlanNextFrame));
}

/// Nothing after this can ask for a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlanNextFrame;

/// Bevy dates a frame by the end of the one before, which after a sleep is long ago.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn plan_next_frame(
    frame: Res<Frame>,
    presence: Res<Presence>,
    waker: Res<Waker>,
    mut winit: ResMut<WinitSettings>,
    mut alarm: Local<Option<Alarm>>,
) {
    // A suspended loop draws nothing in either mode, but a reactive one may never resume on iOS.
    let mode = if frame.is_animating() || presence.suspended {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(LONGEST_SLEEP)
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    alarm.get_or_insert_with(|| Alarm::new(&waker)).set(frame.sleep());
}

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
/// A frame of the quickest iPhone's screen. A slower screen holds the frames back itself.
pub(crate) const IOS_TICK: Duration = Duration::from_nanos(1_000_000_000 / 120);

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
    let mode = mode(&frame, &presence, cfg!(target_os = "ios").then_some(IOS_TICK));
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    alarm.get_or_insert_with(|| Alarm::new(&waker)).set(frame.sleep());
}

/// `tick` is for a loop that a redraw doesn't wake, where continuous frames would stall.
fn mode(frame: &Frame, presence: &Presence, tick: Option<Duration>) -> UpdateMode {
    if presence.suspended {
        // It draws nothing in either mode, but a reactive loop may never resume on iOS.
        UpdateMode::Continuous
    } else if frame.is_animating() {
        tick.map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power)
    } else {
        UpdateMode::reactive_low_power(LONGEST_SLEEP)
    }
}

#[test]
fn a_tick_paces_only_what_moves_in_view() {
    let [ticking, asleep] = [IOS_TICK, LONGEST_SLEEP].map(UpdateMode::reactive_low_power);
    let continuous = UpdateMode::Continuous;
    for (moves, suspended, expected) in [
        (false, false, [asleep, asleep]),
        (true, false, [continuous, ticking]),
        (false, true, [continuous, continuous]),
        (true, true, [continuous, continuous]),
    ] {
        let (mut frame, presence) = (Frame::default(), Presence { suspended, ..default() });
        if moves {
            frame.keep_drawing();
        }
        assert_eq!([None, Some(IOS_TICK)].map(|tick| mode(&frame, &presence, tick)), expected);
    }
}

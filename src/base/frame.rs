//! Frames on demand: the loop sleeps unless a system says that it needs to run again.

use std::time::Duration;

use bevy::prelude::*;

use super::waker::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Frame>().add_systems(PreUpdate, begin_frame);
}

/// This frame's time, and what its systems ask of the next.
#[derive(Resource, Default, Debug)]
pub struct Frame {
    now: Duration,
    step: Duration,
    moving: bool,
    wake_at: Option<Duration>,
    waker: Waker,
}

impl Frame {
    /// What a frame is taken to last when there was no frame just before it.
    const NOMINAL: Duration = Duration::from_millis(16);

    /// Time since launch, on a clock that only runs forwards.
    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    /// Seconds by which to advance an animation. Time spent asleep doesn't count.
    pub(crate) fn step(&self) -> f32 {
        self.step.as_secs_f32()
    }

    pub(crate) fn keep_drawing(&mut self) {
        self.moving = true;
    }

    /// Whether `time` has come. If it hasn't, the loop will wake when it does.
    pub(crate) fn has_reached(&mut self, time: Duration) -> bool {
        if self.now < time {
            self.wake_at = Some(self.wake_at.map_or(time, |other| other.min(time)));
        }
        self.now >= time
    }

    /// Rises from 0 to 1 over `seconds` from `start`, with frames drawn until it gets there.
    pub(crate) fn progress(&mut self, start: Duration, seconds: f32) -> f32 {
        let elapsed = (self.now + Self::NOMINAL).saturating_sub(start).as_secs_f32();
        self.moving |= elapsed < seconds;
        (elapsed / seconds).min(1.0)
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.moving
    }

    /// Whether the next frame is wanted at once, by a system or by another thread.
    pub fn is_moving(&self) -> bool {
        self.moving || self.waker.is_woken()
    }

    /// How long the loop may sleep; `None` for as long as nothing happens.
    pub fn sleep(&self) -> Option<Duration> {
        self.wake_at.map(|time| time - self.now)
    }
}

fn begin_frame(mut frame: ResMut<Frame>, time: Res<Time<Real>>, waker: Res<Waker>) {
    waker.begin_frame();
    let step = if frame.moving { time.delta() } else { Frame::NOMINAL };
    *frame = Frame { now: time.elapsed(), step, waker: waker.clone(), ..default() };
}

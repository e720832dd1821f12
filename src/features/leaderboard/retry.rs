//! Carries one back end's scores, one at a time, and waits longer after each failure.

use std::time::Duration;

use super::{
    Availability, Delivery, Entry, Leaderboard,
    backend::{Awaited, ask},
};
use crate::base::{frame::Frame, waker::Waker};

const FIRST_RETRY: Duration = Duration::from_secs(5);
/// Most systems don't say when the network is back, so a score never waits longer than this.
const LONGEST_RETRY: Duration = Duration::from_secs(20);
/// A back end that hasn't answered by then is tried again.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct RetryState {
    in_flight: Option<(u64, Awaited<Delivery>)>,
    /// When to try again, or to stop waiting for an answer.
    due: Duration,
    pause: Duration,
}

impl RetryState {
    pub fn hurry(&mut self) {
        if self.in_flight.is_none() {
            self.due = Duration::ZERO;
        }
    }

    /// The seed of a score that has arrived or been refused, if one has.
    pub fn run(
        &mut self,
        next: Option<&Entry>,
        backend: &mut dyn Leaderboard,
        frame: &mut Frame,
        waker: &Waker,
    ) -> Option<(u64, Delivery)> {
        if self.in_flight.is_none() {
            let entry = next.filter(|_| backend.availability() == Availability::Ready)?;
            if !frame.has_reached(self.due) {
                return None;
            }
            let (reply, awaited) = ask(waker);
            backend.submit(entry, reply);
            (self.in_flight, self.due) = (Some((entry.seed, awaited)), frame.now() + PATIENCE);
        }
        let (seed, awaited) = self.in_flight.as_ref()?;
        let answer = awaited.poll(|| Delivery::Later);
        let (seed, answer) =
            (*seed, answer.or_else(|| frame.has_reached(self.due).then_some(Delivery::Later))?);
        self.pause = match answer {
            Delivery::Later => (self.pause * 2).clamp(FIRST_RETRY, LONGEST_RETRY),
            _ => Duration::ZERO,
        };
        (self.in_flight, self.due) = (None, frame.now() + self.pause);
        frame.has_reached(self.due).then_some((seed, answer))
    }
}

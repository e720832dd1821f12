//! Carries one back end's scores, one at a time.

use std::time::Duration;

use super::{Availability, Awaited, Delivery, Entry, Leaderboard, ask};
use crate::base::retry::{Pacing, Retry};

/// A back end that hasn't answered by then is tried again.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Courier {
    /// The score's seed, and when to stop waiting.
    in_flight: Option<(u64, Duration, Awaited<Delivery>)>,
    pub retry: Retry,
}

impl Courier {
    /// The seed of a score whose try has ended, if one has.
    pub fn run(
        &mut self,
        next: Option<&Entry>,
        backend: &mut dyn Leaderboard,
        pacing: &mut Pacing,
    ) -> Option<(u64, Delivery)> {
        if let Some(entry) = next
            && backend.availability() == Availability::Ready
            && self.retry.begin(pacing)
        {
            let (reply, awaited) = ask(&pacing.waker);
            backend.submit(entry, reply);
            self.in_flight = Some((entry.seed, pacing.frame.now() + PATIENCE, awaited));
        }
        let &(seed, limit, ref awaited) = self.in_flight.as_ref()?;
        let answer = awaited.poll(|| Delivery::Later);
        let answer =
            answer.or_else(|| pacing.frame.has_reached(limit).then_some(Delivery::Later))?;
        self.in_flight = None;
        self.retry.end(answer == Delivery::Later, pacing);
        Some((seed, answer))
    }
}

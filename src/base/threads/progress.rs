//! Work that takes long enough to need a progress bar.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering},
};

use super::Job;
use crate::base::waker::Waker;

/// A [`Job`] that wakes the loop for each hundredth of its work, and keeps its answer.
pub(crate) struct LongJob<T> {
    job: Job<T>,
    percent: Arc<AtomicU8>,
    answer: Option<T>,
}

impl<T: Send + 'static> LongJob<T> {
    /// `step` also says how much is done, from 0 to 1.
    pub fn start(
        waker: &Waker,
        mut step: impl FnMut() -> (Option<T>, f32) + Send + Sync + 'static,
    ) -> Self {
        let percent = Arc::new(AtomicU8::new(0));
        let (shared, on_progress) = (percent.clone(), waker.clone());
        let job = Job::start(waker, move || {
            let (answer, done) = step();
            let now = (100.0 * done) as u8;
            if shared.swap(now, Ordering::Relaxed) != now {
                on_progress.wake();
            }
            answer
        });
        Self { job, percent, answer: None }
    }

    pub fn poll(&mut self) {
        self.answer = self.answer.take().or_else(|| self.job.poll());
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }
}

//! Work that must not hold up a frame, where there are threads.
//!
//! Bevy's task pools run inline without its `multi_threaded` feature, and with that feature
//! rendering lags a frame. So these are threads of our own.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::base::waker::Waker;

type Task = Box<dyn FnOnce() + Send>;

/// Runs tasks one after another. Dropping it waits for the last.
pub(crate) struct Worker(Option<(Sender<Task>, JoinHandle<()>)>);

impl Worker {
    pub fn new() -> Self {
        let (sender, tasks) = mpsc::channel::<Task>();
        Self(Some((sender, thread::spawn(move || tasks.iter().for_each(|task| task())))))
    }

    pub fn run(&self, task: impl FnOnce() + Send + 'static) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(Box::new(task));
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// A search that advances in steps of about a millisecond. Dropping it stops the search.
pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// Calls `step` until it answers. The loop is woken whenever [`Job::poll`] is worth calling.
    pub fn start(
        waker: &Waker,
        mut step: impl FnMut() -> Option<T> + Send + Sync + 'static,
    ) -> Self {
        let answer = Arc::new(Mutex::new(None));
        let (wanted, waker) = (Arc::downgrade(&answer), waker.clone());
        thread::spawn(move || {
            let mut found = None;
            while found.is_none() && wanted.strong_count() > 0 {
                found = step();
            }
            if let Some(Ok(mut answer)) = wanted.upgrade().as_deref().map(Mutex::lock) {
                *answer = found;
                waker.wake();
            }
        });
        Self(answer)
    }

    pub fn poll(&mut self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

/// Wakes the loop once, after a delay.
pub(crate) struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn new(waker: &Waker) -> Self {
        let (sender, delays) = mpsc::channel();
        let waker = waker.clone();
        thread::spawn(move || {
            let mut delay = None;
            loop {
                delay = match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Replaces the delay that was set before; `None` turns the alarm off.
    pub fn set(&mut self, delay: Option<Duration>) {
        let _ = self.0.send(delay);
    }
}

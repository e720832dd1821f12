//! The browser has one thread, so work is done between frames, and in slices if it is long.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use bevy::platform::time::Instant;
use wasm_bindgen::prelude::*;

use crate::base::waker::Waker;

#[wasm_bindgen(js_namespace = tilePage)]
extern "C" {
    /// Calls `task` once this frame is on screen, or sooner if the tab is hidden or closed.
    #[wasm_bindgen(js_name = afterPaint)]
    fn after_paint(task: &JsValue);
}

/// Half a frame, so that a search leaves touch and animation smooth.
const SLICE: Duration = Duration::from_millis(8);

/// Runs tasks one after another, once the frame that asked for them is on screen.
pub(crate) struct Worker;

impl Worker {
    pub fn new() -> Self {
        Self
    }

    pub fn run(&self, task: impl FnOnce() + Send + 'static) {
        after_paint(&Closure::once_into_js(task));
    }
}

/// A search that advances in steps of about a millisecond. Dropping it stops the search.
pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// Calls `step` until it answers. The loop is woken whenever [`Job::poll`] is worth calling.
    pub fn start(waker: &Waker, step: impl FnMut() -> Option<T> + Send + Sync + 'static) -> Self {
        let answer = Arc::new(Mutex::new(None));
        plan_slice(Arc::downgrade(&answer), waker.clone(), step);
        Self(answer)
    }

    pub fn poll(&mut self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

fn plan_slice<T: 'static>(
    wanted: Weak<Mutex<Option<T>>>,
    waker: Waker,
    mut step: impl FnMut() -> Option<T> + 'static,
) {
    let slice = Closure::once_into_js(move || {
        let Some(answer) = wanted.upgrade() else { return };
        let start = Instant::now();
        while start.elapsed() < SLICE {
            if let (Some(found), Ok(mut answer)) = (step(), answer.lock()) {
                *answer = Some(found);
                return waker.wake();
            }
        }
        plan_slice(wanted, waker, step);
    });
    let _ = browser().set_timeout_with_callback(slice.unchecked_ref());
}

/// Wakes the loop once, after a delay.
pub(crate) struct Alarm {
    wake: js_sys::Function,
    timer: Option<i32>,
}

impl Alarm {
    pub fn new(waker: &Waker) -> Self {
        let waker = waker.clone();
        let wake = Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value();
        Self { wake: wake.unchecked_into(), timer: None }
    }

    /// Replaces the delay that was set before; `None` turns the alarm off.
    pub fn set(&mut self, delay: Option<Duration>) {
        if let Some(timer) = self.timer.take() {
            browser().clear_timeout_with_handle(timer);
        }
        self.timer = delay.and_then(|delay| {
            // Rounded up, or the frame would come too early and need another.
            let millis = i32::try_from(delay.as_millis() + 1).unwrap_or(i32::MAX);
            browser().set_timeout_with_callback_and_timeout_and_arguments_0(&self.wake, millis).ok()
        });
    }
}

pub(crate) fn browser() -> web_sys::Window {
    web_sys::window().expect("the game runs in a window, not in a worker")
}

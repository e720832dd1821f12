//! The way into the frame for what a screen reader asks, where Bevy doesn't bring it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::a11y::{AccessibilityRequested, ActionRequest};

use crate::base::prelude::*;

/// Returns the inbox for the platform's callbacks to hold.
pub(super) fn install(app: &mut App) -> ReaderInbox {
    let world = app.world();
    let inbox = ReaderInbox {
        requested: world.resource::<AccessibilityRequested>().clone(),
        waker: world.resource::<Waker>().clone(),
        pending: default(),
    };
    let delivered = inbox.clone();
    app.add_systems(First, move |mut requests: MessageWriter<ActionRequest>| {
        requests.write_batch(delivered.pending().drain(..));
    });
    inbox
}

/// Works on any thread.
#[derive(Clone)]
pub(super) struct ReaderInbox {
    requested: AccessibilityRequested,
    waker: Waker,
    pending: Arc<Mutex<Vec<ActionRequest>>>,
}

impl ReaderInbox {
    pub fn ask_for_tree(&self) {
        self.requested.set(true);
        self.waker.wake();
    }

    pub fn ask(&self, request: accesskit::ActionRequest) {
        self.pending().push(ActionRequest(request));
        self.waker.wake();
    }

    fn pending(&self) -> MutexGuard<'_, Vec<ActionRequest>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

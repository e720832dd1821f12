//! The way into the frame for what the system says in its own time, on any thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::base::{
    platform::{SafeArea, SystemLook},
    prelude::*,
};

/// Adds the inbox, and returns it for the platform's callbacks to hold.
pub(super) fn install(app: &mut App) -> Inbox {
    let waker = app.world().resource::<Waker>().clone();
    let inbox = Inbox { pending: default(), waker };
    app.insert_resource(inbox.clone()).add_systems(First, deliver.in_set(Deliver));
    inbox
}

/// What is in the inbox before this is seen in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deliver;

#[derive(Resource, Clone)]
pub(super) struct Inbox {
    pending: Arc<Mutex<Pending>>,
    waker: Waker,
}

#[derive(Default)]
struct Pending {
    notices: Vec<Notice>,
    surroundings: (SafeArea, SystemLook),
    #[cfg(not(target_family = "wasm"))]
    covered: bool,
}

impl Inbox {
    pub fn send(&self, notice: Notice) {
        self.pending().notices.push(notice);
        self.waker.wake();
    }

    /// Wakes the loop only for a change, so that a frame may ask for this.
    pub fn describe(&self, area: SafeArea, look: SystemLook) {
        if std::mem::replace(&mut self.pending().surroundings, (area, look)) != (area, look) {
            self.waker.wake();
        }
    }

    /// A link to the site itself, with nothing to open, only starts the game.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_link(&self, link: String) {
        if crate::features::share::names_link(&link) {
            self.send(Notice::Received(link));
        }
    }

    /// Whether one of the system's screens lies over the game. A frame may say so every time.
    #[cfg(not(target_family = "wasm"))]
    pub fn cover(&self, covered: bool) {
        if std::mem::replace(&mut self.pending().covered, covered) != covered {
            self.send(Notice::Covered(covered));
        }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn deliver(
    inbox: Res<Inbox>,
    mut notices: MessageWriter<Notice>,
    mut area: ResMut<SafeArea>,
    mut look: ResMut<SystemLook>,
) {
    let mut pending = inbox.pending();
    notices.write_batch(pending.notices.drain(..));
    area.set_if_neq(pending.surroundings.0);
    look.set_if_neq(pending.surroundings.1);
}

//! What every other layer stands on. It knows nothing of the game being played.

pub(crate) mod calendar;
pub(crate) mod frame;
pub(crate) mod opaque;
pub(crate) mod platform;
pub(crate) mod prelude;
pub(crate) mod presence;
pub(crate) mod retry;
pub(crate) mod schedule;
pub(crate) mod settings;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod threads;
pub(crate) mod toasts;
pub(crate) mod waker;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) fn add(app: &mut App, store: Arc<dyn storage::Store>) {
    app.add_plugins((
        text::plugin,
        platform::plugin,
        schedule::plugin,
        frame::plugin,
        presence::plugin,
    ));
    let waker = app.world().resource::<waker::Waker>().clone();
    app.insert_resource(storage::Storage::new(store, waker));
    app.add_plugins((storage::plugin, settings::plugin, toasts::plugin, calendar::plugin));
}

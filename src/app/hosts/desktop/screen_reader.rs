//! Gives the access tree to the system's screen reader, through AccessKit.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use accesskit::NodeId;
use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    window::PrimaryWindow,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    app::hosts::access_kit::whole_update, base::prelude::*, view::ui::access_tree::AccessTree,
};

/// How often to look for a screen reader, and then for what it asks.
const WITHOUT_READER: Duration = Duration::from_secs(1);
const WITH_READER: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    // Bevy's own tree would have every picture in it, and nothing of the board.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    app.init_resource::<HasReader>().add_systems(
        Last,
        (
            watch.run_if(has_window.and_then(run_once)),
            publish.run_if(resource_exists::<AccessTree>),
        ),
    );
}

#[derive(Resource, Clone, Default)]
struct HasReader(Arc<AtomicBool>);

/// Bevy notes what a screen reader asks, but doesn't wake a sleeping loop for it.
fn watch(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    has_reader: Res<HasReader>,
    waker: Res<Waker>,
) {
    let queues: Vec<_> = handlers.values().cloned().collect();
    let (requested, has_reader, waker) = (requested.clone(), has_reader.clone(), waker.clone());
    thread::spawn(move || {
        loop {
            let is_read = has_reader.0.load(Ordering::Relaxed);
            thread::sleep(if is_read { WITH_READER } else { WITHOUT_READER });
            let has_action = queues.iter().any(|it| it.lock().is_ok_and(|it| !it.is_empty()));
            if requested.get() || has_action {
                waker.wake();
            }
        }
    });
}

fn publish(
    tree: Res<AccessTree>,
    requested: Res<AccessibilityRequested>,
    has_reader: Res<HasReader>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _on_main_thread: NonSendMarker,
) {
    // A screen reader that starts again asks again, and has only an empty tree until then.
    if !tree.is_changed() && !requested.get() {
        return;
    }
    requested.set(false);
    has_reader.0.store(true, Ordering::Relaxed);
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| whole_update(&tree, NodeId(entity.to_bits()), window));
        }
    });
}

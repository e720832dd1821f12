//! Gives the access tree to the system's screen reader, through AccessKit.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use accesskit::{Action, Live, Node, NodeId, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    window::PrimaryWindow,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    base::prelude::*,
    view::ui::access_tree::{AccessTree, Item, Role},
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

fn whole_update(tree: &AccessTree, root_id: NodeId, window: &Window) -> TreeUpdate {
    let mut root = Node::new(accesskit::Role::Window);
    root.set_label(window.title.as_str());
    root.set_children(ids(&tree.items));
    let density = window.scale_factor();
    let nodes = tree.all().map(|item| (Item::node_id(&item.key), node(item, density)));
    TreeUpdate {
        nodes: [(root_id, root)].into_iter().chain(nodes).collect(),
        tree: None,
        tree_id: TreeId::ROOT,
        focus: tree.focus.as_deref().map_or(root_id, Item::node_id),
    }
}

fn ids(items: &[Item]) -> Vec<NodeId> {
    items.iter().map(|item| Item::node_id(&item.key)).collect()
}

fn node(item: &Item, density: f32) -> Node {
    let mut node = Node::new(match item.role {
        Role::Text | Role::Status => accesskit::Role::Label,
        Role::Title | Role::Heading => accesskit::Role::Heading,
        Role::Alert => accesskit::Role::Alert,
        Role::Log => accesskit::Role::Log,
        Role::Dialog => accesskit::Role::Dialog,
        Role::Button => accesskit::Role::Button,
        Role::Switch => accesskit::Role::Switch,
        Role::Grid => accesskit::Role::Grid,
        Role::Row => accesskit::Role::Row,
        Role::GridCell => accesskit::Role::GridCell,
    });
    let [left, top, right, bottom] = item.bounds.map(|side| f64::from(side * density));
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
    node.set_children(ids(&item.children));
    match node.role() {
        accesskit::Role::Label => node.set_value(item.label.as_str()),
        _ => node.set_label(item.label.as_str()),
    }
    match item.role {
        Role::Status | Role::Log | Role::Alert => node.set_live(Live::Polite),
        Role::Title => node.set_level(1),
        Role::Heading => node.set_level(2),
        Role::GridCell => node.add_action(Action::ShowContextMenu),
        _ => {}
    }
    if item.control.is_some() {
        node.set_author_id(item.key.as_str());
        node.set_description(item.detail.as_str());
        for action in [Action::Click, Action::Focus, Action::ScrollIntoView] {
            node.add_action(action);
        }
    }
    if let Some(is_on) = item.is_on {
        node.set_toggled(is_on.into());
    }
    if item.is_disabled {
        node.set_disabled();
    }
    node
}

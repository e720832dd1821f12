//! The access tree in AccessKit's terms, for the desktops and the phones.

use accesskit::{Action, Live, Node, NodeId, TreeId, TreeUpdate};

use crate::{
    base::prelude::*,
    view::ui::access_tree::{AccessTree, Item, Role},
};

/// Its bounds are in the window's physical pixels.
pub(super) fn whole_update(tree: &AccessTree, root_id: NodeId, window: &Window) -> TreeUpdate {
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

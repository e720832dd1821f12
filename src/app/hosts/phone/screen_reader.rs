//! The game's end of AccessKit's adapters for TalkBack and VoiceOver.

use accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, NodeId, Tree, TreeUpdate,
};
use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    window::PrimaryWindow,
};

use crate::{
    app::hosts::{
        access_kit::whole_update,
        reader_inbox::{self, ReaderInbox},
    },
    base::prelude::*,
    view::ui::access_tree::AccessTree,
};

const ROOT: NodeId = NodeId(0);

/// Calls `publish` at the end of each frame that has news for the adapter. The inbox serves as each
/// of the adapter's handlers. Until an adapter asks it for the tree, no tree is made.
pub(in crate::app::hosts) fn install(
    app: &mut App,
    publish: impl Fn(TreeUpdate) + Send + Sync + 'static,
) -> ReaderInbox {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let publish = move |tree: Res<AccessTree>,
                        requested: Res<AccessibilityRequested>,
                        window: Single<&Window, With<PrimaryWindow>>| {
        // An adapter that starts again asks again, and has only an empty tree until then.
        if tree.is_changed() || requested.get() {
            requested.set(false);
            let update = whole_update(&tree, ROOT, &window);
            publish(TreeUpdate { tree: Some(Tree::new(ROOT)), ..update });
        }
    };
    app.add_systems(Last, publish.run_if(resource_exists::<AccessTree>));
    reader_inbox::install(app)
}

impl ActivationHandler for ReaderInbox {
    /// It follows with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.ask_for_tree();
        None
    }
}

impl ActionHandler for ReaderInbox {
    fn do_action(&mut self, request: ActionRequest) {
        self.ask(request);
    }
}

impl DeactivationHandler for ReaderInbox {
    fn deactivate_accessibility(&mut self) {}
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use accesskit::{Action, TreeId};
    use bevy::a11y::AccessibilityPlugin;

    use super::*;
    use crate::view::ui::access_tree::{Item, Role};

    #[test]
    fn an_adapter_gets_a_whole_tree_when_it_asks_or_the_screen_changes_and_its_presses_arrive() {
        let mut app = App::new();
        app.add_plugins((AccessibilityPlugin, WindowPlugin::default()))
            .init_resource::<Waker>()
            .add_message::<bevy::a11y::ActionRequest>();
        let (sender, updates) = mpsc::channel();
        let mut handler = install(&mut app, move |update| sender.send(update).unwrap());
        let frame = |app: &mut App| {
            app.update();
            updates.try_iter().map(|update| (update.tree, update.nodes.len())).collect::<Vec<_>>()
        };
        let whole = |nodes| [(Some(Tree::new(ROOT)), nodes)];
        assert_eq!(frame(&mut app), []);

        app.init_resource::<AccessTree>();
        assert_eq!(frame(&mut app), whole(1));
        assert_eq!(frame(&mut app), []);
        let button = Item::new("menu".into(), Role::Button, "Menu".into(), Rect::default());
        app.world_mut().resource_mut::<AccessTree>().items.push(button);
        assert_eq!(frame(&mut app), whole(2));
        assert_eq!(handler.request_initial_tree(), None);
        assert_eq!(frame(&mut app), whole(2));

        let (target_tree, target_node) = (TreeId::ROOT, Item::node_id("menu"));
        let press = ActionRequest { action: Action::Click, target_tree, target_node, data: None };
        handler.do_action(press.clone());
        assert_eq!(frame(&mut app), []);
        let mut requests = app.world_mut().resource_mut::<Messages<bevy::a11y::ActionRequest>>();
        assert_eq!(requests.drain().map(|it| it.0).collect::<Vec<_>>(), [press]);
    }
}

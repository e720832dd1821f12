//! Hands the access tree to the page, which mirrors it into the DOM, and takes its presses back.

use std::sync::{Arc, Mutex, PoisonError};

use accesskit::{Action, TreeId};
use bevy::a11y::{AccessibilityRequested, ActionRequest};
use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    base::prelude::*,
    view::ui::access_tree::{AccessTree, Item},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let (requested, waker) =
        (world.resource::<AccessibilityRequested>().clone(), world.resource::<Waker>().clone());
    let queue = Arc::new(Mutex::new(Vec::new()));
    let pending = queue.clone();
    let ask = move |what: String, key: String| {
        requested.set(true);
        pending.lock().unwrap_or_else(PoisonError::into_inner).extend(request(&what, &key));
        waker.wake();
    };
    page::on_screen_reader(&Closure::<dyn Fn(String, String)>::new(ask).into_js_value());

    let deliver = move |mut requests: MessageWriter<ActionRequest>| {
        requests.write_batch(queue.lock().unwrap_or_else(PoisonError::into_inner).drain(..));
    };
    app.add_systems(First, deliver)
        .add_systems(Last, mirror.run_if(resource_exists_and_changed::<AccessTree>));
}

fn request(what: &str, key: &str) -> Option<ActionRequest> {
    let action = match what {
        "press" => Action::Click,
        "press-other-way" => Action::ShowContextMenu,
        "go-to" => Action::Focus,
        _ => return None,
    };
    let (target_tree, target_node) = (TreeId::ROOT, Item::node_id(key));
    Some(ActionRequest(accesskit::ActionRequest { action, target_tree, target_node, data: None }))
}

fn mirror(tree: Res<AccessTree>) -> Result {
    page::mirror(&serde_json::to_string(&*tree)?);
    Ok(())
}

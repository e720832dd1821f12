//! Hands the access tree to the page, which mirrors it into the DOM, and takes its presses back.

use accesskit::{Action, ActionRequest, TreeId};
use wasm_bindgen::prelude::*;

use super::page;
use crate::{
    app::hosts::reader_inbox,
    base::prelude::*,
    view::ui::access_tree::{AccessTree, Item},
};

pub(super) fn plugin(app: &mut App) {
    let inbox = reader_inbox::install(app);
    let ask = move |what: String, key: String| {
        inbox.ask_for_tree();
        if let Some(request) = request(&what, &key) {
            inbox.ask(request);
        }
    };
    page::on_screen_reader(&Closure::<dyn Fn(String, String)>::new(ask).into_js_value());
    app.add_systems(Last, mirror.run_if(resource_exists_and_changed::<AccessTree>));
}

fn request(what: &str, key: &str) -> Option<ActionRequest> {
    let action = match what {
        "press" => Action::Click,
        "press-other-way" => Action::ShowContextMenu,
        "go-to" => Action::Focus,
        _ => return None,
    };
    let (target_tree, target_node) = (TreeId::ROOT, Item::node_id(key));
    Some(ActionRequest { action, target_tree, target_node, data: None })
}

fn mirror(tree: Res<AccessTree>) -> Result {
    page::mirror(&serde_json::to_string(&*tree)?);
    Ok(())
}

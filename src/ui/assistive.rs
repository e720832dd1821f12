//! Lets a screen reader press buttons. `mount` gives them their labels.

use bevy::{a11y::ActionRequest, prelude::*};

use super::mount::Interface;
use crate::{action::Action, schedule::Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, press.in_set(Stage::Gestures));
}

fn press(
    mut requests: MessageReader<ActionRequest>,
    mut actions: MessageWriter<Action>,
    interface: Res<Interface>,
) {
    for request in requests.read().filter(|request| request.action == accesskit::Action::Click) {
        let target = interface.nodes().find(|node| node.entity.to_bits() == request.target_node.0);
        actions.write_batch(target.and_then(|node| node.look.button.as_ref()?.action.clone()));
    }
}

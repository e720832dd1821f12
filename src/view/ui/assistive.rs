//! Lets a screen reader name and press buttons.

use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    prelude::*,
};

use super::{element::Pressable, mount::Interface};
use crate::{
    base::{schedule::GameSystems, text::Locale},
    interaction::action::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, press.in_set(GameSystems::Gestures));
}

/// Bevy's `Button` would do this, but it replaces the label with the button's text, if it has any.
pub(super) fn announce_button(entity: &mut EntityCommands, button: &Pressable, locale: &Locale) {
    let (id, label, is_enabled) =
        (button.id.clone(), locale.say(&button.label), button.action.is_some());
    entity.entry::<AccessibilityNode>().or_default().and_modify(move |mut node| {
        node.set_role(accesskit::Role::Button);
        node.set_author_id(id);
        node.set_label(label);
        node.add_action(accesskit::Action::Click);
        if is_enabled { node.clear_disabled() } else { node.set_disabled() }
    });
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

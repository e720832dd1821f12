//! Picks out what can be read or pressed from the interface's tree, in reading order.

use super::{Item, Role, board::BoardReader};
use crate::{
    base::prelude::*,
    interaction::input::Control,
    view::ui::{
        element::{Content, Meaning, Pressable},
        measure::Areas,
        mount::{Interface, Mounted},
    },
};

#[derive(SystemParam)]
pub(super) struct InterfaceReader<'w, 's> {
    interface: Res<'w, Interface>,
    areas: Areas<'w, 's>,
    board: BoardReader<'w>,
    locale: Res<'w, Locale>,
}

impl InterfaceReader<'_, '_> {
    pub fn items(&self) -> Vec<Item> {
        self.interface.0.iter().flat_map(|root| self.read(root)).collect()
    }

    fn read(&self, node: &Mounted) -> Vec<Item> {
        let area = self.areas.of(node.entity).unwrap_or_default().visible;
        // An entity outlives changes to its text, so a live region stays the same one.
        let item = |role, label| Item::new(format!("node-{}", node.entity), role, label, area);
        let inside = || node.children.iter().flat_map(|child| self.read(child)).collect();
        let found = match (&node.look.meaning, &node.look.button, &node.look.content) {
            (Meaning::Hidden, ..) => return Vec::new(),
            (Meaning::Board, ..) => return self.board.items(area).collect(),
            (Meaning::Alert, Some(button), _) => Item {
                children: self.button(node, button, area),
                ..item(Role::Alert, String::new())
            },
            (_, Some(button), _) => return self.button(node, button, area),
            (Meaning::Words(words), ..) => item(Role::Text, self.locale.say(words)),
            (Meaning::Dialog(title), ..) => {
                Item { children: inside(), ..item(Role::Dialog, self.locale.say(title)) }
            }
            (meaning, _, Content::Text { text, .. }) => match (meaning, self.locale.say(text)) {
                (Meaning::Status, words) => item(Role::Status, words),
                (_, words) if words.is_empty() => return Vec::new(),
                (Meaning::Title, words) => item(Role::Title, words),
                (Meaning::Heading, words) => item(Role::Heading, words),
                (_, words) => item(Role::Text, words),
            },
            _ => return inside(),
        };
        vec![found]
    }

    /// A button can't hold another, so those that lie on it come after it.
    fn button(&self, node: &Mounted, button: &Pressable, area: Rect) -> Vec<Item> {
        let label = self.locale.say(&button.label);
        let inside = node.children.iter().flat_map(|child| self.read(child));
        let (buttons, written): (Vec<_>, Vec<_>) = inside.partition(|it| it.control.is_some());
        let written = written.into_iter().map(|it| it.label).filter(|it| !label.contains(it));
        let detail = written.collect::<Vec<_>>().join(", ");
        let (role, is_on) = match node.look.meaning {
            Meaning::Switch(is_on) => (Role::Switch, Some(is_on)),
            Meaning::Choice(is_chosen) => (Role::Button, Some(is_chosen)),
            _ => (Role::Button, None),
        };
        let own = Item {
            detail,
            is_on,
            is_disabled: button.action.is_none(),
            control: Some(Control::Button(button.id.clone())),
            ..Item::new(button.id.clone(), role, label, area)
        };
        [own].into_iter().chain(buttons).collect()
    }
}

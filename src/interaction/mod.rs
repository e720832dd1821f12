//! From fingers and keys to actions and intents, and the line that says what to do next.

pub(crate) mod action;
pub(crate) mod guide;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod spoken;
pub(crate) mod status;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, action::plugin, input::plugin));
    app.add_plugins((guide::plugin, status::plugin, spoken::plugin));
}

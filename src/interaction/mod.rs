//! From fingers and keys to actions and intents, and the line that says what to do next.

pub(crate) mod action;
pub(crate) mod clue_focus;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod pointed_at;
pub(crate) mod selection;
pub(crate) mod shown_line;
pub(crate) mod spoken;
pub(crate) mod status;
pub(crate) mod traced;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        selection::plugin,
        clue_focus::plugin,
        action::plugin,
        input::plugin,
        status::plugin,
        spoken::plugin,
        shown_line::plugin,
        traced::plugin,
    ));
}

//! Touches, clicks and keys. Input only records what the player wants.

mod assistive;
mod buttons;
mod double_tap;
mod focus;
mod gestures;
mod inputs;
mod keys;
mod page_scroll;
mod pointers;
mod recogniser;
mod target;
mod touching;
mod wheel;

use bevy::prelude::*;

pub(crate) use assistive::{Assist, Control, ScreenReader};
pub(crate) use buttons::{ButtonArea, Buttons, handle_id};
pub(crate) use focus::Cursor;
pub(crate) use gestures::CARRY_LIFT;
pub(crate) use inputs::{Aim, Hand, Input, Inputs, ModeControls, Piece};
pub(crate) use page_scroll::PageScroll;
pub(crate) use touching::Touching;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pointers::plugin,
        gestures::plugin,
        wheel::plugin,
        focus::plugin,
        keys::plugin,
        inputs::plugin,
        assistive::plugin,
        buttons::plugin,
        page_scroll::plugin,
    ));
}

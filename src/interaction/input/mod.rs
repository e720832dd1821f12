//! Touches, clicks and keys. Input only records what the player wants.

mod gestures;
mod hotspots;
mod keys;
mod page_scroll;
mod pointers;
mod recogniser;
mod target;

use bevy::prelude::*;

pub(crate) use gestures::Touching;
pub(crate) use hotspots::{Focus, Hotspot, Hotspots};
pub(crate) use keys::Cursor;
pub(crate) use page_scroll::PageScroll;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pointers::plugin,
        gestures::plugin,
        keys::plugin,
        hotspots::plugin,
        page_scroll::plugin,
    ));
}

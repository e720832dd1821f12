//! All that is seen. It reads the other layers, and tells input where its buttons are.

mod art;
mod draw;
mod theme;
mod typeface;
mod ui;

use bevy::prelude::*;

pub(crate) use ui::access_tree;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, typeface::plugin, art::plugin, draw::plugin, ui::plugin));
}

//! All that is seen. It reads the other layers, and tells input where its buttons are.

pub(crate) mod art;
pub(crate) mod draw;
mod line_breaks;
pub(crate) mod theme;
mod typeface;
pub(crate) mod ui;
mod wallpaper;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        typeface::plugin,
        art::plugin,
        draw::plugin,
        ui::plugin,
        wallpaper::plugin,
    ));
}

//! Text, buttons and screens.
//!
//! Each screen is a system that reads what it needs and returns a tree of [`Element`]s, built from
//! one set of widgets. `mount` changes Bevy's nodes only where that tree differs from the last one.

pub(crate) mod access_tree;
pub(crate) mod context;
pub(crate) mod element;
mod fit;
pub(crate) mod hud;
mod letter_atlases;
mod measure;
pub(crate) mod mode_view;
mod mount;
pub(crate) mod prelude;
pub(crate) mod screens;
mod toast;
pub(crate) mod widgets;

use crate::{base::prelude::*, features::screens::Screens};
use context::{UiContext, build};
use element::Element;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mount::plugin,
        measure::plugin,
        fit::plugin,
        letter_atlases::plugin,
        access_tree::plugin,
        hud::plugin,
    ))
    .add_systems(Update, compose.in_set(GameSystems::Interface));
}

fn compose(world: &mut World) -> Result {
    let open = world.resource::<Screens>();
    let (page, dialog) = (open.page(), open.top().filter(|screen| screen.form().is_dialog));
    let base = match page {
        Some(page) => screens::view(page, world),
        None => hud::view(world),
    };
    let layers = match dialog {
        Some(dialog) => vec![base.inert(), screens::view(dialog, world)],
        None => vec![base],
    };
    let window = build::<Element, _>(world, |ui: UiContext| ui.whole_window())
        .with_all(layers)
        .with(build(world, toast::view));
    let is_large = world.run_system_cached(|ui: UiContext| ui.has_large_text())?;
    let window = if is_large { window.for_large_text() } else { window };
    Ok(world.run_system_cached_with(mount::mount, window)?)
}

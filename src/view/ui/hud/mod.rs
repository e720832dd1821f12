//! What stands round the board.

mod buttons;
mod header;
mod motion;
mod stones;

use bevy::prelude::*;

use super::{UiContext, element::Element, widgets::*};
use crate::{
    interaction::{action::Action, layout::Viewport},
    view::{art::Icon, theme::Tone},
};
pub(super) use motion::{Motion, plugin};

pub(super) fn view(ui: &UiContext) -> Element {
    let (layout, stones) = (&ui.layout, ui.game.stones());
    let hud = ui.whole_window().with(header::view(ui));
    let hud = hud.with_all(stones.map(|session| stones::view(session, ui)));
    let hud = hud.with(ui.region(layout.status).centred().with(status_line(ui)));
    let hud = hud.with(buttons::view(ui)).with_all(reset_view(ui));
    hud.with_all(stones.and_then(|session| stones::stone_in_the_air(session, ui)))
}

fn status_line(ui: &UiContext) -> Element {
    let (style, tone) = match () {
        () if ui.status.is_refusal() => (Type::Body, Tone::Warning),
        () if ui.lesson.is_some() || ui.game.stones().is_some() => (Type::Body, Tone::Ink),
        () => (Type::Body, Tone::Muted),
    };
    let style = if ui.layout.roomy { style } else { Type::Note };
    // Narrower than its band where there is room, so that a second line is more than one word.
    let width = if ui.layout.roomy && ui.status.line().len() < 68 { 82 } else { 100 };
    let line = text(ui.status.line(), style).tone(tone).centred_text();
    column().style(|node| node.width = percent(width)).with(line)
}

/// Only while zoomed in: a pinch is easy to make by accident, and hard to take back exactly.
fn reset_view(ui: &UiContext) -> Option<Element> {
    (ui.viewport.zoom > Viewport::default().zoom).then(|| {
        let button =
            icon_button("reset-view", Icon::Minus, "Show the whole board", Some(Action::ResetView));
        let corner = ui.region(ui.layout.window_on_torus()).justify(JustifyContent::End);
        let side = if ui.settings.left_handed { AlignItems::Start } else { AlignItems::End };
        corner.align(side).with(card(button).round(22.0).floating())
    })
}

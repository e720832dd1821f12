//! What stands round the board.

mod buttons;
mod header;
mod motion;
mod stones;

use bevy::prelude::*;

use super::{Facts, element::Element, widgets::*};
use crate::{
    interaction::{action::Action, layout::Viewport},
    view::{art::Icon, theme::Tone},
};
pub(super) use motion::{Motion, plugin};

pub(super) fn view(facts: &Facts) -> Element {
    let (layout, stones) = (&facts.layout, facts.game.stones());
    let hud = facts.whole_window().with(header::view(facts));
    let hud = hud.with_all(stones.map(|play| stones::view(play, facts)));
    let hud = hud.with(facts.region(layout.status).centred().with(status_line(facts)));
    let hud = hud.with(buttons::view(facts)).with_all(reset_view(facts));
    hud.with_all(stones.and_then(|play| stones::stone_in_the_air(play, facts)))
}

fn status_line(facts: &Facts) -> Element {
    let (style, tone) = match () {
        () if facts.status.is_refusal() => (Type::Body, Tone::Warning),
        () if facts.lesson.is_some() || facts.game.stones().is_some() => (Type::Body, Tone::Ink),
        () => (Type::Body, Tone::Muted),
    };
    let style = if facts.layout.roomy { style } else { Type::Note };
    // Narrower than its band where there is room, so that a second line is more than one word.
    let width = if facts.layout.roomy && facts.status.line().len() < 68 { 82 } else { 100 };
    let line = text(facts.status.line(), style).tone(tone).centred_text();
    column().style(|node| node.width = percent(width)).with(line)
}

/// Only while zoomed in: a pinch is easy to make by accident, and hard to take back exactly.
fn reset_view(facts: &Facts) -> Option<Element> {
    (facts.viewport.zoom > Viewport::default().zoom).then(|| {
        let button =
            icon_button("reset-view", Icon::Minus, "Show the whole board", Some(Action::ResetView));
        let corner = facts.region(facts.layout.window_on_torus()).justify(JustifyContent::End);
        let side = if facts.settings.left_handed { AlignItems::Start } else { AlignItems::End };
        corner.align(side).with(card(button).round(22.0).floating())
    })
}

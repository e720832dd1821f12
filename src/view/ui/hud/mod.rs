//! What stands round the board.

mod buttons;
mod header;
mod motion;
mod stones;

use bevy::prelude::*;

use super::{
    context::{UiContext, build},
    element::Element,
    widgets::*,
};
use crate::{
    base::{
        settings::Settings,
        text::{msg, plain},
    },
    features::lessons::Lesson,
    game::Game,
    interaction::{action::Action, layout::Viewport, status::Status},
    view::{art::Icon, theme::Tone},
};
pub(super) use motion::plugin;

pub(super) fn view(world: &mut World) -> Element {
    build(world, |ui: UiContext| ui.whole_window()).with_all([
        build(world, header::view),
        build(world, stones::view),
        build(world, status_line),
        build(world, buttons::view),
        build(world, reset_view),
        build(world, stones::stone_in_the_air),
    ])
}

fn status_line(
    ui: UiContext,
    status: Res<Status>,
    game: Res<Game>,
    lesson: Option<Res<Lesson>>,
) -> Element {
    let tone = match () {
        () if status.is_refusal() => Tone::Warning,
        () if lesson.is_some() || game.stones().is_some() => Tone::Ink,
        () => Tone::Muted,
    };
    let style = if ui.layout.roomy { Type::Body } else { Type::Note };
    // Narrower than its band where there is room, so that a second line is more than one word.
    let width = if ui.layout.roomy && status.line().len() < 68 { 82 } else { 100 };
    let line = text(plain(status.line()), style).tone(tone).centred_text();
    let line = column().style(|node| node.width = percent(width)).with(line);
    ui.region(ui.layout.status).centred().with(line)
}

/// Only while zoomed in: a pinch is easy to make by accident, and hard to take back exactly.
fn reset_view(ui: UiContext, viewport: Res<Viewport>, settings: Res<Settings>) -> Element {
    if viewport.zoom <= Viewport::default().zoom {
        return default();
    }
    let button =
        icon_button("reset-view", Icon::Minus, msg!("button-reset-view"), Some(Action::ResetView));
    let corner = ui.region(ui.layout.window_on_torus()).justify(JustifyContent::End);
    let side = if settings.left_handed { AlignItems::Start } else { AlignItems::End };
    corner.align(side).with(card(button).round(22.0).floating())
}

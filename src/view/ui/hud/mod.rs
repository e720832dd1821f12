//! What stands round the board.

mod buttons;
mod clocks;
mod clues;
mod handles;
mod header;
mod motion;
mod review;
mod solved;
mod stones;
mod tray;

use bevy::prelude::*;

use super::{
    context::{UiContext, build},
    element::{Element, Meaning},
    widgets::*,
};
use crate::{
    base::text::{msg, plain},
    features::lessons::Lesson,
    game::Game,
    interaction::{action::Action, layout::Viewport, status::Status},
    view::{
        art::{Icon, Picture},
        theme::Tone,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((motion::plugin, clocks::plugin));
}

pub(super) fn view(world: &mut World) -> Element {
    build(world, |ui: UiContext| ui.whole_window()).with_all([
        build(world, header::view),
        build(world, stones::view),
        build(world, clocks::view),
        build(world, clues::view),
        build(world, status_line),
        build(world, |ui: UiContext| ui.region(ui.layout.board).meaning(Meaning::Board)),
        build(world, review::timeline),
        build(world, buttons::view),
        build(world, handles::view),
        build(world, reset_view),
        build(world, tray::stone_in_the_air),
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
        () if lesson.is_some() || game.puzzle().is_none() => Tone::Ink,
        () => Tone::Muted,
    };
    let style = if ui.layout.roomy { Type::Body } else { Type::Note };
    // Narrower than its band where there is room, so that a second line is more than one word.
    let width =
        if ui.layout.roomy && !ui.has_large_text() && status.line().len() < 68 { 82 } else { 100 };
    let line = text(plain(status.line()), style).tone(tone).centred_text().meaning(Meaning::Status);
    let line = column().style(|node| node.width = percent(width)).with(line);
    ui.region(ui.layout.status).centred().with(line).fitting_anew(status.line().len())
}

/// Only while zoomed in: a pinch is easy to make by accident, and hard to take back exactly.
fn reset_view(ui: UiContext, viewport: Res<Viewport>) -> Element {
    if viewport.zoom <= Viewport::default().zoom {
        return default();
    }
    // In the corner between the handles, where it hides no tile.
    let (layout, side) = (&ui.layout, TOUCH * ui.layout.scale);
    let min = (layout.board.min - side).max(layout.safe.min);
    let look = picture(Picture::Icon(Icon::Minus), 16.0).tone(Tone::Ink);
    let disc = card(row().centred().sized(30.0, 30.0)).round(15.0).with(look);
    let area = ui.region(Rect { min, max: min + side }).centred().round(22.0).with(disc);
    area.button("reset-view", msg!("button-reset-view"), Some(Action::ResetView))
}

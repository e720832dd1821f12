//! What stands round the board.

pub(crate) mod buttons;
pub(crate) mod clock;
pub(crate) mod handles;
pub(crate) mod header;
pub(crate) mod review;
pub(crate) mod win;

use super::{
    mode_view::{Hud, ModeView},
    prelude::*,
};
use crate::interaction::{layout::Viewport, status::Status};
use buttons::Toolbar;
use handles::Handles;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(clock::plugin);
}

pub(super) fn view(world: &mut World) -> Element {
    let mode =
        world.resource::<ByMode<dyn ModeView>>().of(world.resource::<Game>().session().mode());
    let window: Element = build(world, |ui: UiContext| ui.whole_window());
    let board = build(world, |ui: UiContext| ui.region(ui.layout.board).meaning(Meaning::Board));
    if world.resource::<Game>().shows_solved_pattern() {
        return window.with(board).with_all(mode.hud(Hud::Win, world));
    }
    let parts = [
        mode.hud(Hud::Header, world),
        mode.hud(Hud::Panels, world),
        Some(build_with(world, status_line, mode.status_tone())),
        Some(board),
        mode.hud(Hud::Timeline, world).or_else(|| build(world, review::plain_timeline)),
        mode.hud(Hud::Buttons, world)
            .or_else(|| Some(build(world, |bar: Toolbar| bar.of_tools(Vec::new())))),
        mode.hud(Hud::Handles, world)
            .or_else(|| build(world, |handles: Handles| handles.each(|_, _| {}))),
        Some(build(world, reset_view)),
        mode.hud(Hud::InTheAir, world),
    ];
    window.with_all(parts.map(Option::unwrap_or_default))
}

fn status_line(In(usual): In<Tone>, ui: UiContext, status: Res<Status>) -> Element {
    let tone = if status.is_refusal() { Tone::Warning } else { usual };
    let style = if ui.layout.roomy { Type::Body } else { Type::Note };
    let width = if ui.layout.roomy && !ui.has_large_text() {
        even_width(status.line(), &ui)
    } else {
        100.0
    };
    let line = text(plain(status.line()), style).tone(tone).centred_text().meaning(Meaning::Status);
    let line = column().style(|node| node.width = percent(width)).with(line);
    ui.region(ui.layout.status).centred().with(line).fitting_anew(status.line().len())
}

/// The percentage of its band in which a text makes lines of about one length, with no word left
/// alone on the last.
fn even_width(line: &str, ui: &UiContext) -> f32 {
    const LETTER: f32 = 7.3;
    const SLACK: f32 = 12.0;
    let band = ui.layout.status.width() / ui.layout.scale;
    let lines = line.chars().map(|it| if it >= '\u{2e80}' { 2.0 } else { 1.0 }).sum::<f32>()
        * LETTER
        * ui.layout.text_scale
        / band;
    if lines < 0.9 { 100.0 } else { (100.0 * lines / lines.ceil().max(2.0) + SLACK).min(100.0) }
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

//! A handle beside each row and column, wherever lines turn.

use bevy::prelude::*;
use tile_rules::Line;

use crate::{
    base::text::msg,
    game::{Game, Intent, TemporaryKind},
    interaction::{action::Action, layout::BoardView, shown_line::ShownLine},
    view::{
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

pub(super) fn view(
    ui: UiContext,
    view: BoardView,
    game: Res<Game>,
    shown: Res<ShownLine>,
) -> Element {
    if !game.turns_lines() {
        return default();
    }
    let (mapping, layout) = (view.mapping(), &*ui.layout);
    let is_replay = game.temporary_kind() == Some(TemporaryKind::Replay);
    let handle = |line: Line, band: Rect| {
        let is_wrong = game.puzzle().is_some_and(|it| it.settled().is_wrong(line));
        let (tone, rim, thickness) = match () {
            () if shown.0 == Some(line) => (Tone::Accent, Tone::Accent, 11.0),
            () if is_wrong => (Tone::Gold, Tone::OnGold, 11.0),
            () => (Tone::Handle, Tone::Handle, 7.0),
        };
        let length = (mapping.tile * 0.56).min(44.0 * layout.scale) / layout.scale;
        let (id, label, area, size) = match line {
            Line::Row(row) => (
                format!("row-{}", row + 1),
                msg!("handle-row", number = row + 1),
                Rect::new(band.min.x - layout.gutter, band.min.y, band.min.x, band.max.y),
                Vec2::new(thickness, length),
            ),
            Line::Column(column) => (
                format!("column-{}", column + 1),
                msg!("handle-column", number = column + 1),
                Rect::new(band.min.x, band.min.y - layout.gutter, band.max.x, band.min.y),
                Vec2::new(length, thickness),
            ),
        };
        let pill = row().sized(size.x, size.y).round(6.0).fill(tone).border(1.5, rim);
        let turn = (!is_replay).then_some(Action::Play(Intent::TurnLine(line)));
        ui.region(area).centred().with(pill).button(id, label, turn).bare()
    };
    // A line that the board's edge cuts in two has its handle at the larger part.
    let is_mostly_shown = |(line, band): &(Line, Rect)| match line {
        Line::Row(_) => band.height() + (band.center() - layout.board.center()).y.signum() * 0.01,
        Line::Column(_) => band.width() + (band.center() - layout.board.center()).x.signum() * 0.01,
    } > mapping.tile / 2.0;
    ui.whole_window()
        .with_all(mapping.lines().filter(is_mostly_shown).map(|(line, band)| handle(line, band)))
}

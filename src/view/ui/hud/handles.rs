//! A handle beside each row and column, wherever lines turn.

use tile_rules::Line;

use crate::{
    interaction::{guide::Guide, input::handle_id, layout::BoardView},
    view::ui::prelude::*,
};

#[derive(SystemParam)]
pub(crate) struct Handles<'w> {
    ui: UiContext<'w>,
    view: BoardView<'w>,
    pub game: Res<'w, Game>,
    guide: Res<'w, Guide>,
}

/// One handle, for a mode to change.
pub(crate) struct Grip {
    /// Its line is about to turn.
    pub is_shown: bool,
    /// How large a disc it has room for.
    pub side: f32,
    pub is_gold: bool,
    /// In place of the usual bar.
    pub look: Option<Element>,
    /// As the message `handle` calls it.
    pub state: &'static str,
    pub intent: Intent,
}

impl Handles<'_> {
    pub fn each(&self, change: impl Fn(Line, &mut Grip)) -> Option<Element> {
        let (mapping, layout) =
            (self.game.turns_lines().then(|| self.view.mapping())?, &*self.ui.layout);
        let length = (mapping.tile * 0.56).min(44.0 * layout.scale) / layout.scale;
        let side = (mapping.tile / layout.scale - 3.0).min(24.0);
        let handle = |(line, band): (Line, Rect)| {
            let area = match line {
                Line::Row(_) => {
                    Rect::new(band.min.x - layout.gutter, band.min.y, band.min.x, band.max.y)
                }
                Line::Column(_) => {
                    Rect::new(band.min.x, band.min.y - layout.gutter, band.max.x, band.min.y)
                }
            };
            let (is_shown, intent) = (self.guide.line == Some(line), Intent::TurnLine(line));
            let mut grip =
                Grip { is_shown, side, is_gold: false, look: None, state: "turn", intent };
            change(line, &mut grip);
            let look = grip.look.unwrap_or_else(|| pill(line, length, is_shown, grip.is_gold));
            let action = (!self.game.is_reviewing()).then_some(Action::Play(grip.intent));
            let (Line::Row(index) | Line::Column(index)) = line;
            let label = msg!(
                "handle",
                state = grip.state,
                row = line == Line::Row(index),
                number = index + 1
            );
            self.ui.region(area).centred().with(look).button(handle_id(line), label, action).bare()
        };
        // A line that the board's edge cuts in two has its handle at the larger part.
        let is_mostly_shown = |(line, band): &(Line, Rect)| match line {
        Line::Row(_) => band.height() + (band.center() - layout.board.center()).y.signum() * 0.01,
        Line::Column(_) => band.width() + (band.center() - layout.board.center()).x.signum() * 0.01,
    } > mapping.tile / 2.0;
        Some(self.ui.whole_window().with_all(mapping.lines().filter(is_mostly_shown).map(handle)))
    }
}

fn pill(line: Line, length: f32, is_shown: bool, is_gold: bool) -> Element {
    let (tone, rim, thickness) = match () {
        () if is_shown => (Tone::Accent, Tone::Accent, 11.0),
        () if is_gold => (Tone::Gold, Tone::OnGold, 11.0),
        () => (Tone::Handle, Tone::Handle, 7.0),
    };
    let (width, height) =
        if matches!(line, Line::Row(_)) { (thickness, length) } else { (length, thickness) };
    row().sized(width, height).round(6.0).fill(tone).border(1.5, rim)
}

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
    pub guide: Res<'w, Guide>,
}

/// One handle, for a mode to change.
pub(crate) struct Grip {
    /// Its line is about to turn.
    pub is_shown: bool,
    /// How large a disc it has room for.
    pub side: f32,
    pub is_gold: bool,
    /// In place of the usual dot.
    pub look: Option<Element>,
    pub label: Phrase,
    pub action: Action,
}

impl Handles<'_> {
    pub fn each(&self, change: impl Fn(Line, &mut Grip)) -> Option<Element> {
        let (mapping, layout) =
            (self.game.turns_lines().then(|| self.view.mapping())?, &*self.ui.layout);
        let side = (mapping.tile / layout.scale - 3.0).min(24.0);
        // As far clear of the wrap strip as the largest disc can be.
        let clear = layout.strip.min(layout.gutter - (side + 2.0) * layout.scale).max(0.0);
        let clear = px(clear / layout.scale);
        let handle = |(line, band): (Line, Rect)| {
            let area = match line {
                Line::Row(_) => {
                    Rect::new(band.min.x - layout.gutter, band.min.y, band.min.x, band.max.y)
                }
                Line::Column(_) => {
                    Rect::new(band.min.x, band.min.y - layout.gutter, band.max.x, band.min.y)
                }
            };
            let mut grip = Grip {
                is_shown: self.guide.line == Some(line),
                side,
                is_gold: false,
                look: None,
                label: label(line, "turn"),
                action: Action::Play(Intent::TurnLine(line)),
            };
            change(line, &mut grip);
            let look = grip.look.unwrap_or_else(|| dot(side, grip.is_shown, grip.is_gold));
            let action = (!self.game.is_reviewing()).then_some(grip.action);
            let area = self.ui.region(area).centred().with(look).style(|node| match line {
                Line::Row(_) => node.padding.right = clear,
                Line::Column(_) => node.padding.bottom = clear,
            });
            area.button(handle_id(line), grip.label, action).bare()
        };
        // A line that the board's edge cuts in two has its handle at the larger part.
        let is_mostly_shown = |(line, band): &(Line, Rect)| match line {
        Line::Row(_) => band.height() + (band.center() - layout.board.center()).y.signum() * 0.01,
        Line::Column(_) => band.width() + (band.center() - layout.board.center()).x.signum() * 0.01,
    } > mapping.tile / 2.0;
        Some(self.ui.whole_window().with_all(mapping.lines().filter(is_mostly_shown).map(handle)))
    }
}

/// `state` is one of the message `handle`'s.
pub(crate) fn label(line: Line, state: &'static str) -> Phrase {
    let (Line::Row(index) | Line::Column(index)) = line;
    msg!("handle", state = state, row = line == Line::Row(index), number = index + 1)
}

/// One that asks to be pressed is larger, and shows what it does.
fn dot(side: f32, is_shown: bool, is_gold: bool) -> Element {
    let disc = |side: f32, tone| row().centred().sized(side, side).round(side).fill(tone);
    let arrow = |tone| picture(Picture::Icon(Icon::Clockwise), side * 0.62).tone(tone);
    match () {
        () if is_shown => disc(side, Tone::Accent).with(arrow(Tone::OnAccent)),
        () if is_gold => disc(side, Tone::Gold).border(1.5, Tone::OnGold).with(arrow(Tone::Black)),
        () => disc((side * 0.4).clamp(7.0, 9.0), Tone::Handle),
    }
}

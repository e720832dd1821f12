//! The title above the board.

use crate::{
    features::{journey::Journey, lessons::Lesson},
    view::ui::prelude::*,
};

pub(crate) struct Title {
    pub name: Phrase,
    pub remark: Phrase,
    pub badge: Element,
}

impl Title {
    /// The whole header, if there is room for one.
    pub fn alone(self, ui: &UiContext) -> Option<Element> {
        let header = ui.region(ui.layout.header).justify(JustifyContent::Center);
        (ui.layout.header.height() > 0.0).then(|| header.with(self.row(ui)).fitting())
    }

    pub fn row(self, ui: &UiContext) -> Element {
        let name = text(self.name, if ui.layout.roomy { Type::Display } else { Type::Heading });
        let names = row()
            .grow()
            .gap(8.0)
            .with(name.one_line().meaning(Meaning::Title))
            .with(text(self.remark, Type::Note).one_line());
        // The status line says as much, and large text needs the room.
        let badge = Some(self.badge).filter(|_| !ui.has_large_text());
        row().gap(8.0).pad(4.0, 0.0).with(names).with_all(badge).fitting()
    }
}

pub(super) fn of_lesson(ui: UiContext, lesson: Option<Res<Lesson>>) -> Option<Element> {
    let Lesson { script, step: done, .. } = *lesson?;
    let dot = |step| {
        row().sized(8.0, 8.0).round(4.0).fill(if step < done { Tone::Accent } else { Tone::Line })
    };
    let badge = row().gap(6.0).with_all((0..script.steps.len()).map(dot));
    Title { name: (script.title)(), remark: default(), badge }.alone(&ui)
}

pub(crate) fn journey_progress(journey: &Journey, style: Type) -> Element {
    let value = msg!(
        "journey-progress",
        solved = journey.solved(),
        levels = tile_rules::journey::levels().len()
    );
    figure(msg!("journey-title"), value, style)
}

//! The title above the board.

use crate::view::ui::prelude::*;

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
        let is_tall = ui.layout.roomy && !ui.has_large_text();
        let name = text(self.name, if is_tall { Type::Title } else { Type::Heading });
        let remark = (self.remark != default()).then(|| text(self.remark, Type::Note).one_line());
        let names = if is_tall { column() } else { row().gap(8.0) };
        let names = names.grow().with(name.one_line().meaning(Meaning::Title)).with_all(remark);
        // The status line says as much, and large text needs the room.
        let badge = Some(self.badge).filter(|_| !ui.has_large_text());
        row().gap(8.0).pad(4.0, 0.0).with(names).with_all(badge).fitting()
    }
}

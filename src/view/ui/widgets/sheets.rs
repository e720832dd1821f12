//! The two frames that a screen can have.

use super::{Type, card, column, icon_button, row, text};
use crate::{
    base::prelude::*,
    interaction::action::Action,
    view::{
        art::Icon,
        theme::Tone,
        ui::{
            context::UiContext,
            element::{Element, Meaning},
        },
    },
};

/// A screen that covers the board: a title, content that scrolls, and buttons that stay.
pub fn page(ui: &UiContext, title: Phrase, content: Element, buttons: Vec<Element>) -> Element {
    frame(ui, title, None, content, buttons, page_width(ui))
}

/// The same, with a button at the end of the title's row.
pub fn page_with(
    ui: &UiContext,
    title: Phrase,
    corner: Element,
    content: Element,
    buttons: Vec<Element>,
) -> Element {
    frame(ui, title, Some(corner), content, buttons, page_width(ui))
}

/// Of a [`page`], with its margins.
pub fn page_width(ui: &UiContext) -> f32 {
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    (ui.layout.safe.width() / ui.layout.scale).min(if is_wide { 720.0 } else { 480.0 })
}

/// A page that takes the room that a wide window has.
pub fn home_page(ui: &UiContext, title: Phrase, corner: Element, content: Element) -> Element {
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    frame(ui, title, Some(corner), content, Vec::new(), if is_wide { 940.0 } else { 560.0 })
}

/// `corner` stands at the end of the title's row.
fn frame(
    ui: &UiContext,
    title: Phrase,
    corner: Option<Element>,
    content: Element,
    buttons: Vec<Element>,
    widest: f32,
) -> Element {
    let is_wide = ui.layout.safe.width() > ui.layout.safe.height();
    let back = icon_button("back", Icon::Back, msg!("back"), Some(Action::Back));
    let heading = row().gap(2.0).pad(6.0, if ui.layout.roomy && !is_wide { 12.0 } else { 3.0 });
    let heading = heading
        .with(back)
        .with(
            column().grow().with(
                text(title, if ui.has_large_text() { Type::Heading } else { Type::Title })
                    .meaning(Meaning::Title),
            ),
        )
        .with_all(corner.map(|it| it.style(|node| node.margin.right = px(8))));
    let footer = (!buttons.is_empty()).then(|| {
        row()
            .gap(8.0)
            .pad(14.0, 9.0)
            .align(AlignItems::Stretch)
            .with_all(buttons)
            .fitting_together()
    });
    let sheet = column().grow().at_most(widest);
    let sheet = sheet.with(heading.fitting()).with(scroller(ui, content.gap(8.0))).with_all(footer);
    let safe = ui.region(ui.layout.safe).style(|node| node.flex_direction = FlexDirection::Row);
    ui.whole_window().fill(Tone::Ground).with(safe.justify(JustifyContent::Center).with(sheet))
}

/// With a thumb at its side that shows that there is more.
fn scroller(ui: &UiContext, content: Element) -> Element {
    let page = &ui.scroll;
    // So that one long word doesn't shrink the whole page.
    let own_fit = |part: Element| if part.look.fit.is_some() { part } else { part.fitting() };
    let content =
        Element { children: content.children.into_iter().map(own_fit).collect(), ..content };
    let content = content
        .style(|node| node.padding = UiRect { bottom: px(14), ..UiRect::axes(px(14), px(3)) });
    let thumb = page.can_scroll().then(|| {
        let length = page.view.height() + page.limit;
        column().fill(Tone::Well).round(2.0).style(|node| {
            (node.position_type, node.right, node.width) = (PositionType::Absolute, px(4), px(3));
            node.top = percent(100.0 * page.offset / length);
            node.height = percent(100.0 * page.view.height() / length);
        })
    });
    column().grow().at_least(0.0).with(column().scrolled(page.offset).with(content)).with_all(thumb)
}

/// A card at the foot of the window, with the board in view behind it.
pub fn dialog(
    ui: &UiContext,
    title: Phrase,
    content: Element,
    buttons: Vec<Element>,
    dim: bool,
) -> Element {
    let layout = &ui.layout;
    let sheet = card(column().gap(10.0).pad(18.0, 16.0))
        .round(20.0)
        .meaning(Meaning::Dialog(title.clone()))
        .with(text(title, Type::Heading).meaning(Meaning::Title));
    let sheet = sheet
        .with(content.gap(6.0))
        .with(row().gap(8.0).align(AlignItems::Stretch).with_all(buttons).fitting_together());
    let above_buttons =
        Rect { min: layout.buttons.min.with_y(layout.safe.min.y), max: layout.buttons.max };
    let backdrop = ui.whole_window().fill(if dim { Tone::Scrim } else { Tone::Clear });
    backdrop.with(ui.region(above_buttons).justify(JustifyContent::End).with(sheet).fitting())
}

//! The one set of widgets. Lengths are logical pixels on a phone; a tablet scales them.

mod controls;
mod sheets;

use tile_rules::course::Stars;

use super::element::{Content, Element, Look, Meaning};
use crate::{
    base::prelude::*,
    view::{
        art::{Icon, Picture},
        theme::Tone,
    },
};
pub(crate) use controls::*;
pub(crate) use sheets::*;

/// The least that a finger needs.
pub(crate) const TOUCH: f32 = 44.0;

#[derive(Clone, Copy)]
pub(crate) enum Type {
    Display,
    Title,
    Heading,
    Strong,
    Body,
    Label,
    Note,
    Caption,
}

/// Nothing shrinks unless it asks to, so that a long page scrolls instead.
pub(crate) fn column() -> Element {
    Element::default()
        .style(|node| (node.flex_direction, node.flex_shrink) = (FlexDirection::Column, 0.0))
}

pub(crate) fn row() -> Element {
    column().align(AlignItems::Center).style(|node| node.flex_direction = FlexDirection::Row)
}

/// Rows of as many equal cells as fit, each at least this wide.
pub(crate) fn grid(least_width: f32, gap: f32) -> Element {
    column().gap(gap).style(|node| {
        node.display = Display::Grid;
        let (least, most) =
            (MinTrackSizingFunction::Px(least_width), MaxTrackSizingFunction::Fraction(1.0));
        node.grid_template_columns =
            RepeatedGridTrack::minmax(GridTrackRepetition::AutoFit, least, most);
    })
}

/// A grid of rows, which has one column on a phone and two where there is room.
pub(crate) fn list() -> Element {
    grid(270.0, 8.0).stacking()
}

pub(crate) fn text(text: Phrase, style: Type) -> Element {
    let (size, bold, tone) = match style {
        Type::Display => (26.0, true, Tone::Ink),
        Type::Title => (21.0, true, Tone::Ink),
        Type::Heading => (17.0, true, Tone::Ink),
        Type::Strong => (15.0, true, Tone::Ink),
        Type::Body => (15.0, false, Tone::Ink),
        Type::Label => (13.5, true, Tone::Ink),
        Type::Note => (13.5, false, Tone::Muted),
        Type::Caption => (12.0, true, Tone::Muted),
    };
    let content = Content::Text { text, size, bold, justify: Justify::Left, wraps: true };
    Element { look: Look { content, tone, ..column().look }, children: Vec::new() }
}

pub(crate) fn picture(picture: Picture, side: f32) -> Element {
    let content = Content::Picture { picture, side };
    Element { look: Look { content, tone: Tone::Untinted, ..column().look }, children: Vec::new() }
}

pub(crate) fn icon(icon: Icon) -> Element {
    picture(Picture::Icon(icon), 22.0).tone(Tone::Ink)
}

/// A raised surface.
pub(crate) fn card(content: Element) -> Element {
    content.fill(Tone::Surface).border(1.0, Tone::Line).round(14.0).fitting()
}

/// A card that shows whether it is the chosen one.
pub(crate) fn option_card(content: Element, is_chosen: bool) -> Element {
    let (fill, border) =
        if is_chosen { (Tone::AccentWash, Tone::Accent) } else { (Tone::Surface, Tone::Line) };
    content.fill(fill).border(1.5, border).round(14.0).fitting().meaning(Meaning::Choice(is_chosen))
}

/// A number over its name.
pub(crate) fn figure(name: Phrase, value: Phrase, style: Type) -> Element {
    let spoken = msg!("spoken-value", name = name.clone(), value = value.clone());
    let (value, name) = (text(value, style).one_line(), text(name, Type::Caption).one_line());
    column().grow().centred().with(value).with(name).meaning(Meaning::Words(spoken))
}

pub(crate) fn section(title: Phrase) -> Element {
    text(title, Type::Caption)
        .meaning(Meaning::Heading)
        .style(|node| node.margin = UiRect { top: px(8), left: px(4), ..default() })
}

pub(crate) fn note(words: Phrase) -> Element {
    text(words, Type::Note).style(|node| node.margin = UiRect::horizontal(px(4)))
}

/// `done` is from 0 to 1.
pub(crate) fn progress_bar(done: f32) -> Element {
    let filled = row()
        .at_least(6.0)
        .round(3.0)
        .fill(Tone::Accent)
        .style(|node| node.width = percent(100.0 * done));
    row().round(3.0).fill(Tone::Line).with(filled)
}

/// Three, of which those that were earned are filled.
pub(crate) fn stars(earned: Stars, side: f32) -> Element {
    let star = |place| match place < earned.count() {
        true => picture(Picture::Icon(Icon::Star), side).tone(Tone::Gold),
        false => picture(Picture::Icon(Icon::StarOutline), side).tone(Tone::Handle),
    };
    let spoken = Meaning::Words(msg!("stars", count = earned.count()));
    row().gap(side / 8.0).with_all((0..3).map(star)).meaning(spoken)
}

//! Things to press. An action of `None` disables one.
//!
//! Each takes an id, which is unique on its screen and never changes: the report lists it.

use tile_model::Course;

use super::{TOUCH, Type, card, column, icon, option_card, picture, row, text};
use crate::{
    base::prelude::*,
    features::screens::Screen,
    interaction::action::Action,
    view::{
        art::{Icon, Picture},
        theme::Tone,
        ui::element::{Element, Meaning},
    },
};

const DISABLED: f32 = 0.3;

fn pressable(look: Element, id: &str, label: Phrase, action: Option<Action>) -> Element {
    look.opacity(if action.is_some() { 1.0 } else { DISABLED }).button(id, label, action)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Plain,
    /// It is switched on.
    Lit,
    /// It is the likely next step.
    Main,
}

fn weighted(content: Element, weight: Weight, is_enabled: bool) -> (Element, Tone) {
    match if is_enabled { weight } else { Weight::Plain } {
        Weight::Plain => (card(content), Tone::Ink),
        Weight::Lit => (option_card(content, true), Tone::Accent),
        Weight::Main => (
            content.fill(Tone::Accent).border(1.0, Tone::Accent).round(14.0).fitting(),
            Tone::OnAccent,
        ),
    }
}

/// A button of the bar under the board.
pub fn tool(
    id: &str,
    symbol: Icon,
    label: Phrase,
    weight: Weight,
    action: Option<Action>,
) -> Element {
    let (look, tone) = weighted(column().grow().centred(), weight, action.is_some());
    let caption = text(label.clone(), Type::Caption).tone(tone).one_line();
    pressable(look.with(icon(symbol).tone(tone)).with(caption), id, label, action)
}

pub fn plain_tool(
    id: &str,
    symbol: Icon,
    label: Phrase,
    action: impl Into<Option<Action>>,
) -> Element {
    tool(id, symbol, label, Weight::Plain, action.into())
}

/// A lower button than a [`tool`], with its icon beside its name.
pub fn chip(
    id: &str,
    symbol: Icon,
    label: Phrase,
    weight: Weight,
    action: Option<Action>,
) -> Element {
    let (look, tone) =
        weighted(row().grow().centred().gap(5.0).pad(4.0, 0.0), weight, action.is_some());
    let (symbol, caption) =
        (picture(Picture::Icon(symbol), 18.0), text(label.clone(), Type::Label).one_line());
    pressable(look.with(symbol.tone(tone)).with(caption.tone(tone)), id, label, action)
}

pub fn button(id: &str, label: Phrase, weight: Weight, action: Option<Action>) -> Element {
    let (look, tone) =
        weighted(row().grow().centred().pad(8.0, 4.0).at_least(50.0), weight, action.is_some());
    let look = look.with(text(label.clone(), Type::Strong).tone(tone).centred_text().shrink());
    pressable(look, id, label, action)
}

pub fn icon_button(id: &str, symbol: Icon, label: Phrase, action: Option<Action>) -> Element {
    pressable(row().centred().sized(TOUCH, TOUCH).round(12.0).with(icon(symbol)), id, label, action)
}

/// One that stands by itself, on any ground.
pub fn round_button(id: &str, symbol: Icon, label: Phrase, action: Action) -> Element {
    icon_button(id, symbol, label, Some(action))
        .fill(Tone::Surface)
        .border(1.0, Tone::Line)
        .round(TOUCH)
}

/// For the corner of a page.
pub fn help_button(course: Course) -> Element {
    round_button(
        "how-to-play",
        Icon::Question,
        msg!("learn-title"),
        Action::Open(Screen::Help(course)),
    )
}

fn titled(title: &Phrase, detail: Option<Phrase>) -> Element {
    let detail = detail.map(|detail| text(detail, Type::Note));
    column().grow().with(text(title.clone(), Type::Strong)).with_all(detail)
}

fn list_row() -> Element {
    card(row().gap(12.0).pad(14.0, 7.0).at_least(56.0))
}

/// A row that leads somewhere.
pub fn item(
    id: &str,
    symbol: Icon,
    title: Phrase,
    detail: Option<Phrase>,
    action: Action,
) -> Element {
    let look = list_row().with(icon(symbol).tone(Tone::Accent)).with(titled(&title, detail));
    let chevron = matches!(action, Action::Open(_)).then(|| icon(Icon::Forward).tone(Tone::Muted));
    look.with_all(chevron).button(id, title, Some(action))
}

/// A large row with a picture, which starts something. A button may be added at its end.
pub fn way(id: &str, picture: Element, title: Phrase, detail: Phrase, action: Action) -> Element {
    let spoken = msg!("spoken-value", name = title.clone(), value = detail.clone());
    let words =
        column().grow().gap(2.0).with(text(title, Type::Heading)).with(text(detail, Type::Note));
    let main = row().grow().gap(14.0).pad(10.0, 10.0).round(13.0).with(picture).with(words);
    card(row()).with(main.button(id, spoken, Some(action)))
}

pub fn toggle(id: &str, title: Phrase, detail: Phrase, is_on: bool, action: Action) -> Element {
    let (track, knob, side) = match is_on {
        true => (Tone::Accent, Tone::OnAccent, JustifyContent::End),
        false => (Tone::Line, Tone::Muted, JustifyContent::Start),
    };
    let knob = row().sized(20.0, 20.0).round(10.0).fill(knob);
    let switch =
        row().sized(46.0, 28.0).pad(4.0, 0.0).round(14.0).fill(track).justify(side).with(knob);
    let look = list_row().with(titled(&title, Some(detail))).with(switch);
    look.button(id, title, Some(action)).meaning(Meaning::Switch(is_on))
}

/// Its buttons are `ID-less` and `ID-more`.
pub fn stepper(
    id: &str,
    (title, detail): (Phrase, Option<Phrase>),
    value: Phrase,
    [less, more]: [Option<Action>; 2],
) -> Element {
    let look =
        list_row().gap(2.0).style(|node| node.padding.right = px(5)).with(titled(&title, detail));
    let shown = row().centred().style(|node| node.min_width = px(34));
    let shown = shown.with(text(value.clone(), Type::Strong).one_line());
    let less_label = msg!("spoken-less", name = title.clone(), value = value.clone());
    let more_label = msg!("spoken-more", name = title, value = value);
    let buttons = row()
        .gap(2.0)
        .with(icon_button(&format!("{id}-less"), Icon::Minus, less_label, less))
        .with(shown)
        .with(icon_button(&format!("{id}-more"), Icon::Plus, more_label, more));
    look.with(buttons.justify(JustifyContent::End)).stacking()
}

/// The two actions of a stepper that goes through a range.
pub fn steps(
    value: u32,
    by: u32,
    range: std::ops::RangeInclusive<u32>,
    action: impl Fn(u32) -> Option<Action>,
) -> [Option<Action>; 2] {
    let within =
        |next: u32| Some(next.clamp(*range.start(), *range.end())).filter(|next| *next != value);
    [value.saturating_sub(by), value.saturating_add(by)].map(|next| within(next).and_then(&action))
}

/// One of the options of a [`choice`].
pub struct Choice {
    pub id: String,
    pub label: Phrase,
    pub is_chosen: bool,
    pub action: Action,
}

/// One of a few, side by side.
pub fn choice(name: Phrase, options: impl IntoIterator<Item = Choice>) -> Element {
    let option = |Choice { id, label, is_chosen, action }| {
        let tone = if is_chosen { Tone::Accent } else { Tone::Ink };
        let look = row().grow().centred().pad(2.0, 2.0).at_least(TOUCH + 2.0);
        let look = look.with(text(label.clone(), Type::Label).tone(tone).centred_text().shrink());
        let spoken = msg!("spoken-choice", name = name.clone(), option = label);
        option_card(look, is_chosen).button(id, spoken, Some(action))
    };
    row().gap(6.0).align(AlignItems::Stretch).with_all(options.into_iter().map(option)).wrapping()
}

//! Things to press. An action of `None` disables one.

use bevy::prelude::*;

use super::{TOUCH, Type, card, column, icon, option_card, row, text};
use crate::{
    interaction::action::Action,
    view::{art::Icon, theme::Tone, ui::element::Element},
};

const DISABLED: f32 = 0.3;

fn pressable(look: Element, name: &str, label: &str, action: Option<Action>) -> Element {
    look.opacity(if action.is_some() { 1.0 } else { DISABLED }).button(name, label, action)
}

/// The name that the report gives a button with this label.
pub fn name_of(label: &str) -> String {
    label.to_lowercase().replace(' ', "-")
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
        Weight::Main => {
            (content.fill(Tone::Accent).border(1.0, Tone::Accent).round(14.0), Tone::OnAccent)
        }
    }
}

/// A button of the bar under the board.
pub fn tool(symbol: Icon, label: &str, weight: Weight, action: Option<Action>) -> Element {
    let (look, tone) = weighted(column().grow().centred(), weight, action.is_some());
    let look =
        look.with(icon(symbol).tone(tone)).with(text(label, Type::Caption).tone(tone).one_line());
    pressable(look, &name_of(label), label, action)
}

pub fn button(label: &str, weight: Weight, action: Option<Action>) -> Element {
    let (look, tone) =
        weighted(row().grow().centred().pad(8.0, 4.0).at_least(50.0), weight, action.is_some());
    let look = look.with(text(label, Type::Strong).tone(tone).centred_text().shrink());
    pressable(look, &name_of(label), label, action)
}

pub fn icon_button(name: &str, symbol: Icon, label: &str, action: Option<Action>) -> Element {
    pressable(
        row().centred().sized(TOUCH, TOUCH).round(12.0).with(icon(symbol)),
        name,
        label,
        action,
    )
}

fn titled(title: &str, detail: &str) -> Element {
    let detail = (!detail.is_empty()).then(|| text(detail, Type::Note));
    column().grow().with(text(title, Type::Strong)).with_all(detail)
}

fn list_row() -> Element {
    card(row().gap(12.0).pad(14.0, 5.0).at_least(56.0))
}

/// A row that leads somewhere.
pub fn item(symbol: Icon, title: &str, detail: &str, action: Action) -> Element {
    let look = list_row().with(icon(symbol).tone(Tone::Accent)).with(titled(title, detail));
    let chevron = matches!(action, Action::Open(_)).then(|| icon(Icon::Forward).tone(Tone::Muted));
    look.with_all(chevron).button(name_of(title), title, Some(action))
}

pub fn toggle(title: &str, detail: &str, is_on: bool, action: Action) -> Element {
    let (track, knob, side) = match is_on {
        true => (Tone::Accent, Tone::OnAccent, JustifyContent::End),
        false => (Tone::Line, Tone::Muted, JustifyContent::Start),
    };
    let knob = row().sized(20.0, 20.0).round(10.0).fill(knob);
    let switch =
        row().sized(46.0, 28.0).pad(4.0, 0.0).round(14.0).fill(track).justify(side).with(knob);
    let label = format!("{title}: {}", if is_on { "on" } else { "off" });
    list_row().with(titled(title, detail)).with(switch).button(name_of(title), label, Some(action))
}

pub fn stepper(title: &str, value: String, [less, more]: [Option<Action>; 2]) -> Element {
    let step = |end: &str, symbol, action| {
        icon_button(
            &format!("{}-{end}", name_of(title)),
            symbol,
            &format!("{title}: {value}, {end}"),
            action,
        )
    };
    let shown = row()
        .centred()
        .style(|node| node.min_width = px(34))
        .with(text(&value, Type::Strong).one_line());
    let look = list_row().gap(2.0).style(|node| node.padding.right = px(5)).with(titled(title, ""));
    look.with(step("less", Icon::Minus, less)).with(shown).with(step("more", Icon::Plus, more))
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

/// One of a few: each option's label, whether it is chosen, and what chooses it.
pub fn choice<'a>(
    name: &str,
    options: impl IntoIterator<Item = (&'a str, bool, Action)>,
) -> Element {
    row().gap(6.0).align(AlignItems::Stretch).with_all(options.into_iter().map(
        |(label, is_chosen, action)| {
            let tone = if is_chosen { Tone::Accent } else { Tone::Ink };
            let look =
                option_card(row().grow().centred().pad(2.0, 2.0).at_least(TOUCH + 2.0), is_chosen);
            let spoken = format!("{name}: {label}{}", if is_chosen { ", chosen" } else { "" });
            let look = look.with(text(label, Type::Label).tone(tone).centred_text().shrink());
            look.button(name_of(&format!("{name} {label}")), spoken, Some(action))
        },
    ))
}

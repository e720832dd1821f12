//! Who made the game, and what it does with a player's data.

use bevy::prelude::*;
use tile_rules::Design;

use crate::{
    features::screens::Screen,
    interaction::action::Action,
    view::{
        art::{Icon, Picture, Sample},
        ui::{UiContext, element::Element, widgets::*},
    },
};

const POLICY: &str = include_str!("../../../../docs/privacy.md");

pub(super) fn view(ui: &UiContext) -> Element {
    let credit = card(column().gap(6.0).pad(16.0, 20.0).align(AlignItems::Center))
        .with(picture(Picture::Sample(Design::Wavy, Sample::Matched), 96.0).round(12.0))
        .with(text("Tile Rotation", Type::Title))
        .with(text("Invented by Victor Engel", Type::Body).centred_text())
        .with(text(concat!("Version ", env!("CARGO_PKG_VERSION")), Type::Note));
    let privacy =
        item(Icon::Shield, "Privacy", "What is kept, and where", Action::Open(Screen::Privacy));
    let licences = note(
        "The game is open source, under the MIT or the Apache 2.0 licence. It is made with Bevy, \
         and set in Manrope, under the SIL Open Font License. NOTICES.txt, which comes with the \
         game, has the licences of all its parts.",
    );
    let content = column().with(credit).with(privacy).with(section("Licences")).with(licences);
    page(ui, "About", content, Vec::new())
}

pub(super) fn privacy(ui: &UiContext) -> Element {
    let blocks = POLICY.split("\n\n").skip(1).map(|block| match block.strip_prefix("## ") {
        Some(heading) => text(heading, Type::Heading).style(|node| node.margin.top = px(8)),
        None => text(block.trim(), Type::Body),
    });
    page(ui, "Privacy", column().with_all(blocks), Vec::new())
}

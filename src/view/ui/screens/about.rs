//! Who made the game, and what it does with a player's data.

use tile_rules::Design;

use super::interruptions::share_details;
use crate::{
    features::recovery::Recovery,
    view::{art::Sample, ui::prelude::*},
};

pub(super) fn view(ui: UiContext, recovery: Res<Recovery>) -> Element {
    let version = msg!("about-version", version = env!("CARGO_PKG_VERSION"));
    let credit = card(column().gap(6.0).pad(16.0, 20.0).align(AlignItems::Center))
        .with(picture(Picture::Sample(Design::Wavy, Sample::Matched), 96.0).round(12.0))
        .with(text(msg!("title"), Type::Title).centred_text())
        .with(text(msg!("about-inventor"), Type::Body).centred_text())
        .with(text(version, Type::Note));
    let content = column()
        .with(credit)
        .with(privacy_item(Some(msg!("about-privacy-detail"))))
        .with(item(
            "fault-details",
            Icon::Share,
            msg!("fault-details"),
            None,
            share_details(&recovery),
        ))
        .with(section(msg!("about-licences")))
        .with(note(msg!("about-licences-text")));
    page(&ui, msg!("about-title"), content, Vec::new())
}

pub(super) fn privacy_item(detail: Option<Phrase>) -> Element {
    item("privacy", Icon::Shield, msg!("privacy-title"), detail, Action::Open(Screen::Privacy))
}

pub(super) fn privacy(ui: UiContext) -> Element {
    let heading = |title| {
        text(title, Type::Heading).meaning(Meaning::Heading).style(|node| node.margin.top = px(8))
    };
    let paragraph = |words| text(words, Type::Body);
    let policy = column().with_all([
        paragraph(msg!("privacy-intro-1")),
        heading(msg!("privacy-device")),
        paragraph(msg!("privacy-device-1")),
        heading(msg!("privacy-online")),
        paragraph(msg!("privacy-online-1")),
        paragraph(msg!("privacy-online-2")),
        paragraph(msg!("privacy-online-3")),
        paragraph(msg!("privacy-online-4")),
        paragraph(msg!("privacy-online-5")),
        heading(msg!("privacy-deleting")),
        paragraph(msg!("privacy-deleting-1")),
        heading(msg!("privacy-stores")),
        paragraph(msg!("privacy-stores-1")),
    ]);
    page(&ui, msg!("privacy-title"), policy, Vec::new())
}

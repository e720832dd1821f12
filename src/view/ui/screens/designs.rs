use bevy::prelude::*;
use tile_rules::Design;

use crate::{
    base::words,
    features::screens::Screen,
    interaction::action::Action,
    view::{
        art::{Icon, Picture, Sample},
        ui::{UiContext, element::Element, widgets::*},
    },
};

pub(super) fn picker(ui: &UiContext) -> Element {
    let cards = Design::ALL.map(|design| {
        let (name, is_chosen) = (words::design(design), design == ui.game.session().design());
        let choose =
            if is_chosen { Action::Back } else { Action::Play(ui.game.change_design(design)) };
        let help = Some(Action::Open(Screen::DesignHelp(design)));
        let help = icon_button(
            &format!("help-{design}"),
            Icon::Question,
            &format!("Help for {name}"),
            help,
        );
        let preview = picture(Picture::Sample(design, Sample::Matched), 112.0).round(9.0);
        let caption = row().with(text(name, Type::Label).grow()).with(help);
        let look = column().align(AlignItems::Center).style(|node| node.padding.top = px(12));
        let look = look
            .with(preview)
            .with(caption.style(|node| (node.width, node.margin.left) = (px(126), px(12))));
        option_card(look, is_chosen).button(design.id(), name, Some(choose))
    });
    let warning =
        ui.game.puzzle().map(|_| note("Choosing one deals a new board, which undo takes back."));
    page(
        ui,
        "Designs",
        column().with_all(warning).with(grid(138.0, 8.0).with_all(cards)),
        Vec::new(),
    )
}

pub(super) fn help(design: Design, ui: &UiContext) -> Element {
    let alternative = ui.settings.alternative_colours;
    let (dark, light) = words::fade_colours(alternative);
    let explained = |sample, side, title: &str, words: String| {
        let look = card(column().gap(8.0).pad(16.0, 16.0).align(AlignItems::Center));
        let look = look
            .with(picture(Picture::Sample(design, sample), side))
            .with(text(title, Type::Heading));
        look.with(text(words, Type::Body).centred_text())
    };
    let tile = if ui.layout.safe.height() < 500.0 { 34.0 } else { 60.0 };
    let rule = match design {
        Design::Gradient => format!(
            "Go clockwise round a tile: each edge counts as the colour that it starts with. \
             An edge that starts {dark} must meet one that starts {dark}, and {light} must meet {light}."
        ),
        _ => format!("Turn tiles until {}.", words::what_meets(design, alternative)),
    };
    let trap = (design == Design::Gradient).then(|| {
        let why = format!(
            "They look seamless, but where they meet the upper starts {light} and the lower {dark}."
        );
        explained(Sample::SideBySide, 2.0 * tile, "These don’t", why)
    });
    let content = grid(super::LIST_COLUMN, 8.0)
        .with(explained(Sample::Neighbours, 3.0 * tile, "These match", rule))
        .with_all(trap);
    let next = button(
        "Next design",
        Weight::Plain,
        Some(Action::Switch(Screen::DesignHelp(design.next()))),
    );
    page(ui, words::design(design), column().with(content), vec![next])
}

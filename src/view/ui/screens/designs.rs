//! The eight designs, and what must meet on each.

use tile_rules::Design;

use crate::{
    features::words::ModeWords,
    view::{art::Sample, ui::prelude::*},
};

pub(super) fn picker(ui: UiContext, game: Res<Game>, modes: Res<ByMode<dyn ModeWords>>) -> Element {
    let cards = game.session().designs().iter().map(|&design| {
        let is_chosen = design == game.session().design();
        let choose = if is_chosen { Action::Back } else { Action::Play(Intent::Redesign(design)) };
        let help = icon_button(
            &format!("help-{design}"),
            Icon::Question,
            msg!("designs-help", design = design),
            Some(Action::Open(Screen::DesignHelp(design))),
        );
        let preview = picture(Picture::Sample(design, Sample::Matched), 112.0).round(9.0);
        let caption = row().with(text(words::design(design), Type::Label).grow()).with(help);
        let look = column().align(AlignItems::Center).style(|node| node.padding.top = px(12));
        let look = look
            .with(preview)
            .with(caption.style(|node| (node.width, node.padding.left) = (percent(100), px(14))));
        option_card(look, is_chosen).button(design.id(), words::design(design), Some(choose))
    });
    let content = column()
        .with_all(modes.of(game.session().mode()).about_designs().map(note))
        .with(grid((138.0 * ui.layout.text_scale).min(270.0), 8.0).with_all(cards));
    page(&ui, msg!("designs-title"), content, Vec::new())
}

pub(super) fn help(In(design): In<Design>, ui: UiContext, settings: Res<Settings>) -> Element {
    let alternative = settings.alternative_colours;
    let explained = |sample, side, title, words| {
        card(column().gap(8.0).pad(16.0, 16.0).align(AlignItems::Center))
            .with(
                row()
                    .pad(8.0, 8.0)
                    .round(12.0)
                    .fill(Tone::Well)
                    .with(picture(Picture::Sample(design, sample), side)),
            )
            .with(text(title, Type::Heading).meaning(Meaning::Heading))
            .with(text(words, Type::Body).centred_text())
    };
    let tile = if ui.layout.safe.height() < 500.0 { 34.0 } else { 60.0 };
    let rule = match design {
        Design::Gradient => msg!("designs-gradient-rule", alternative = alternative),
        _ => words::what_must_meet(design, alternative),
    };
    let trap = (design == Design::Gradient).then(|| {
        let why = msg!("designs-gradient-trap", alternative = alternative);
        explained(Sample::SideBySide, 2.0 * tile, msg!("designs-mismatch"), why)
    });
    let content = list()
        .with(explained(Sample::Neighbours, 3.0 * tile, msg!("designs-match"), rule))
        .with_all(trap);
    let next = Some(Action::Switch(Screen::DesignHelp(design.next())));
    let next = button("next-design", msg!("designs-next"), Weight::Plain, next);
    page(&ui, words::design(design), column().with(content), vec![next])
}

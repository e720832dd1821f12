//! The lessons, the rules, and every gesture and key.

use bevy::prelude::*;

use crate::{
    base::text::{Phrase, msg, plain},
    features::{lessons::Topic, screens::Screen},
    game::Game,
    interaction::action::Action,
    view::{
        art::{Example, Icon, Picture},
        ui::{
            context::UiContext,
            element::{Element, Meaning},
            widgets::*,
        },
    },
};

pub(super) fn view(ui: UiContext, game: Res<Game>) -> Element {
    let design_help = Action::Open(Screen::DesignHelp(game.session().design()));
    let lessons = list().with_all(
        [
            (
                "learn-the-puzzle",
                Icon::Grid,
                msg!("learn-puzzle"),
                msg!("learn-puzzle-detail"),
                Action::Learn(Topic::Puzzle),
            ),
            (
                "learn-stones",
                Icon::Stones,
                msg!("learn-stones"),
                msg!("learn-stones-detail"),
                Action::Learn(Topic::Stones),
            ),
            (
                "what-must-meet",
                Icon::Tile,
                msg!("learn-designs"),
                msg!("learn-designs-detail"),
                design_help,
            ),
        ]
        .map(|(id, icon, title, detail, action)| item(id, icon, title, Some(detail), action)),
    );
    let gestures = [
        (msg!("learn-tap"), msg!("learn-tap-does")),
        (msg!("learn-double-tap"), msg!("learn-double-tap-does")),
        (msg!("learn-handle"), msg!("learn-handle-does")),
        (msg!("learn-hold"), msg!("learn-hold-does")),
        (msg!("learn-drag"), msg!("learn-drag-does")),
        (msg!("learn-pinch"), msg!("learn-pinch-does")),
    ];
    let keys = [
        (msg!("learn-arrows"), msg!("learn-arrows-does")),
        (msg!("learn-space"), msg!("learn-space-does")),
        (plain("R, C"), msg!("learn-line-keys-do")),
        (plain("I, M, K"), msg!("learn-clue-keys-do")),
        (plain("Z, Y, H"), msg!("learn-undo-keys-do")),
        (plain("N, D, S"), msg!("learn-new-keys-do")),
        (plain("B, W"), msg!("learn-stone-keys-do")),
        (plain("L"), msg!("learn-longest-key-does")),
        (plain("M, T"), msg!("learn-move-keys-do")),
        (msg!("learn-tab"), msg!("learn-tab-does")),
    ];
    let content = column()
        .with(lessons)
        .with(section(msg!("puzzle-title")))
        .with(puzzle_rules())
        .with(section(msg!("clues-title")))
        .with(clue_rules())
        .with(section(msg!("stones-title")))
        .with(stone_rules())
        .with(section(msg!("learn-touch")))
        .with(table(gestures))
        .with(section(msg!("learn-keys")))
        .with(table(keys));
    page(&ui, msg!("learn-title"), content, Vec::new())
}

fn rule(examples: &[Example], title: Phrase, words: Phrase) -> Element {
    let pictures =
        examples.iter().map(|it| picture(Picture::Position(it.position().into()), 120.0));
    card(column().gap(6.0).pad(14.0, 14.0))
        .with(row().gap(12.0).centred().with_all(pictures))
        .with(text(title, Type::Heading).meaning(Meaning::Heading))
        .with(text(words, Type::Body))
}

fn puzzle_rules() -> Element {
    list().with_all([
        rule(&[Example::Red], msg!("rule-match"), msg!("rule-match-text")),
        rule(&[Example::Yellow, Example::Solved], msg!("rule-align"), msg!("rule-align-text")),
    ])
}

fn clue_rules() -> Element {
    list().with_all([
        rule(&[Example::Twins], msg!("rule-twins"), msg!("rule-twins-text")),
        rule(&[Example::Corner], msg!("rule-corner"), msg!("rule-corner-text")),
        rule(&[Example::Loop], msg!("rule-loop"), msg!("rule-loop-text")),
        rule(&[], msg!("rule-what-if"), msg!("rule-what-if-text")),
    ])
}

fn stone_rules() -> Element {
    let arranged = [Example::BlackArranges, Example::WhiteArranges];
    list().with_all([
        rule(&[Example::Placing], msg!("rule-place"), msg!("rule-place-text")),
        rule(&[Example::Strings], msg!("rule-link"), msg!("rule-link-text")),
        rule(&arranged, msg!("rule-arrange"), msg!("rule-arrange-text")),
    ])
}

fn table(lines: impl IntoIterator<Item = (Phrase, Phrase)>) -> Element {
    card(column().gap(8.0).pad(14.0, 12.0)).with_all(lines.into_iter().map(|(what, does)| {
        let what =
            row().style(|node| node.min_width = px(112)).with(text(what, Type::Strong).one_line());
        row().gap(6.0).stacking().with(what).with(column().grow().with(text(does, Type::Note)))
    }))
}

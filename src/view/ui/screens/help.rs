//! The rules of the puzzles or of stones, and their gestures and keys.

use tile_model::Course;

use crate::view::{art::Example, ui::prelude::*};

pub(super) fn view(
    In((course, rules)): In<(Course, Vec<Element>)>,
    ui: UiContext,
    game: Res<Game>,
) -> Element {
    let design_help = Action::Open(Screen::DesignHelp(game.session().design()));
    let detail = Some(msg!("learn-designs-detail"));
    let designs = item("what-must-meet", Icon::Tile, msg!("learn-designs"), detail, design_help);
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
        (plain("Z, Y, H"), msg!("learn-undo-keys-do")),
        (msg!("learn-tab"), msg!("learn-tab-does")),
    ];
    let own_keys = match course {
        Course::Journey => vec![
            (plain("N, D, S"), msg!("learn-new-keys-do")),
            (plain("I, T, M, K"), msg!("learn-clue-keys-do")),
        ],
        Course::Stones => vec![
            (plain("B, W"), msg!("learn-stone-keys-do")),
            (plain("L"), msg!("learn-longest-key-does")),
            (plain("M, T"), msg!("learn-move-keys-do")),
        ],
    };
    let content = column()
        .with_all((course == Course::Journey).then_some(designs))
        .with_all(rules)
        .with(section(msg!("learn-touch")))
        .with(table(gestures))
        .with(section(msg!("learn-keys")))
        .with(table(keys.into_iter().chain(own_keys)));
    page(&ui, msg!("learn-title"), content, Vec::new())
}

pub(crate) fn rule_card(examples: &[Example], title: Phrase, words: Phrase) -> Element {
    let pictures =
        examples.iter().map(|it| picture(Picture::Position(it.position().into()), 120.0));
    card(column().gap(6.0).pad(14.0, 14.0))
        .with(row().gap(12.0).centred().with_all(pictures))
        .with(text(title, Type::Heading).meaning(Meaning::Heading))
        .with(text(words, Type::Body))
}

fn table(lines: impl IntoIterator<Item = (Phrase, Phrase)>) -> Element {
    card(column().gap(8.0).pad(14.0, 12.0)).with_all(lines.into_iter().map(|(what, does)| {
        let what =
            row().style(|node| node.min_width = px(112)).with(text(what, Type::Strong).one_line());
        row().gap(6.0).stacking().with(what).with(column().grow().with(text(does, Type::Note)))
    }))
}

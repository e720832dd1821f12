//! Every field of a rule file. Only changes that the rules accept are on offer.

use bevy::prelude::*;
use tile_rules::{MaskShape, MoveStones, Rules, Scoring, Square};

use super::puzzle::size_steppers;
use crate::{
    base::text::{Phrase, msg, plain, words},
    features::{
        setup::{Presets, SetupAction, StonesSetup, UNSAVED, rules_name},
        share::ShareAction,
    },
    interaction::action::Action,
    view::{
        theme::Tone,
        ui::{context::UiContext, element::Element, widgets::*},
    },
};

const USUAL_BASE: u32 = 10;

type Field<T> = fn(&mut Rules) -> &mut T;

pub(super) fn view(ui: UiContext, setup: Res<StonesSetup>, presets: Res<Presets>) -> Element {
    let (setup, rules) = (&*setup, &setup.rules);
    let resize = |size| change(setup, |rules| *rules = rules.clone().resized(size));
    let content = column()
        .with(section(msg!("rules-board")))
        .with(list().with_all(size_steppers(rules.size, resize)))
        .with_all(masks(setup))
        .with_all(moving(setup))
        .with_all(scoring(setup))
        .with(section(msg!("rules-blocked")))
        .with(blocked_tiles(setup));

    let keep = if presets.0.contains(rules) {
        button(
            "delete-preset",
            msg!("rules-delete"),
            Weight::Plain,
            Some(Action::SetUp(SetupAction::DeletePreset)),
        )
    } else {
        let save = presets.all().all(|preset| preset != *rules).then_some(SetupAction::SavePreset);
        button("save-as-preset", msg!("rules-save"), Weight::Main, save.map(Action::SetUp))
    };
    let share = button(
        "share",
        msg!("button-share"),
        Weight::Plain,
        Some(Action::Share(ShareAction::Rules)),
    );
    page(&ui, rules_name(rules), content, vec![share, keep])
}

fn change(setup: &StonesSetup, edit: impl FnOnce(&mut Rules)) -> Option<Action> {
    let mut rules = setup.rules.clone();
    edit(&mut rules);
    if rules != setup.rules {
        rules.name = UNSAVED.into();
    }
    rules.validate().is_ok().then(|| Action::SetUp(SetupAction::Change(setup.with_rules(rules))))
}

fn pick<T: Copy + PartialEq>(
    name: Phrase,
    setup: &StonesSetup,
    field: Field<T>,
    options: impl IntoIterator<Item = (&'static str, Phrase, T)>,
) -> Element {
    let chosen = *field(&mut setup.rules.clone());
    let option = |(id, label, value): (&str, Phrase, T)| {
        let action = change(setup, |rules| *field(rules) = value)?;
        Some(Choice { id: id.into(), label, is_chosen: value == chosen, action })
    };
    choice(name, options.into_iter().filter_map(option))
}

fn count(
    id: &str,
    (title, detail): (Phrase, Phrase),
    setup: &StonesSetup,
    field: Field<u8>,
) -> Element {
    let value = *field(&mut setup.rules.clone());
    let set =
        |value: Option<u8>| value.and_then(|value| change(setup, |rules| *field(rules) = value));
    stepper(
        id,
        (title, Some(detail)),
        words::number(value),
        [set(value.checked_sub(1)), set(value.checked_add(1))],
    )
}

fn switch(
    id: &str,
    (title, detail): (Phrase, Phrase),
    setup: &StonesSetup,
    field: Field<bool>,
) -> Option<Element> {
    let is_on = *field(&mut setup.rules.clone());
    Some(toggle(id, title, detail, is_on, change(setup, |rules| *field(rules) = !is_on)?))
}

fn masks(setup: &StonesSetup) -> [Element; 3] {
    let shapes = [
        ("mask-eight-tiles", msg!("rules-mask-eight"), MaskShape::Eight),
        ("mask-four-tiles", msg!("rules-mask-four"), MaskShape::Four),
    ];
    let counts = list()
        .with(count(
            "turns-it-lasts",
            (msg!("rules-mask-turns"), msg!("rules-mask-turns-detail")),
            setup,
            |it| &mut it.mask_turns,
        ))
        .with(count(
            "last-tiles-unmasked",
            (msg!("rules-free-at"), msg!("rules-free-at-detail")),
            setup,
            |it| &mut it.free_at,
        ));
    let shape = pick(msg!("rules-mask"), setup, |it| &mut it.mask_shape, shapes);
    [section(msg!("rules-mask-section")), shape, counts]
}

fn moving(setup: &StonesSetup) -> [Element; 3] {
    let whose = [
        ("move-any", msg!("rules-move-any"), MoveStones::Any),
        ("move-your-own", msg!("rules-move-own"), MoveStones::Own),
        ("move-none", msg!("rules-move-none"), MoveStones::Never),
    ];
    let takes_turn: Field<bool> = |it| &mut it.trash_takes_turn;
    let trash = list()
        .with_all(switch("trash", (msg!("rules-trash"), msg!("rules-trash-detail")), setup, |it| {
            &mut it.trash
        }))
        .with_all(switch(
            "trashing-takes-a-turn",
            (msg!("rules-trash-takes-turn"), msg!("rules-trash-takes-turn-detail")),
            setup,
            takes_turn,
        ));
    let whose = pick(msg!("rules-move"), setup, |it| &mut it.move_stones, whose);
    [section(msg!("rules-move-section")), whose, trash]
}

fn scoring(setup: &StonesSetup) -> impl Iterator<Item = Element> {
    let base = if let Scoring::Power(base) = setup.rules.scoring { Some(base) } else { None };
    let ways = [
        (
            "scoring-a-power",
            msg!("rules-scoring-power"),
            Scoring::Power(base.unwrap_or(USUAL_BASE)),
        ),
        ("scoring-its-stones", msg!("rules-scoring-stones"), Scoring::Stones),
        ("scoring-its-links", msg!("rules-scoring-links"), Scoring::Links),
    ];
    let base = base.map(|base| {
        let set = |base| change(setup, |rules| rules.scoring = Scoring::Power(base));
        stepper(
            "base",
            (msg!("rules-base"), Some(msg!("rules-base-detail"))),
            plain(base),
            steps(base, 1, 0..=u32::MAX, set),
        )
    });
    let way = pick(msg!("rules-scoring"), setup, |it| &mut it.scoring, ways);
    [section(msg!("rules-scoring-section")), way].into_iter().chain(base)
}

fn blocked_tiles(setup: &StonesSetup) -> Element {
    let size = setup.rules.size;
    let tile = |square: Square| {
        let is_blocked = setup.rules.blocked.contains(&square);
        let action = change(setup, |rules| match is_blocked {
            true => rules.blocked.retain(|other| *other != square),
            false => rules.blocked.push(square),
        });
        let look = card(row().grow().at_least(TOUCH)).round(7.0);
        let look = if is_blocked { look.fill(Tone::Ink) } else { look };
        let label = msg!("rules-tile", square = plain(square), blocked = is_blocked);
        look.button(format!("tile-{square}"), label, action)
    };
    let line = |line| {
        row().gap(3.0).with_all((0..size.columns()).map(|column| tile(Square::new(column, line))))
    };
    let board = column().gap(3.0).at_most(f32::from(size.columns()) * (TOUCH + 3.0));
    row().justify(JustifyContent::Center).with(board.grow().with_all((0..size.rows()).map(line)))
}

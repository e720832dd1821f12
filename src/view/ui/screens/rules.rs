//! Every field of a rule file. Only changes that the rules accept are on offer.

use bevy::prelude::*;
use tile_rules::{MaskShape, MoveStones, Rules, Scoring, Square};

use super::{LIST_COLUMN, puzzle::size_steppers};
use crate::{
    features::{
        setup::{SetupAction, StonesSetup, UNSAVED},
        share::ShareAction,
    },
    interaction::action::Action,
    view::{
        theme::Tone,
        ui::{UiContext, element::Element, widgets::*},
    },
};

const USUAL_BASE: u32 = 10;

pub(super) fn view(ui: &UiContext) -> Element {
    let (setup, rules) = (&*ui.setup, &ui.setup.rules);
    let resize = |size| change(setup, |rules| *rules = rules.clone().resized(size));
    let content = column()
        .with(section("Board"))
        .with(grid(LIST_COLUMN, 8.0).with_all(size_steppers(rules.size, resize)))
        .with_all(masks(setup))
        .with_all(moving(setup))
        .with_all(scoring(setup))
        .with(section("Blocked tiles"))
        .with(blocked_tiles(setup));

    let keep = if ui.presets.0.contains(rules) {
        button("Delete preset", Weight::Plain, Some(Action::SetUp(SetupAction::DeletePreset)))
    } else {
        let is_new = ui.presets.all().all(|preset| preset != *rules);
        button(
            "Save as preset",
            Weight::Main,
            is_new.then_some(Action::SetUp(SetupAction::SavePreset)),
        )
    };
    let share = button("Share", Weight::Plain, Some(Action::Share(ShareAction::Rules)));
    page(ui, &rules.name, content, vec![share, keep])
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
    name: &str,
    setup: &StonesSetup,
    field: fn(&mut Rules) -> &mut T,
    options: &[(&str, T)],
) -> Element {
    let chosen = *field(&mut setup.rules.clone());
    choice(
        name,
        options.iter().filter_map(|&(label, value)| {
            Some((label, value == chosen, change(setup, |rules| *field(rules) = value)?))
        }),
    )
}

fn count(title: &str, setup: &StonesSetup, field: fn(&mut Rules) -> &mut u8) -> Element {
    let value = *field(&mut setup.rules.clone());
    let set =
        |value: Option<u8>| value.and_then(|value| change(setup, |rules| *field(rules) = value));
    stepper(title, value.to_string(), [set(value.checked_sub(1)), set(value.checked_add(1))])
}

fn switch(title: &str, setup: &StonesSetup, field: fn(&mut Rules) -> &mut bool) -> Option<Element> {
    let is_on = *field(&mut setup.rules.clone());
    Some(toggle(title, "", is_on, change(setup, |rules| *field(rules) = !is_on)?))
}

fn masks(setup: &StonesSetup) -> [Element; 3] {
    let shapes = [("Eight tiles", MaskShape::Eight), ("Four tiles", MaskShape::Four)];
    let counts = grid(LIST_COLUMN, 8.0)
        .with(count("Turns it lasts", setup, |rules| &mut rules.mask_turns))
        .with(count("Last tiles unmasked", setup, |rules| &mut rules.free_at));
    [
        section("The mask round a new stone"),
        pick("Mask", setup, |rules| &mut rules.mask_shape, &shapes),
        counts,
    ]
}

fn moving(setup: &StonesSetup) -> [Element; 3] {
    let whose =
        [("Any", MoveStones::Any), ("Your own", MoveStones::Own), ("None", MoveStones::Never)];
    let trash = grid(LIST_COLUMN, 8.0)
        .with_all(switch("Trash", setup, |rules| &mut rules.trash))
        .with_all(switch("Trashing takes a turn", setup, |rules| &mut rules.trash_takes_turn));
    [
        section("Stones that may be moved"),
        pick("Move", setup, |rules| &mut rules.move_stones, &whose),
        trash,
    ]
}

fn scoring(setup: &StonesSetup) -> impl Iterator<Item = Element> {
    let base = if let Scoring::Power(base) = setup.rules.scoring { Some(base) } else { None };
    let power = Scoring::Power(base.unwrap_or(USUAL_BASE));
    let ways = [("A power", power), ("Its stones", Scoring::Stones), ("Its links", Scoring::Links)];
    let base = base.map(|base| {
        let set = |base| change(setup, |rules| rules.scoring = Scoring::Power(base));
        stepper("Base", base.to_string(), steps(base, 1, 0..=u32::MAX, set))
    });
    [section("A string scores"), pick("Scoring", setup, |rules| &mut rules.scoring, &ways)]
        .into_iter()
        .chain(base)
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
        let label = format!("Tile {square}, {}", if is_blocked { "blocked" } else { "open" });
        look.button(format!("tile-{square}"), label, action)
    };
    let line = |line| {
        row().gap(3.0).with_all((0..size.columns()).map(|column| tile(Square::new(column, line))))
    };
    let board = column().gap(3.0).at_most(f32::from(size.columns()) * (TOUCH + 3.0));
    row().justify(JustifyContent::Center).with(board.grow().with_all((0..size.rows()).map(line)))
}

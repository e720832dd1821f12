//! The way in: learn, play the computer, or play a person.

use tile_model::{Results, StonesSetup};

use super::super::{sections, tray::stone};
use crate::modes::{
    prelude::*,
    stones::{StonesScreen, online::Matches, opponents, setup::SetupAction},
};

const PICTURE: f32 = 64.0;

pub(super) fn view(world: &mut World) -> Element {
    let mut first = build(world, sections::resume);
    first.push(build(world, sections::learn));
    build_with(world, choices, first)
}

fn choices(
    In(first): In<Vec<Element>>,
    ui: UiContext,
    setup: Res<Kept<StonesSetup>>,
    results: Res<Kept<Results>>,
    matches: Option<Res<Matches>>,
) -> Element {
    let next = opponents::suggested(&setup, &results);
    let computer = way(
        "computer",
        opponents::portrait(next, PICTURE),
        msg!("stones-computer"),
        opponents::introduction(next),
        Action::from(SetupAction::Against(Some(next))),
    );
    let content = column().with_all(first).with(computer).with(person(matches.map(|it| it.due())));
    page_with(&ui, msg!("stones-title"), help_button(Course::Stones), content, Vec::new())
}

/// `due` is how many online games wait for the player, if there is a server.
fn person(due: Option<usize>) -> Element {
    let here = Some(Action::from(SetupAction::Against(None)));
    let here = button("friend", msg!("stones-here"), Weight::Plain, here);
    let online = due.map(|due| {
        let weight = if due > 0 { Weight::Main } else { Weight::Plain };
        button("online", msg!("online-title"), weight, Some(Action::open(StonesScreen::Online)))
    });
    let detail = match due {
        Some(due @ 1..) => {
            text(msg!("menu-online-due", matches = due), Type::Label).tone(Tone::Accent)
        }
        _ => text(msg!("stones-person-detail", online = due.is_some()), Type::Note),
    };
    let stones = row().centred().gap(2.0).sized(PICTURE, PICTURE);
    let title = text(msg!("stones-person"), Type::Heading).meaning(Meaning::Heading);
    let heading = row()
        .gap(14.0)
        .with(stones.with_all(Colour::ALL.map(|it| stone(it, 29.0))))
        .with(column().grow().with(title).with(detail));
    let buttons = row().gap(8.0).align(AlignItems::Stretch).stacking().with(here).with_all(online);
    card(column().gap(6.0).pad(12.0, 12.0)).with(heading).with(buttons)
}

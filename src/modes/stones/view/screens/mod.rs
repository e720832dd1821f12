//! The screens of stones, a file each.

mod keypad;
mod ladder;
mod more;
mod online;
mod open_match;
mod questions;
mod rule_test;
mod rules;
mod setup;
mod strings;
mod ways;

use crate::modes::{prelude::*, stones::StonesScreen};

pub(super) fn view(screen: StonesScreen, world: &mut World) -> Element {
    match screen {
        StonesScreen::Ways => ways::view(world),
        StonesScreen::More => build(world, more::view),
        StonesScreen::Setup => build(world, setup::view),
        StonesScreen::Rules => build(world, rules::view),
        StonesScreen::RuleTest => build(world, rule_test::view),
        StonesScreen::Strings(colour) => build_with(world, strings::view, colour),
        StonesScreen::ConfirmDone => build(world, questions::done),
        StonesScreen::Online => build(world, online::view),
        StonesScreen::Keypad(code) => build_with(world, keypad::view, code),
        StonesScreen::Ladder => build(world, ladder::view),
        StonesScreen::Match => build(world, open_match::view),
        StonesScreen::ConfirmResign(id) => build_with(world, questions::resign, id),
    }
}

//! The screens that open over the board, a file each.

mod about;
mod calendar;
mod clues;
mod designs;
mod games;
mod journey;
mod keypad;
mod language;
mod leaderboard;
mod learn;
mod menu;
mod online;
mod open_match;
mod puzzle;
mod questions;
mod rule_test;
mod rules;
mod settings;
mod statistics;
mod stones;
mod strings;

use bevy::prelude::*;

use super::{
    context::{build, build_with},
    element::Element,
};
use crate::features::screens::Screen;

pub(super) use journey::opening_scroll;

pub(super) fn view(screen: Screen, world: &mut World) -> Element {
    match screen {
        Screen::Menu => build(world, menu::view),
        Screen::Games => build(world, games::view),
        Screen::Game(id) => build_with(world, games::one, id),
        Screen::TooManyGames => build(world, games::too_many),
        Screen::WhichSettings => build(world, questions::which_settings),
        Screen::WhichPlayer => build(world, questions::which_player),
        Screen::Puzzle(size) => build_with(world, puzzle::view, size),
        Screen::Clues(size, grade) => build_with(world, clues::view, (size, grade)),
        Screen::Journey => build(world, journey::view),
        Screen::Calendar(day) => build_with(world, calendar::view, day),
        Screen::Designs => build(world, designs::picker),
        Screen::DesignHelp(design) => build_with(world, designs::help, design),
        Screen::Stones => build(world, stones::view),
        Screen::RuleTest => build(world, rule_test::view),
        Screen::Rules => build(world, rules::view),
        Screen::Leaderboard(listing) => build_with(world, leaderboard::view, listing),
        Screen::Statistics => build(world, statistics::view),
        Screen::Learn => build(world, learn::view),
        Screen::Settings => build(world, settings::view),
        Screen::Language => build(world, language::view),
        Screen::About => build(world, about::view),
        Screen::Privacy => build(world, about::privacy),
        Screen::Online => build(world, online::view),
        Screen::Keypad(code) => build_with(world, keypad::view, code),
        Screen::Ladder => build(world, leaderboard::ladder),
        Screen::Transfer => build(world, online::transfer),
        Screen::ConfirmTakeOver => build(world, questions::take_over),
        Screen::Match => build(world, open_match::view),
        Screen::AskToPost => build(world, questions::post_scores),
        Screen::ConfirmResign(id) => build_with(world, questions::resign, id),
        Screen::ConfirmDelete => build(world, questions::delete_player),
        Screen::HintWarning => build(world, questions::hint),
        Screen::ConfirmDone => build(world, questions::done),
        Screen::Strings(colour) => build_with(world, strings::view, colour),
    }
}

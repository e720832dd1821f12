//! The screens that open over the board, a file each.

mod about;
pub(crate) mod calendar;
mod designs;
pub(crate) mod games;
pub(crate) mod help;
pub(crate) mod home;
mod interruptions;
mod language;
pub(crate) mod leaderboard;
pub(crate) mod map;
mod player;
mod practice;
mod puzzles;
pub(crate) mod questions;
mod settings;
pub(crate) mod starting;
mod welcome;
mod you;

use super::{
    mode_view::{ModeView, Section},
    prelude::*,
};

pub(super) fn view(screen: Screen, world: &mut World) -> Element {
    match screen {
        Screen::Welcome => build(world, welcome::view),
        Screen::Menu => {
            let parts = [Section::Today, Section::Door].map(|it| it.of_all_modes(world));
            build_with(world, home::view, parts)
        }
        Screen::Puzzles => {
            let parts = [Section::NewPuzzle, Section::ThisPuzzle].map(|it| it.of_all_modes(world));
            build_with(world, puzzles::view, parts)
        }
        Screen::Games => build(world, games::view),
        Screen::Game(id) => build_with(world, games::one, id),
        Screen::TooManyGames => build(world, games::too_many),
        Screen::LeftOut => build(world, interruptions::left_out),
        Screen::OtherCopy => build(world, interruptions::other_copy),
        Screen::WhichSettings => build(world, questions::which_settings),
        Screen::WhichPlayer => build(world, questions::which_player),
        Screen::Map(course, chapter) => build_with(world, map::view, (course, chapter)),
        Screen::Practice(practice) => build_with(world, practice::view, practice),
        Screen::Calendar(day) => {
            let day = day.min(world.resource::<Today>().0);
            let puzzles = Section::Day(day).of_all_modes(world);
            build_with(world, calendar::view, (day, puzzles))
        }
        Screen::Designs => build(world, designs::picker),
        Screen::DesignHelp(design) => build_with(world, designs::help, design),
        Screen::Leaderboard(listing) => build_with(world, leaderboard::view, listing),
        Screen::You => {
            let sections = Section::Statistics.of_all_modes(world);
            build_with(world, you::view, sections)
        }
        Screen::Help(course) => {
            let rules = Section::Help(course).of_all_modes(world);
            build_with(world, help::view, (course, rules))
        }
        Screen::Settings => build(world, settings::view),
        Screen::Language => build(world, language::view),
        Screen::About => build(world, about::view),
        Screen::Privacy => build(world, about::privacy),
        Screen::Transfer => build(world, player::transfer),
        Screen::ConfirmTakeOver(code) => build_with(world, questions::take_over, code),
        Screen::AskToPost => build(world, questions::post_scores),
        Screen::ConfirmDelete => build(world, questions::delete_player),
        Screen::OfMode(..) => {
            let modes = world.resource::<ByMode<dyn ModeView>>().all();
            modes.into_iter().find_map(|mode| mode.screen(&screen, world)).unwrap_or_default()
        }
    }
}

//! Clue puzzles: lines turn, and the hidden pattern must be deduced.

mod badges;
mod dealer;
mod focus;
mod input;
mod opening;
mod report;
mod speech;
mod status;
mod tools;
mod view;
mod words;

use tile_model::ClueSession;
use tile_rules::clues::Grade;

use super::{ModePlugins, prelude::*};

pub(super) const MODE: ModePlugins = ModePlugins {
    mode: Mode::Clues,
    logic: |app| {
        app.add_plugins((
            input::plugin,
            focus::plugin,
            dealer::plugin,
            opening::plugin,
            status::plugin,
            speech::plugin,
            tools::plugin,
        ));
    },
    drawing: view::plugin,
    // A hint takes three lines.
    room: Room {
        header: [34.0, 56.0],
        status: [54.0, 78.0],
        status_growth: 1.35,
        margin: Some(badges::MARGIN),
        ..Room::USUAL
    },
    words: &words::Words,
    controls: &input::Controls,
    view: &view::View,
    report: |world, report| build_with(world, report::describe, report),
};

/// Starts clue puzzles of this size and grade.
#[derive(Clone, Copy, PartialEq)]
struct CluesScreen(Size, Grade);

impl ModeScreen for CluesScreen {
    fn form(self) -> Form {
        Form::page("clues")
    }
}

impl Game {
    fn clues(&self) -> Option<&ClueSession> {
        self.session().clues()
    }
}

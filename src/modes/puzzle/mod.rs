//! The inventor's puzzle: match the edges, then align the lines with the hidden solution.

mod game_kept;
mod input;
mod opening;
mod report;
mod scores;
mod status;
mod view;
mod words;

use tile_model::PuzzleSession;

use super::{ModePlugins, prelude::*};

pub(super) const MODE: ModePlugins = ModePlugins {
    mode: Mode::Puzzle,
    logic: |app| {
        app.add_plugins((input::plugin, game_kept::plugin));
        app.add_plugins((opening::plugin, scores::plugin, status::plugin));
    },
    drawing: view::plugin,
    room: Room {
        header: [62.0, 100.0],
        scoreboard: [0.0; 2],
        status: [54.0, 70.0],
        status_growth: 1.35,
        ..Room::USUAL
    },
    words: &words::Words,
    controls: &input::Controls,
    view: &view::View,
    report: |world, report| build_with(world, report::describe, report),
};

#[derive(Clone, Copy, PartialEq)]
enum PuzzleScreen {
    /// Starts puzzles of this size.
    Start(Size),
    HintWarning,
}

impl ModeScreen for PuzzleScreen {
    fn form(self) -> Form {
        match self {
            Self::Start(_) => Form::page("puzzle"),
            Self::HintWarning => Form::dialog("hint-warning").with_usual_answer(),
        }
    }
}

impl Game {
    fn puzzle(&self) -> Option<&PuzzleSession> {
        self.session().puzzle()
    }
}

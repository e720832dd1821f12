//! Stone problems: the course's, and one for each date. They borrow the stone game's board.

mod dealer;
mod input;
mod status;
mod view;
mod words;

use tile_model::{ProblemOrigin, ProblemSession};
use tile_rules::{
    Move,
    problems::{Hint, State},
};

use crate::modes::{ModePlugins, extend, prelude::*};

pub(in crate::modes) const MODE: ModePlugins = ModePlugins {
    mode: Mode::Problem,
    logic: |app| _ = app.add_plugins((dealer::plugin, input::plugin, status::plugin)),
    drawing: |_| {},
    // An idea takes three lines.
    room: Room {
        header: [28.0, 56.0],
        scoreboard: [36.0, 48.0],
        status: [56.0, 78.0],
        status_growth: 1.35,
        ..Room::USUAL
    },
    words: &words::Words,
    controls: &input::Controls,
    view: &view::View,
    report: |world, report| build_with(world, describe, report),
};

impl Game {
    fn problem(&self) -> Option<&ProblemSession> {
        self.session().problem()
    }
}

fn describe(InMut(report): InMut<Value>, game: Res<Game>, dealer: Res<dealer::Dealer>) {
    if dealer.is_busy() {
        report["searching"] = json!(true);
    }
    let Some(session) = game.problem() else { return };
    let attempt = session.attempt();
    let number = if let ProblemOrigin::Course(it) = session.origin() { Some(it) } else { None };
    let problem = json!({
        "number": number,
        "solved": session.is_finished(),
        "kind": attempt.problem().kind,
        "wrong": attempt.state() == State::Wrong,
    });
    let to_move = (game.phase() == Phase::Place).then_some(Colour::Black);
    let stones = attempt.placing().stones();
    extend(
        report,
        json!({ "problem": problem, "stones": stones, "masked": [], "to_move": to_move }),
    );
    if let Some(hint) = session.hint() {
        report["hint"] = json!(task(hint).to_string());
    }
}

fn task(hint: Hint) -> Task {
    match hint {
        Hint::Turn(turn) => Task::Turn(turn),
        Hint::Place(square) => Task::Stone(Move::Place(Colour::Black, square)),
    }
}

//! What the report says of each kind of game.

use serde_json::{Value, json};
use tile_model::{ClueSession, Kind, PuzzleSession, StonesSession, Summary};
use tile_rules::{Line, Square, ToMove};

use crate::interaction::{clue_focus::ClueFocus, input::handle_id, selection::CARRY_LIFT};

fn squares(squares: Vec<Square>) -> Value {
    squares.into_iter().map(|square| json!([square.column + 1, square.row + 1])).collect()
}

pub(super) fn describe_summary(game: &Summary) -> Value {
    let kind = match game.kind {
        Kind::Puzzle { .. } => "puzzle",
        Kind::Clues { .. } => "clues",
        Kind::Stones { .. } => "stones",
        Kind::Match { .. } => "match",
    };
    json!({ "id": game.id.to_string(), "kind": kind, "moves": game.moves, "finished": game.is_finished() })
}

pub(super) fn describe_puzzle(session: &PuzzleSession) -> Value {
    let puzzle = session.puzzle();
    let mut report = json!({
        "red": squares(puzzle.red()),
        "yellow": squares(puzzle.yellow()),
        "moves": puzzle.moves(),
        "par": puzzle.par(),
        "score": session.score(),
        "seed": session.seed().map(|seed| seed.to_string()),
        "ranked": session.is_ranked(),
    });
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint);
    }
    report
}

pub(super) fn describe_clues(session: &ClueSession, focus: &ClueFocus) -> Value {
    let locked = Line::all(session.board().size()).filter(|&line| session.is_locked(line));
    let mut report = json!({
        "clues": session.clues().list(),
        "broken": session.clues().broken(session.board()),
        "locked": locked.map(handle_id).collect::<Vec<_>>(),
        "marked": session.has_mark(),
        "lit": focus.lit(),
        "red": [],
        "yellow": [],
        "moves": session.moves(),
        "par": null,
        "score": null,
        "seed": session.origin().recipe().map(|recipe| recipe.seed.to_string()),
        "ranked": false,
    });
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint.turn);
    }
    report
}

pub(super) fn describe_stones(session: &StonesSession, density: f32) -> Value {
    let (placing, scores) = (session.placing(), session.scores());
    let mut report = json!({
        "stones": placing.stones(),
        "masked": squares(placing.masked()),
        "to_move": session.to_move().map(|to_move| match to_move {
            ToMove::Either => json!("either"),
            ToMove::Only(colour) => json!(colour),
        }),
        "opponents_turn": session.is_opponents_turn(),
        "black": scores.black,
        "white": scores.white,
        "prisoners": placing.prisoners(),
        "rules": session.rules().name,
        "carry_lift": (CARRY_LIFT * density).round() as i32,
    });
    if let Some(seat) = session.seat() {
        report["match"] =
            json!({ "code": seat.code, "colour": seat.colour, "opponent": seat.opponent });
        report["rated"] = json!(seat.is_rated);
    }
    if let Some(outcome) = session.game().outcome() {
        report["result"] = json!({
            "winner": outcome.winner,
            "black": outcome.scores.black,
            "white": outcome.scores.white,
        });
    }
    report
}

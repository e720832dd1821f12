//! What the report says of the puzzle.

use crate::modes::{extend, prelude::*, squares};

pub(super) fn describe(InMut(report): InMut<Value>, game: Res<Game>) {
    let Some(session) = game.puzzle() else { return };
    let puzzle = session.puzzle();
    let fields = json!({
        "red": squares(puzzle.red()),
        "yellow": squares(puzzle.yellow()),
        "moves": puzzle.moves(),
        "par": puzzle.par(),
        "score": session.score(),
        "seed": session.seed().map(|seed| seed.to_string()),
        "ranked": session.is_ranked(),
    });
    extend(report, fields);
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint);
    }
}

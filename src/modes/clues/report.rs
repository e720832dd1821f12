//! What the report says of a clue puzzle.

use super::{dealer::Dealer, focus::ClueFocus};
use crate::{
    interaction::input::handle_id,
    modes::{extend, prelude::*},
};

pub(super) fn describe(
    InMut(report): InMut<Value>,
    game: Res<Game>,
    focus: Res<ClueFocus>,
    dealer: Res<Dealer>,
) {
    if dealer.is_busy() {
        report["searching"] = json!(true);
    }
    let Some(session) = game.clues() else { return };
    let locked = Line::all(session.board().size()).filter(|&line| session.is_locked(line));
    let lines = || Line::all(session.board().size());
    let group = |number| lines().filter(move |&it| session.tie(it) == Some(number)).map(handle_id);
    let ties = (0..lines().count()).map(|number| group(number).collect::<Vec<_>>());
    let fields = json!({
        "clues": session.clues().list(),
        "broken": session.clues().broken(session.board()),
        "locked": locked.map(handle_id).collect::<Vec<_>>(),
        "tied": ties.filter(|group| !group.is_empty()).collect::<Vec<_>>(),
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
    extend(report, fields);
    if let Some(hint) = session.hint() {
        report["hint"] = json!(hint.turn);
    }
}

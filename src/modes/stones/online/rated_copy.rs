//! A rated match must come from play, so while it lasts no copy of it gets the computer's help.

use std::collections::HashMap;

use tile_model::{GameId, StonesSession};

use super::Matches;
use crate::modes::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RatedCopy>().add_systems(Update, follow.in_set(GameSystems::Layout));
}

#[derive(Resource, Default, PartialEq)]
pub(crate) struct RatedCopy(bool);

impl RatedCopy {
    /// Whether the board shows a copy or a review of a rated match that is still being played.
    pub fn is_on_board(&self) -> bool {
        self.0
    }

    pub fn advice(&self) -> Option<Phrase> {
        self.0.then(|| msg!("rated-copy"))
    }
}

/// The matches that have been read from their files, by their moves too, since an import adds some.
type Read = HashMap<(GameId, u32), Option<Session>>;

/// The saved games know of a match with no server in use, and the list of one that was deleted
/// here, or is played on another device.
fn follow(
    mut copy: ResMut<RatedCopy>,
    game: Res<Game>,
    review: Option<Res<Review>>,
    matches: Option<Res<Matches>>,
    mut read: Local<Read>,
) {
    let shown = match review.as_ref().filter(|_| game.is_reviewing()) {
        Some(review) => review.session.stones(),
        None => game.stones().filter(|it| it.seat().is_none_or(|seat| !seat.is_rated)),
    };
    let Some(shown) = shown else {
        copy.set_if_neq(RatedCopy(false));
        return;
    };
    let listed = matches.as_ref().map_or(&[][..], |matches| &matches.all);
    let is_original = |session: &StonesSession| {
        let has_ended = |code| listed.iter().any(|it| it.code == code && it.is_over());
        session
            .seat()
            .is_some_and(|seat| seat.is_rated && seat.ending.is_none() && !has_ended(seat.code))
            && shown.is_copy_of(session)
    };
    let saved = game.saved();
    let mut is_saved = |summary: &Summary| {
        let session = match saved.open_games().find(|it| it.id == summary.id) {
            Some(open) => Some(&open.session),
            None => {
                let entry = read.entry((summary.id, summary.moves));
                entry.or_insert_with(|| saved.read(summary.id).map(|it| it.session)).as_ref()
            }
        };
        session.and_then(Session::stones).is_some_and(is_original)
    };
    let is_copy = listed
        .iter()
        .any(|it| !it.is_over() && it.board.as_ref() == Some(shown.first_board()))
        || saved.summaries().any(|it| it.place().is_some() && !it.is_finished() && is_saved(&it));
    copy.set_if_neq(RatedCopy(is_copy));
}

//! What the shared screens ask a mode to say of its games.

use tile_model::{Session, Summary};
use tile_rules::{Design, Shared, Square};

use crate::base::prelude::*;

pub(crate) trait ModeWords: Sync {
    fn title(&self, game: &Summary) -> Phrase;
    /// Its result, or how far it has come.
    fn progress(&self, game: &Summary) -> Phrase;
    /// The id and the label of the button that returns to its latest game.
    fn resume(&self) -> (&'static str, Phrase);
    fn share(&self, session: &Session) -> Option<Shareable>;

    /// What choosing a design does, if that is not plain.
    fn about_designs(&self) -> Option<Phrase> {
        None
    }

    /// For a screen reader: what a tile shows besides its rotation, its mask and its stone.
    fn about_tile(&self, _session: &Session, _square: Square) -> Vec<Phrase> {
        Vec::new()
    }

    /// For a screen reader: what is still wrong, as `spoken-left` calls it, and how much.
    fn what_is_left(&self, _session: &Session) -> Option<(&'static str, usize)> {
        None
    }
}

/// The progress of a game that is at one of its ends.
pub(crate) fn at_an_end(game: &Summary) -> Option<Phrase> {
    let finished = game.is_finished().then(|| msg!("games-finished"));
    finished.or((game.moves == 0).then(|| msg!("games-not-begun")))
}

/// Write one, and it is shared.
#[derive(Message)]
pub(crate) struct Shareable {
    pub lines: Vec<Phrase>,
    /// Of the link that follows them.
    pub query: Option<String>,
}

impl Shareable {
    pub fn query(shared: &Shared, design: Design) -> String {
        format!("design={design}&code={shared}")
    }
}

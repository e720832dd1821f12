//! `game.ron`, which held all the games before each had a file.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::{Session, Stored};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OldGames {
    current: Session,
    kept: Option<Session>,
    /// Oldest first.
    replaced: Vec<Replaced>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Replaced {
    /// A game of the same kind as the new one.
    Current(Session),
    /// The new game was of the other kind, so the old one was kept in place of this.
    Kept(Option<Session>),
}

impl Stored for OldGames {
    const FILE: &'static str = "game.ron";
    const VERSION: u32 = 1;
}

impl OldGames {
    /// The latest first, and how many after the first undo goes back through. The same file always
    /// gives the same ids, so a migration that was cut short can start again.
    pub(super) fn into_games(self, day: u32) -> (Vec<SavedGame>, usize) {
        let (mut sessions, mut kept) = (vec![self.current], self.kept);
        for replaced in self.replaced.into_iter().rev() {
            match replaced {
                Replaced::Current(old) => sessions.push(old),
                Replaced::Kept(older) => sessions.extend(std::mem::replace(&mut kept, older)),
            }
        }
        let undoable = sessions.len() - 1;
        let keep =
            |(place, session)| SavedGame { is_kept: true, ..SavedGame::new(session, place, day) };
        ((0..).zip(sessions.into_iter().chain(kept)).map(keep).collect(), undoable)
    }
}

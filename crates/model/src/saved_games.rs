//! The player's own games: the one in play, one of the other kind, and those just replaced.

use std::mem::{discriminant, replace};

use serde::{Deserialize, Serialize};

use crate::Session;
use crate::Stored;

/// How many new boards in a row undo can go back through.
const MAX_REPLACED: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGames {
    current: Session,
    kept: Option<Session>,
    /// Oldest first. The first move of the current game empties it.
    replaced: Vec<Replaced>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Replaced {
    /// A game of the same kind as the new one.
    Current(Session),
    /// The new game was of the other kind, so the old one was kept in place of this.
    Kept(Option<Session>),
}

impl Stored for SavedGames {
    const FILE: &'static str = "game.ron";
    const VERSION: u32 = 1;
}

impl SavedGames {
    pub fn new(current: Session) -> Self {
        Self { current, kept: None, replaced: Vec::new() }
    }

    pub fn current(&self) -> &Session {
        &self.current
    }

    pub fn current_mut(&mut self) -> &mut Session {
        &mut self.current
    }

    pub fn kept(&self) -> Option<&Session> {
        self.kept.as_ref()
    }

    pub fn start(&mut self, session: Session) {
        let old = replace(&mut self.current, session);
        self.replaced.push(if discriminant(&old) == discriminant(&self.current) {
            Replaced::Current(old)
        } else {
            Replaced::Kept(self.kept.replace(old))
        });
        if self.replaced.len() > MAX_REPLACED {
            // A board that was never played is no loss, so the game under it stays in reach.
            let unplayed =
                |old: &Replaced| matches!(old, Replaced::Current(it) if !it.is_touched());
            self.replaced.remove(self.replaced.iter().position(unplayed).unwrap_or(0));
        }
    }

    pub fn resume_kept(&mut self) {
        if let Some(kept) = &mut self.kept {
            std::mem::swap(&mut self.current, kept);
            self.replaced.clear();
        }
    }

    pub fn can_go_back(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn go_back(&mut self) {
        match self.replaced.pop() {
            Some(Replaced::Current(old)) => self.current = old,
            Some(Replaced::Kept(older)) => {
                if let Some(old) = replace(&mut self.kept, older) {
                    self.current = old;
                }
            }
            None => {}
        }
    }

    pub fn forget_replaced(&mut self) {
        self.replaced.clear();
    }
}

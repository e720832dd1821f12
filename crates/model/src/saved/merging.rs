//! Takes in games from elsewhere: a backup, or the first release's file.

use std::borrow::Cow;

use super::{SavedGame, SavedGames, Summary};
use crate::Session;

impl SavedGames {
    /// `games` has the latest played first. Returns how many were new here, or further on.
    pub fn import(&mut self, games: Vec<SavedGame>) -> usize {
        let latest = games.first().map(|game| game.id);
        let before: Vec<_> = self.summaries().map(Cow::into_owned).collect();
        games.into_iter().rev().for_each(|game| self.merge(game));
        // A new phone carries on where the old one stopped.
        if let Some(latest) = latest.filter(|&id| before.iter().all(|it| it.id != id))
            && !self.current.is_kept
        {
            self.resume(latest);
        }
        self.drop_surplus();
        self.summaries().filter(|it| !before.contains(it)).count()
    }

    /// Of two copies of a game, the one that is further on stays.
    pub(super) fn merge(&mut self, mut game: SavedGame) {
        let place = game.session.seat().map(|seat| seat.place());
        let current = self.current.summary();
        let is_copy =
            |it: &&Summary| it.id == game.id || place.is_some() && it.place() == place.as_ref();
        let copy = [&current].into_iter().chain(&self.others).find(is_copy);
        if let Some(own) = copy.and_then(|copy| self.read(copy.id)) {
            if progress(&game.session) <= progress(&own.session) {
                return;
            }
            game.id = own.id;
        }
        if game.id == self.current.id {
            self.unsaved.games.insert(game.id);
            self.current = game;
        } else {
            self.others.retain(|it| it.id != game.id);
            let place = self.others.iter().position(|it| it.day <= game.day);
            self.put_in(place.unwrap_or(self.others.len()), game);
        }
    }
}

fn progress(session: &Session) -> (u32, bool, usize) {
    match session {
        Session::Puzzle(_) => (session.moves(), session.phase().is_finished(), 0),
        // Undo lowers its moves, and nothing its events.
        Session::Clues(clues) => (0, clues.is_solved(), clues.record.events.len()),
        Session::Stones(stones) => {
            (session.moves(), session.phase().is_finished(), stones.events().count())
        }
    }
}

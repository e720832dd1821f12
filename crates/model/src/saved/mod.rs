//! All the player's games. One is on the board; the others are read only when they are wanted.
//!
//! Nothing here writes: [`SavedGames::take_changes`] says what the disk has to catch up with.

mod first_release;
mod game;
mod merging;
mod opening;
mod summary;
#[cfg(test)]
mod tests;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    mem::{replace, take},
    sync::Arc,
};

use crate::Session;
pub use first_release::OldGames;
pub use game::{GameId, SavedGame};
pub use opening::OnDisk;
pub use summary::{Family, GameList, Kind, MatchPlace, Summary};

/// Older finished games are dropped.
pub const MAX_FINISHED: usize = 200;
/// Past this the player is asked about the oldest. None goes unasked.
pub const MAX_UNFINISHED: usize = 100;
/// How many new boards in a row undo can go back through.
const MAX_REPLACED: usize = 8;

/// Reads a game's file. `None` if it is gone or damaged.
pub type Load = Arc<dyn Fn(GameId) -> Option<SavedGame> + Send + Sync>;

pub struct SavedGames {
    current: SavedGame,
    /// The latest played first.
    others: Vec<Summary>,
    /// Those of the others that this run has opened. The disk may be behind them, or full.
    in_memory: BTreeMap<GameId, SavedGame>,
    /// Oldest first. The first move of the current game empties it.
    replaced: Vec<GameId>,
    /// What each deletion took, for as long as the game runs.
    deleted: Vec<Vec<SavedGame>>,
    load: Load,
    unsaved: Unsaved,
}

#[derive(Default)]
struct Unsaved {
    games: BTreeSet<GameId>,
    list: bool,
    removed: BTreeSet<GameId>,
    has_migrated: bool,
}

/// To be carried out in order, so that a kill between any two loses nothing.
#[derive(Debug)]
pub enum Change {
    Save(SavedGame),
    List(GameList),
    Remove(GameId),
    /// Remove the file of [`OldGames`], if all before this was written.
    Migrated,
}

impl SavedGames {
    pub fn current(&self) -> &SavedGame {
        &self.current
    }

    pub fn current_mut(&mut self) -> &mut Session {
        self.unsaved.games.insert(self.current.id);
        &mut self.current.session
    }

    /// Time passing is no reason to save.
    pub fn add_time(&mut self, millis: u64) {
        self.current.session.add_time(millis);
    }

    pub fn save_clock(&mut self) {
        self.unsaved.games.insert(self.current.id);
    }

    /// The games that the player can return to, after the one on the board.
    pub fn others(&self) -> impl Iterator<Item = &Summary> {
        let spares = self.spares();
        self.others.iter().filter(move |it| it.is_kept || spares.contains(&it.id))
    }

    /// The latest played first.
    pub fn summaries(&self) -> impl Iterator<Item = Cow<'_, Summary>> {
        [Cow::Owned(self.current.summary())].into_iter().chain(self.others().map(Cow::Borrowed))
    }

    /// The latest game of a family, unless one of it is on the board.
    pub fn latest_of(&self, family: Family) -> Option<&Summary> {
        let is_away = family != self.current.session.family();
        self.others.iter().find(|it| it.family() == family).filter(|_| is_away)
    }

    /// The games that the menu offers, which stay even if they were never played.
    fn spares(&self) -> Vec<GameId> {
        Family::ALL.into_iter().filter_map(|family| Some(self.latest_of(family)?.id)).collect()
    }

    /// The current game, and every other that is open. A match with something to send always is.
    pub fn open_games(&self) -> impl Iterator<Item = &SavedGame> {
        [&self.current].into_iter().chain(self.in_memory.values())
    }

    pub fn read(&self, id: GameId) -> Option<SavedGame> {
        self.open_games().find(|it| it.id == id).cloned().or_else(|| (self.load)(id))
    }

    /// Changes a game, whether or not it is on the board.
    pub fn change<T>(&mut self, id: GameId, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        if id == self.current.id {
            return Some(change(self.current_mut()));
        }
        let place = self.others.iter().position(|it| it.id == id)?;
        let mut game = self.take_out(id)?;
        let result = change(&mut game.session);
        self.put_in(place, game);
        Some(result)
    }

    /// Puts a new game on the board. Undo goes back to the old one until the first move, unless
    /// this is a match: someone is waiting in that.
    pub fn start(&mut self, session: Session, seed: u64, day: u32) {
        let mut game = SavedGame::new(session, seed, day);
        while self.contains(game.id) {
            game.id = game.id.next();
        }
        self.replaced.push(self.current.id);
        if game.session.seat().is_some() {
            self.replaced.clear();
        }
        self.unsaved.games.insert(game.id);
        self.put_on_board(game);
        if self.replaced.len() > MAX_REPLACED {
            // A board that was never played is no loss, so the game under it stays in reach.
            let blank = self.replaced.iter().position(|&id| self.is_blank(id));
            self.replaced.remove(blank.unwrap_or(0));
        }
        self.drop_surplus();
    }

    pub fn resume(&mut self, id: GameId) {
        if let Some(game) = self.take_out(id) {
            self.replaced.clear();
            self.put_on_board(game);
            self.drop_surplus();
        }
    }

    pub fn can_go_back(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// From now on, undo goes back only to games that were played.
    pub fn forget_blank_boards(&mut self) {
        self.replaced = self.replaced.iter().copied().filter(|&id| !self.is_blank(id)).collect();
        self.unsaved.list = true;
        self.drop_surplus();
    }

    fn is_blank(&self, id: GameId) -> bool {
        self.others.iter().any(|it| it.id == id && !it.is_kept)
    }

    /// Takes the last [`Self::start`] back.
    pub fn go_back(&mut self) {
        let Some(game) = self.replaced.pop().and_then(|id| self.take_out(id)) else { return };
        let left = self.current.id;
        self.put_on_board(game);
        self.drop_if_blank(left);
    }

    /// The game on the board has been played in, so it is kept from now on.
    pub fn note_move(&mut self, day: u32) {
        if !self.current.session.is_touched() {
            return;
        }
        self.unsaved.games.insert(self.current.id);
        self.current.day = day;
        if !replace(&mut self.current.is_kept, true) {
            self.unrank_other_tries();
        }
        if !take(&mut self.replaced).is_empty() {
            self.unsaved.list = true;
            self.drop_surplus();
        }
    }

    /// After the computer's move, which leaves undo the way back to the game before.
    pub fn keep_if_played(&mut self) {
        self.current.is_kept |= self.current.session.is_touched();
    }

    /// A deal that has been practised, by a restart or its link, is no first try any more.
    pub fn unrank_other_tries(&mut self) {
        let Some(puzzle) = self.current.session.puzzle() else { return };
        let is_same_deal = |other: &&Summary| {
            matches!(other.kind, Kind::Puzzle { origin, counts: true, score: None }
                if origin.seed().is_some() && origin.seed() == puzzle.seed())
                && other.board.size() == puzzle.size()
        };
        let tries: Vec<_> = self.others.iter().filter(is_same_deal).map(|it| it.id).collect();
        for id in tries {
            self.change(id, |session| {
                if let Session::Puzzle(puzzle) = session {
                    puzzle.unrank();
                }
            });
        }
    }

    /// The unfinished games past [`MAX_UNFINISHED`] that were played longest ago.
    pub fn oldest_unfinished(&self) -> Vec<GameId> {
        let unfinished = self.others.iter().filter(|it| it.is_kept && !it.is_finished());
        let surplus = unfinished.skip(MAX_UNFINISHED);
        surplus.filter(|it| it.place().is_none()).map(|it| it.id).collect()
    }

    /// The game on the board can't be deleted: put another there first.
    pub fn delete(&mut self, ids: &[GameId]) {
        let deleted: Vec<_> = ids.iter().filter_map(|&id| self.remove(id)).collect();
        self.deleted.extend((!deleted.is_empty()).then_some(deleted));
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undelete(&mut self) {
        for game in self.deleted.pop().into_iter().flatten().rev() {
            self.merge(SavedGame { is_kept: true, ..game });
        }
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let Unsaved { games, list, removed, has_migrated } = take(&mut self.unsaved);
        let saved = self.open_games().filter(|it| games.contains(&it.id)).cloned();
        let list = list.then(|| GameList {
            current: self.current.id,
            replaced: self.replaced.clone(),
            others: self.others.clone(),
        });
        let removed = removed.into_iter().filter(|&id| !self.contains(id));
        (saved.map(Change::Save).chain(list.map(Change::List)))
            .chain(removed.map(Change::Remove))
            .chain(has_migrated.then_some(Change::Migrated))
            .collect()
    }

    fn contains(&self, id: GameId) -> bool {
        self.current.id == id || self.others.iter().any(|it| it.id == id)
    }

    /// Takes a game off the list. One whose file can't be read stays off it.
    fn take_out(&mut self, id: GameId) -> Option<SavedGame> {
        self.others.remove(self.others.iter().position(|it| it.id == id)?);
        self.unsaved.list = true;
        self.in_memory.remove(&id).or_else(|| (self.load)(id))
    }

    fn put_in(&mut self, place: usize, game: SavedGame) {
        self.others.insert(place, game.summary());
        self.unsaved.games.insert(game.id);
        self.unsaved.list = true;
        self.in_memory.insert(game.id, game);
    }

    fn put_on_board(&mut self, game: SavedGame) {
        let old = replace(&mut self.current, game);
        self.put_in(0, old);
    }

    fn remove(&mut self, id: GameId) -> Option<SavedGame> {
        let game = self.take_out(id);
        self.replaced.retain(|&other| other != id);
        self.unsaved.removed.extend(game.as_ref().map(|game| game.id));
        game
    }

    /// The game's own file decides, since the list may be older than it.
    fn drop_if_blank(&mut self, id: GameId) {
        let Some(place) = self.others.iter().position(|it| it.id == id) else { return };
        if let Some(game) = self.remove(id).filter(|game| game.is_kept) {
            self.put_in(place, game);
        }
    }

    /// Drops unplayed boards that nothing leads back to, and the oldest finished games.
    fn drop_surplus(&mut self) {
        let spares = self.spares();
        let is_loose = |it: &&Summary| !spares.contains(&it.id) && !self.replaced.contains(&it.id);
        let loose = || self.others.iter().filter(is_loose);
        let blank: Vec<_> = loose().filter(|it| !it.is_kept).map(|it| it.id).collect();
        let finished = loose().filter(|it| it.is_kept && it.is_finished() && !it.has_unsent());
        let old: Vec<_> = finished.skip(MAX_FINISHED).map(|it| it.id).collect();
        blank.into_iter().for_each(|id| self.drop_if_blank(id));
        old.into_iter().for_each(|id| _ = self.remove(id));
    }
}

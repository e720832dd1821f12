//! All the player's games. One is on the board; the others are read only when they are wanted.
//!
//! Nothing here writes: [`SavedGames::take_changes`] says what the disk has to catch up with.

mod copies;
mod game;
mod merging;
mod older;
mod one_file;
mod opening;
mod summary;
#[cfg(test)]
mod tests;
mod tries;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashSet},
    mem::{replace, take},
    sync::Arc,
};

use tile_rules::Size;

use crate::{Mode, Session, Sort};
pub use game::{GameId, SavedGame};
pub use merging::{Import, Imported};
pub use older::{Listed, OlderGames};
pub use one_file::OldGames;
pub use opening::OnDisk;
pub use summary::{GameList, MatchPlace, Summary};

/// Past this the player is asked about the oldest. None goes unasked.
pub const MAX_UNFINISHED: usize = 100;
/// How many new boards in a row undo can go back through.
const MAX_REPLACED: usize = 8;

/// Reads a game's file. `None` if it is gone or damaged.
pub type Load = Arc<dyn Fn(GameId) -> Option<SavedGame> + Send + Sync>;

#[derive(Clone)]
pub struct SavedGames {
    current: SavedGame,
    /// The recent games, the latest played first.
    others: Vec<Summary>,
    older: Vec<Listed>,
    /// Those of the others that this run has opened. The disk may be behind them, or full.
    in_memory: BTreeMap<GameId, SavedGame>,
    /// Oldest first. The first move of the current game empties it.
    replaced: Vec<GameId>,
    /// What each deletion took, for as long as the game runs.
    deleted: Vec<Vec<SavedGame>>,
    load: Load,
    unsaved: Unsaved,
}

#[derive(Clone, Default)]
struct Unsaved {
    games: BTreeSet<GameId>,
    older: bool,
    list: bool,
    removed: BTreeSet<GameId>,
    has_migrated: bool,
}

/// To be carried out in order, so that a kill between any two loses nothing.
#[derive(Debug)]
pub enum Change {
    Save(SavedGame),
    Older(OlderGames),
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

    /// The recent games that the player can return to, after the one on the board.
    pub fn others(&self) -> impl Iterator<Item = &Summary> {
        let spares = self.spares();
        self.others.iter().filter(move |it| it.is_kept || spares.contains(&it.id))
    }

    /// The recent games, the latest played first. [`Self::listed`] has the older ones too.
    pub fn summaries(&self) -> impl Iterator<Item = Cow<'_, Summary>> {
        [Cow::Owned(self.current.summary())].into_iter().chain(self.others().map(Cow::Borrowed))
    }

    /// The latest game of a mode, unless one of it is on the board.
    pub fn latest_of(&self, mode: Mode) -> Option<&Summary> {
        let is_away = mode != self.current.session.mode();
        self.others.iter().find(|it| it.mode() == mode).filter(|_| is_away)
    }

    /// The size of the player's puzzle, which a new board keeps. A level's is not their choice.
    pub fn puzzle_size(&self) -> Size {
        let latest = self.summaries().find(|it| it.mode() == Mode::Puzzle && it.level().is_none());
        latest.map_or(Size::STANDARD, |it| it.board.size())
    }

    /// The latest of each mode, which stay even if they were never played.
    fn spares(&self) -> Vec<GameId> {
        Mode::ALL.into_iter().filter_map(|mode| Some(self.latest_of(mode)?.id)).collect()
    }

    /// The current game, and every other that is open. A match with something to send always is.
    pub fn open_games(&self) -> impl Iterator<Item = &SavedGame> {
        [&self.current].into_iter().chain(self.in_memory.values())
    }

    pub fn read(&self, id: GameId) -> Option<SavedGame> {
        self.open_game(id).cloned().or_else(|| (self.load)(id))
    }

    fn open_game(&self, id: GameId) -> Option<&SavedGame> {
        if id == self.current.id { Some(&self.current) } else { self.in_memory.get(&id) }
    }

    /// The latest played first.
    pub fn read_all(&self, is_wanted: impl Fn(&Listed) -> bool) -> Vec<SavedGame> {
        self.listed().filter(is_wanted).filter_map(|it| self.read(it.id)).collect()
    }

    /// Changes a game, whether or not it is on the board.
    pub fn change<T>(&mut self, id: GameId, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        if id == self.current.id {
            return Some(change(self.current_mut()));
        }
        self.change_other(id, |game| change(&mut game.session))
    }

    fn change_other<T>(
        &mut self,
        id: GameId,
        change: impl FnOnce(&mut SavedGame) -> T,
    ) -> Option<T> {
        let place = self.others.iter().position(|it| it.id == id).unwrap_or(self.others.len());
        let mut game = self.take_out(id)?;
        let result = change(&mut game);
        self.put_in(place, game);
        Some(result)
    }

    /// Returns the games that have been finished since the last call, to have their results handed
    /// on. `now` is in milliseconds from 1970.
    pub fn take_finished(&mut self, now: u64) -> Vec<SavedGame> {
        let due = self.open_games().filter(|it| it.session.has_result_to_post());
        let due: Vec<_> = due.map(|it| it.id).collect();
        let post = |game: &mut SavedGame| {
            game.session.mark_posted();
            game.finished_at.get_or_insert(now);
            game.clone()
        };
        let mut finished = Vec::new();
        for id in due {
            self.unsaved.games.insert(id);
            let is_current = id == self.current.id;
            finished.extend(if is_current {
                Some(post(&mut self.current))
            } else {
                self.change_other(id, post)
            });
        }
        // Of the copies of a game, only the first to be finished is ranked.
        for original in finished.iter().map(SavedGame::original) {
            let copies = self.every_game().filter(|it| it.original == original && !it.is_finished);
            for id in copies.map(|it| it.id).collect::<Vec<_>>() {
                self.change(id, |it| it.unrank());
            }
        }
        finished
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
        let is_lesson = game.session.lesson().is_some();
        self.unsaved.games.insert(game.id);
        self.put_on_board(game);
        if is_lesson {
            // Undo leading out of a course, or to the level just solved, would only puzzle.
            let is_under_way =
                |id| self.others.iter().any(|it| it.id == id && it.is_kept && !it.is_finished());
            self.replaced = self.replaced.iter().copied().filter(|&id| is_under_way(id)).collect();
        }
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

    /// The unfinished games past [`MAX_UNFINISHED`] that were played longest ago.
    pub fn oldest_unfinished(&self) -> Vec<GameId> {
        let kept =
            self.others.iter().filter(|it| it.is_kept && !it.is_finished()).map(Summary::listed);
        let unfinished = kept.chain(self.older.iter().copied().filter(|it| !it.is_finished));
        unfinished
            .skip(MAX_UNFINISHED)
            .filter(|it| it.sort != Sort::Match)
            .map(|it| it.id)
            .collect()
    }

    /// The game on the board can't be deleted: put another there first.
    pub fn delete(&mut self, ids: &[GameId]) {
        let deleted = self.remove(ids);
        self.deleted.extend((!deleted.is_empty()).then_some(deleted));
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    pub fn undelete(&mut self) {
        let games = self.deleted.pop().into_iter().flatten();
        self.merge(games.map(|game| SavedGame { is_kept: true, ..game }).collect());
        self.shelve();
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let Unsaved { games, older, list, removed, has_migrated } = take(&mut self.unsaved);
        let saved = self.open_games().filter(|it| games.contains(&it.id)).cloned();
        let older = older.then(|| Change::Older(OlderGames(self.older.clone())));
        let list = list.then(|| GameList {
            current: self.current.id,
            replaced: self.replaced.clone(),
            others: self.others.clone(),
        });
        let removed = removed.into_iter().filter(|&id| self.open_game(id).is_none());
        (saved.map(Change::Save).chain(older).chain(list.map(Change::List)))
            .chain(removed.map(Change::Remove))
            .chain(has_migrated.then_some(Change::Migrated))
            .collect()
    }

    fn contains(&self, id: GameId) -> bool {
        self.current.id == id
            || self.others.iter().any(|it| it.id == id)
            || self.older.iter().any(|it| it.id == id)
    }

    /// With the boards that only undo leads to.
    fn every_game(&self) -> impl Iterator<Item = Listed> {
        let recent = self.others.iter().map(Summary::listed);
        [self.current.summary().listed()]
            .into_iter()
            .chain(recent)
            .chain(self.older.iter().copied())
    }

    /// Takes a game off the list. One whose file can't be read stays off it.
    fn take_out(&mut self, id: GameId) -> Option<SavedGame> {
        match self.others.iter().position(|it| it.id == id) {
            Some(place) => _ = self.others.remove(place),
            // Its entry may stay in the file, since a launch reads the recent games first.
            None => _ = self.older.remove(self.older.iter().position(|it| it.id == id)?),
        }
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

    fn remove(&mut self, ids: &[GameId]) -> Vec<SavedGame> {
        let others = ids.iter().filter(|&&id| id != self.current.id);
        let games: Vec<_> = others
            .filter_map(|&id| self.in_memory.remove(&id).or_else(|| (self.load)(id)))
            .collect();
        let ids: HashSet<_> = ids.iter().collect();
        self.others.retain(|it| !ids.contains(&it.id));
        self.older.retain(|it| !ids.contains(&it.id));
        self.replaced.retain(|id| !ids.contains(id));
        self.unsaved.removed.extend(games.iter().map(|game| game.id));
        self.unsaved.list = true;
        games
    }

    /// The game's own file decides, since the list may be older than it.
    fn drop_if_blank(&mut self, id: GameId) {
        let Some(place) = self.others.iter().position(|it| it.id == id) else { return };
        if let Some(game) = self.remove(&[id]).pop().filter(|game| game.is_kept) {
            self.put_in(place, game);
        }
    }

    /// Drops unplayed boards that nothing leads back to.
    fn drop_surplus(&mut self) {
        let spares = self.spares();
        let is_loose = |it: &&Summary| !spares.contains(&it.id) && !self.replaced.contains(&it.id);
        let blank = self.others.iter().filter(|it| !it.is_kept).filter(is_loose);
        for id in blank.map(|it| it.id).collect::<Vec<_>>() {
            self.drop_if_blank(id);
        }
        self.shelve();
    }
}

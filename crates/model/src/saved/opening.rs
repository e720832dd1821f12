//! Puts the games together at launch, from whatever a kill or a fault has left.

use std::collections::{BTreeSet, HashSet};

use super::{GameId, GameList, Load, OldGames, OlderGames, SavedGame, SavedGames, Unsaved};
use crate::Session;

pub struct OnDisk {
    pub list: Option<GameList>,
    pub older: OlderGames,
    /// Every game that has a file. These decide what exists, and the lists only their order.
    pub ids: BTreeSet<GameId>,
    pub old: Option<OldGames>,
    pub load: Load,
}

impl OnDisk {
    pub fn is_empty(&self) -> bool {
        self.list.is_none() && self.ids.is_empty() && self.old.is_none()
    }
}

impl SavedGames {
    /// `fallback` goes on the board if the last game can't. Says whether it did.
    pub fn open(disk: OnDisk, fallback: Session, seed: u64, today: u32) -> (Self, bool) {
        let OnDisk { list, older: OlderGames(mut older), ids, old, load } = disk;
        let mut ids = HashSet::<_>::from_iter(ids);
        let mut games = Self {
            current: SavedGame::new(fallback, seed, today),
            others: Vec::new(),
            older: Vec::new(),
            in_memory: Default::default(),
            replaced: Vec::new(),
            deleted: Vec::new(),
            load,
            unsaved: Unsaved::default(),
        };
        while ids.contains(&games.current.id) {
            games.current.id = games.current.id.next();
        }

        let (mut last, mut replaced) = (None, Vec::new());
        if let Some(list) = list {
            last = ids.remove(&list.current).then(|| (games.load)(list.current)).flatten();
            games.others = list.others.into_iter().filter(|it| ids.remove(&it.id)).collect();
            replaced = list.replaced;
        }
        older.retain(|it| ids.remove(&it.id));
        games.older = older;
        let mut has_game = last.is_some();
        games.current = last.unwrap_or(games.current);

        let load = games.load.clone();
        let unlisted = BTreeSet::from_iter(ids).into_iter().filter_map(|id| load(id));
        games.list(unlisted.map(|game| game.summary()).collect());
        if let Some((old, undoable)) = old.map(|old| old.into_games(today)) {
            let ids: Vec<_> = old.iter().map(|game| game.id).collect();
            games.merge(old);
            games.unsaved.has_migrated = true;
            if !has_game && let Some(game) = games.take_out(ids[0]) {
                (games.current, has_game) = (game, true);
                replaced = ids[1..=undoable].iter().rev().copied().collect();
            }
        }

        games.replaced = replaced.into_iter().filter(|&id| games.contains(id)).collect();
        let waiting = games
            .others
            .iter()
            .filter(|it| it.has_unsent() && !games.in_memory.contains_key(&it.id));
        let waiting: Vec<_> = waiting.filter_map(|it| load(it.id)).collect();
        games.in_memory.extend(waiting.into_iter().map(|game| (game.id, game)));
        if !has_game {
            games.unsaved.games.insert(games.current.id);
            games.unsaved.list = true;
        }
        games.shelve();
        (games, !has_game)
    }
}

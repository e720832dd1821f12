//! Takes in games from elsewhere: a backup, `game.ron`, or a deletion taken back.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    mem::take,
};

use super::{Change, GameId, SavedGame, SavedGames, Summary, copies::reconcile};
use crate::{Mode, Origin, Sort};

/// What a backup changes. [`SavedGames::import`] takes it once its files are stored.
#[derive(Clone)]
pub struct Import {
    /// The games that only the disk need hold.
    stored: Vec<Summary>,
    in_hand: Vec<SavedGame>,
    /// The backup's latest game, if it is new here.
    latest: Option<GameId>,
    news: News,
}

#[derive(Clone, Default)]
struct News {
    added: HashSet<GameId>,
    further: HashSet<GameId>,
    retracted: HashSet<(u64, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Imported {
    pub added: usize,
    /// The games that were here, and have more moves now.
    pub further: usize,
}

impl Import {
    /// The seed and the score of each copy that was not the first to be finished.
    pub fn retracted(&self) -> &HashSet<(u64, u32)> {
        &self.news.retracted
    }
}

impl SavedGames {
    /// Changes nothing. Returns the files to write, all or none. `games` has the latest first.
    pub fn plan_import(&self, mut games: Vec<SavedGame>) -> (Import, Vec<Change>) {
        // Only the menu leads to a board that was never played.
        let mut room = 0..Mode::ALL.len();
        games.retain(|it| it.is_kept || room.next().is_some());
        let latest = games.first().map(|game| game.id);
        let (games, news) = self.plan(games);
        let latest = latest.filter(|id| news.added.contains(id));

        let own: HashSet<_> = self.every_game().map(|it| it.id).collect();
        let mut import = Import { stored: Vec::new(), in_hand: Vec::new(), latest, news };
        for game in &games {
            let summary = game.summary();
            if own.contains(&game.id) || Some(game.id) == latest || summary.is_awaited() {
                import.in_hand.push(game.clone());
            }
            import.stored.push(summary);
        }

        let mut after = self.clone();
        after.import(import.clone());
        let mut files: BTreeMap<_, _> = games.into_iter().map(|game| (game.id, game)).collect();
        let mut lists = Vec::new();
        for change in after.take_changes() {
            match change {
                Change::Save(game) => _ = files.insert(game.id, game),
                Change::List(_) | Change::Older(_) => lists.push(change),
                Change::Remove(_) | Change::Migrated => {}
            }
        }
        (import, files.into_values().map(Change::Save).chain(lists).collect())
    }

    pub fn import(&mut self, Import { mut stored, in_hand, latest, news }: Import) -> Imported {
        if self.current.session.burst().is_some() {
            _ = self.current_mut().settle();
        }
        // Play went on while the files were written, so a game that is open is merged afresh.
        let (open, closed): (Vec<_>, Vec<_>) =
            in_hand.into_iter().partition(|game| self.open_game(game.id).is_some());
        self.unsaved.games.extend(open.iter().map(|game| game.id));
        self.merge(open);
        stored.retain(|it| self.open_game(it.id).is_none());
        for game in closed {
            self.in_memory.entry(game.id).or_insert(game);
        }
        self.relist(stored, &news);
        self.unrank_solved_dailies();

        // A new phone carries on where the old one stopped.
        if let Some(latest) = latest.filter(|_| !self.current.is_kept) {
            self.resume(latest);
        }
        self.drop_surplus();
        let added = self.listed().filter(|it| news.added.contains(&it.id)).count();
        Imported { added, further: news.further.len() }
    }

    pub(super) fn merge(&mut self, games: Vec<SavedGame>) {
        let (games, news) = self.plan(games);
        let mut summaries = Vec::new();
        for game in games {
            self.unsaved.games.insert(game.id);
            if game.id != self.current.id {
                summaries.push(game.summary());
                self.in_memory.insert(game.id, game);
                continue;
            }
            if news.has(game.id) {
                // It has been played in, so undo is its own.
                self.replaced.clear();
                self.unsaved.list = true;
            }
            self.current = game;
        }
        self.relist(summaries, &news);
    }

    /// The games to store, in the order in which they came. A game that is here keeps its id.
    fn plan(&self, games: Vec<SavedGame>) -> (Vec<SavedGame>, News) {
        let (mut taken, mut own) = (HashSet::new(), HashMap::<_, Vec<_>>::new());
        for game in self.every_game() {
            taken.insert(game.id);
            own.entry(game.original).or_default().push(game.id);
        }
        let (mut places, mut groups) = (HashMap::new(), Vec::<(GameId, Vec<_>)>::new());
        for game in games {
            let original = game.original();
            let place = *places.entry(original).or_insert(groups.len());
            if place == groups.len() {
                groups.push((original, Vec::with_capacity(1)));
            }
            groups[place].1.push(game);
        }

        let (mut changed, mut news) = (Vec::new(), News::default());
        for (original, incoming) in groups {
            let own = own.remove(&original).unwrap_or_default();
            let own: Vec<_> = own.into_iter().filter_map(|id| self.read(id)).collect();
            if own == incoming && own.len() == 1 {
                continue;
            }
            let copies = reconcile(own.clone(), incoming);
            if copies.len() > 1 {
                news.note_retracted(copies.iter().map(|it| &it.game));
            }
            let own: HashMap<_, _> = own.into_iter().map(|game| (game.id, game)).collect();
            for copy in copies {
                let (mut game, before) = (copy.game, copy.replaces.and_then(|id| own.get(&id)));
                if let Some(before) = before {
                    game.id = before.id;
                }
                while before.is_none() && !taken.insert(game.id) {
                    game.id = GameId::of(&(game.id, original, game.history()));
                }
                game.copy_of =
                    (game.id != original && game.session.seat().is_none()).then_some(original);
                match before {
                    Some(before) if *before == game => continue,
                    Some(before) if before.is_kept || !game.is_kept => {
                        news.further.extend(copy.is_further.then_some(game.id));
                    }
                    _ => _ = news.added.insert(game.id),
                }
                changed.push(game);
            }
        }
        (changed, news)
    }

    /// A game with new moves takes its place by its day. Any other stays where it is.
    fn relist(&mut self, summaries: Vec<Summary>, news: &News) {
        let order: Vec<_> = summaries.iter().map(|it| it.id).collect();
        let mut summaries: HashMap<_, _> = summaries.into_iter().map(|it| (it.id, it)).collect();
        self.unsaved.list |= !summaries.is_empty();
        self.older.retain(|it| !summaries.contains_key(&it.id));
        self.others.retain(|it| !(news.has(it.id) && summaries.contains_key(&it.id)));
        for known in &mut self.others {
            if let Some(summary) = summaries.remove(&known.id) {
                *known = summary;
            }
        }
        self.list(order.iter().filter_map(|id| summaries.remove(id)).collect());
    }

    /// Puts each before the first game that was not played on a later day.
    pub(super) fn list(&mut self, mut summaries: Vec<Summary>) {
        self.unsaved.list |= !summaries.is_empty();
        summaries.sort_by_key(|it| Reverse(it.day));
        let mut new = summaries.into_iter().peekable();
        for known in take(&mut self.others) {
            self.others.extend(std::iter::from_fn(|| new.next_if(|it| it.day >= known.day)));
            self.others.push(known);
        }
        self.others.extend(new);
    }

    /// Each device has a first try at a daily deal. Once one is solved, the other is a first no more.
    fn unrank_solved_dailies(&mut self) {
        let begun = self.summaries().filter(|it| it.counts() && !it.is_finished());
        let begun: HashMap<_, _> = begun
            .filter_map(|it| {
                if let Origin::Daily(day) = it.origin()? { Some((it.id, day)) } else { None }
            })
            .collect();
        let days: HashSet<_> = begun.values().collect();
        let finished = self.listed().filter(|it| it.is_finished && it.sort == Sort::Puzzle);
        let solved: HashSet<_> = finished
            .filter_map(|it| {
                it.daily.filter(|day| {
                    days.contains(day) && self.summary(it.id).is_some_and(|it| it.counts())
                })
            })
            .collect();
        for (&id, _) in begun.iter().filter(|(_, day)| solved.contains(day)) {
            self.change(id, |session| session.unrank());
        }
    }
}

impl News {
    fn has(&self, id: GameId) -> bool {
        self.added.contains(&id) || self.further.contains(&id)
    }

    fn note_retracted<'a>(&mut self, copies: impl Iterator<Item = &'a SavedGame>) {
        let puzzles = copies.filter_map(|it| it.session.puzzle());
        let (ranked, unranked): (Vec<_>, Vec<_>) = puzzles.partition(|it| it.is_ranked());
        let score = |it: &crate::PuzzleSession| it.seed().zip(it.score());
        let stands = ranked.into_iter().find_map(score);
        self.retracted
            .extend(unranked.into_iter().filter_map(score).filter(|&it| Some(it) != stands));
    }
}

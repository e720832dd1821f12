//! How long the player takes over clue puzzles, by grade and size.

use serde::{Deserialize, Serialize};
use tile_rules::{
    Size,
    clues::{Grade, Recipe},
};

use crate::{Count, Counter, Play, SavedGame, Stored};

const MAX_RECENT: usize = 20;
/// So many of the latest times make the average.
const AVERAGED: usize = 5;

/// The easiest and smallest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClueTimes {
    pub all: Vec<Times>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Times {
    pub grade: Grade,
    pub size: Size,
    /// A puzzle counts once, however often it is solved.
    pub solved: Count,
    pub best_millis: Option<u64>,
    /// Oldest first.
    recent: Vec<Solve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Solve {
    seed: u64,
    day: u32,
    /// Only a first try without a hint has a time.
    millis: Option<u64>,
    /// In milliseconds from 1970. It orders those of one day.
    #[serde(default)]
    at: u64,
}

impl Stored for ClueTimes {
    const FILE: &'static str = "clue-times.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

impl ClueTimes {
    pub fn of(&self, grade: Grade, size: Size) -> Option<&Times> {
        self.all.iter().find(|it| (it.grade, it.size) == (grade, size))
    }

    fn entry(&mut self, grade: Grade, size: Size) -> &mut Times {
        let order = |grade: Grade, size: Size| (grade as u8, size.tiles(), size.columns());
        let place = self.all.partition_point(|it| order(it.grade, it.size) < order(grade, size));
        if self.all.get(place).is_none_or(|it| (it.grade, it.size) != (grade, size)) {
            self.all.insert(
                place,
                Times {
                    grade,
                    size,
                    solved: Default::default(),
                    best_millis: None,
                    recent: Vec::new(),
                },
            );
        }
        &mut self.all[place]
    }
}

impl Times {
    /// Oldest first.
    pub fn recent_millis(&self) -> Vec<u64> {
        self.recent.iter().filter_map(|it| it.millis).collect()
    }

    pub fn average_millis(&self) -> Option<u64> {
        let latest: Vec<_> = self.recent_millis().into_iter().rev().take(AVERAGED).collect();
        latest.iter().fold(0, |sum, &it| it.saturating_add(sum)).checked_div(latest.len() as u64)
    }

    /// Of two solves of one puzzle, the first stands.
    fn note(&mut self, solve: Solve) {
        let order = |it: &Solve| (it.day, it.at, it.seed, it.millis);
        if self.recent.iter().all(|it| it.seed != solve.seed || order(&solve) < order(it)) {
            self.recent.retain(|it| it.seed != solve.seed);
            self.recent.insert(self.recent.partition_point(|it| order(it) < order(&solve)), solve);
            self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT));
        }
    }

    fn note_best(&mut self, millis: Option<u64>) {
        self.best_millis = self.best_millis.into_iter().chain(millis).min();
    }
}

impl Counter for ClueTimes {
    fn count(&mut self, game: &SavedGame) {
        let Some(session) = game.session.clues() else { return };
        let Some(Recipe { size, grade, seed }) = session.origin().recipe() else { return };
        let millis = (session.is_first_try() && !session.has_had_hint()).then(|| session.millis());
        let times = self.entry(grade, size);
        // A kill may undo a puzzle's last move, and it is then solved twice.
        if times.solved.add(seed) {
            times.note(Solve { seed, day: game.day, millis, at: game.time() });
            times.note_best(millis);
        }
    }

    fn unite(&mut self, other: &Self) {
        for theirs in &other.all {
            let own = self.entry(theirs.grade, theirs.size);
            theirs.recent.iter().for_each(|&solve| own.note(solve));
            own.solved.unite(&theirs.solved);
            own.note_best(theirs.best_millis);
        }
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut Count> {
        self.all.iter_mut().map(|it| &mut it.solved)
    }

    fn adopt<'a>(&mut self, games: impl Iterator<Item = &'a SavedGame>) {
        for times in &mut self.all {
            for (place, solve) in (0..).zip(&mut times.recent) {
                solve.at = place;
                times.solved.adopt(solve.seed);
            }
        }
        for Recipe { size, grade, seed } in
            games.filter_map(|it| it.session.clues()?.origin().recipe())
        {
            self.entry(grade, size).solved.adopt(seed);
        }
    }
}

//! The player's way through both courses. Every lesson is open, so nobody stays stuck.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tile_rules::course::Stars;

use crate::{Count, Counter, Course, Lesson, Practice, SavedGame, SavedGames, Stored};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Courses {
    /// The best of every try.
    stars: BTreeMap<Lesson, Stars>,
    /// To their end, won or lost. A game has no stars.
    played: BTreeSet<Practice>,
    /// The levels of version 1, until they have been given their stars.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<u16>,
}

impl Stored for Courses {
    const FILE: &'static str = "journey.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

impl Courses {
    pub fn stars(&self, lesson: Lesson) -> Option<Stars> {
        self.stars.get(&lesson).copied()
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        match lesson {
            Lesson::Game(practice) => self.played.contains(&practice),
            _ => self.stars.contains_key(&lesson),
        }
    }

    /// How many levels and problems are solved.
    pub fn solved(&self) -> usize {
        self.stars.len()
    }

    /// The next lesson that is not done. After the last come those that were skipped.
    pub fn next_after(&self, lesson: Lesson) -> Option<Lesson> {
        let all = lesson.course().lessons();
        let later = all.clone().skip_while(|&it| it != lesson).skip(1);
        later.chain(all.take_while(|&it| it != lesson)).find(|&it| !self.is_done(it))
    }

    /// The lesson to go on with: the one last played, or else the next.
    pub fn next(&self, course: Course, saved: &SavedGames) -> Option<Lesson> {
        let mut played = saved.summaries().filter_map(|it| it.detail.lesson());
        let furthest = || course.lessons().filter(|&it| self.is_done(it)).last();
        let from = played.find(|it| it.course() == course).or_else(furthest);
        let from = from.or(course.lessons().next())?;
        Some(from).filter(|&it| !self.is_done(it)).or_else(|| self.next_after(from))
    }

    fn note(&mut self, lesson: Lesson, stars: Stars) {
        let best = self.stars.entry(lesson).or_insert(stars);
        *best = stars.max(*best);
    }
}

impl Counter for Courses {
    fn count(&mut self, SavedGame { session, .. }: &SavedGame) {
        match (session.lesson(), session.stars()) {
            (Some(Lesson::Game(practice)), _) => _ = self.played.insert(practice),
            (Some(lesson), Some(stars)) => self.note(lesson, stars),
            _ => {}
        }
    }

    fn unite(&mut self, other: &Self) {
        other.stars.iter().for_each(|(&lesson, &stars)| self.note(lesson, stars));
        self.played.extend(&other.played);
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut Count> {
        std::iter::empty()
    }

    fn needs_migrating(&mut self) -> bool {
        !self.solved.is_empty()
    }

    fn adopt<'a>(&mut self, games: impl Iterator<Item = &'a SavedGame>) {
        for level in std::mem::take(&mut self.solved) {
            self.note(Lesson::Level(level), Stars::One);
        }
        games.for_each(|game| self.count(game));
    }
}

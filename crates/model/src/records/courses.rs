//! The player's way through both courses. Every lesson is open, so nobody stays stuck.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tile_rules::course::Stars;

use crate::{Count, Counter, Course, Lesson, Practice, SavedGame, SavedGames, Stored};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Courses {
    /// Both hold the best of every try, by number.
    levels: BTreeMap<u16, Stars>,
    problems: BTreeMap<u16, Stars>,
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
        match lesson {
            Lesson::Level(number) => self.levels.get(&number).copied(),
            Lesson::Problem(number) => self.problems.get(&number).copied(),
            Lesson::Game(_) => None,
        }
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        match lesson {
            Lesson::Game(practice) => self.played.contains(&practice),
            _ => self.stars(lesson).is_some(),
        }
    }

    /// How many levels and problems are solved.
    pub fn solved(&self) -> usize {
        self.levels.len() + self.problems.len()
    }

    /// The next lesson that is not done. After the last come those that were skipped.
    pub fn next_after(&self, lesson: Lesson) -> Option<Lesson> {
        let all = lesson.course().lessons();
        let later = all.clone().skip_while(|&it| it != lesson).skip(1);
        later.chain(all.take_while(|&it| it != lesson)).find(|&it| !self.is_done(it))
    }

    /// The chapter that comes next, if this lesson was the last that its own had left.
    pub fn chapter_after(&self, lesson: Lesson) -> Option<usize> {
        let (own, next) = (lesson.place()?.chapter, self.next_after(lesson)?.place()?.chapter);
        lesson.course().chapters()[own].lessons.iter().all(|&it| self.is_done(it)).then_some(next)
    }

    /// The lesson to go on with: the one last played, or else the next.
    pub fn next(&self, course: Course, saved: &SavedGames) -> Option<Lesson> {
        let mut played = saved.summaries().filter_map(|it| it.detail.lesson());
        let furthest = || course.lessons().filter(|&it| self.is_done(it)).last();
        let from = played.find(|it| it.course() == course).or_else(furthest);
        let from = from.or(course.lessons().next())?;
        Some(from).filter(|&it| !self.is_done(it)).or_else(|| self.next_after(from))
    }
}

fn note(best: &mut BTreeMap<u16, Stars>, number: u16, stars: Stars) {
    let best = best.entry(number).or_insert(stars);
    *best = stars.max(*best);
}

impl Counter for Courses {
    fn count(&mut self, SavedGame { session, .. }: &SavedGame) {
        match (session.lesson(), session.stars()) {
            (Some(Lesson::Game(practice)), _) => _ = self.played.insert(practice),
            (Some(Lesson::Level(number)), Some(stars)) => note(&mut self.levels, number, stars),
            (Some(Lesson::Problem(number)), Some(stars)) => note(&mut self.problems, number, stars),
            _ => {}
        }
    }

    fn unite(&mut self, other: &Self) {
        for (own, theirs) in
            [(&mut self.levels, &other.levels), (&mut self.problems, &other.problems)]
        {
            theirs.iter().for_each(|(&number, &stars)| note(own, number, stars));
        }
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
            note(&mut self.levels, level, Stars::One);
        }
        games.for_each(|game| self.count(game));
    }
}

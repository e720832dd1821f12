//! Which dates' puzzles have been opened and solved, and the streak that they make.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tile_model::{Mode, Stored};

use crate::base::prelude::*;

/// Every date whose puzzle has been opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Days(BTreeMap<u32, Day>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Day {
    /// It was begun by its date, or solved on the day after, so it counts for the streak.
    pub in_time: bool,
    pub solved: bool,
}

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct DealDays(Days);

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ClueDays(Days);

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ProblemDays(Days);

impl Stored for DealDays {
    const FILE: &'static str = "days.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Stored for ClueDays {
    const FILE: &'static str = "clue-days.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Stored for ProblemDays {
    const FILE: &'static str = "problem-days.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Day {
    /// What is noted of a date that is opened today. A look ahead, from a link, is no try.
    pub fn first_look(date: u32, Today(today): Today) -> Option<Self> {
        (date <= today.saturating_add(1)).then_some(Self { in_time: date >= today, solved: false })
    }

    /// What is noted of a date that is solved today. On the day after, that mends it.
    pub fn solution(date: u32, Today(today): Today) -> Self {
        Self { in_time: today.checked_sub(1) == Some(date), solved: true }
    }
}

impl Days {
    pub fn get(&self, date: u32) -> Option<Day> {
        self.0.get(&date).copied()
    }

    /// What is true of a date stays true.
    pub fn note(&mut self, date: u32, more: Day) {
        let day = self.0.entry(date).or_default();
        *day = Day { in_time: day.in_time || more.in_time, solved: day.solved || more.solved };
    }

    pub fn unite(&mut self, other: &Self) {
        other.0.iter().for_each(|(&date, &day)| self.note(date, day));
    }
}

/// The modes that have a puzzle for each date.
pub(crate) const DAILY: [Mode; 3] = [Mode::Puzzle, Mode::Clues, Mode::Problem];

#[derive(SystemParam)]
pub(crate) struct Calendar<'w> {
    deals: Res<'w, DealDays>,
    clues: Res<'w, ClueDays>,
    problems: Res<'w, ProblemDays>,
    today: Res<'w, Today>,
}

impl Calendar<'_> {
    pub fn today(&self) -> u32 {
        self.today.0
    }

    pub fn get(&self, mode: Mode, date: u32) -> Option<Day> {
        match mode {
            Mode::Puzzle => self.deals.get(date),
            Mode::Clues => self.clues.get(date),
            Mode::Problem => self.problems.get(date),
            Mode::Stones => None,
        }
    }

    pub fn has_solved(&self, mode: Mode, date: u32) -> bool {
        self.get(mode, date).is_some_and(|it| it.solved)
    }

    /// Any of a day's puzzles keeps the streak. It lives until a whole day has gone by without one.
    pub fn streak(&self) -> u32 {
        let today = self.today();
        let from_today = (today..=today.saturating_add(1)).take_while(|&date| self.counts(date));
        self.run_before(today) + from_today.count() as u32
    }

    /// Yesterday, if missing it broke a streak.
    pub fn day_to_mend(&self) -> Option<u32> {
        self.today().checked_sub(1).filter(|&it| !self.counts(it) && self.run_before(it) > 0)
    }

    fn run_before(&self, date: u32) -> u32 {
        (0..date).rev().take_while(|&date| self.counts(date)).count() as u32
    }

    pub fn problems_solved(&self) -> usize {
        self.problems.0.0.values().filter(|it| it.solved).count()
    }

    pub fn longest_streak(&self) -> u32 {
        let all: [&Days; 3] = [&self.deals, &self.clues, &self.problems];
        let opened: BTreeSet<_> = all.into_iter().flat_map(|it| it.0.keys()).copied().collect();
        let dates: Vec<_> = opened.into_iter().filter(|&date| self.counts(date)).collect();
        dates.chunk_by(|a, b| b - a == 1).map(<[_]>::len).max().unwrap_or(0) as u32
    }

    pub fn counts(&self, date: u32) -> bool {
        DAILY.into_iter().filter_map(|it| self.get(it, date)).any(|it| it.in_time && it.solved)
    }
}

//! The new names of today, in memory only.

use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tile_rules::Design;

use super::Address;
use crate::players::PlayerId;

/// The names that each address has brought today. A design's boards are counted together, because
/// there is one for every date, and this must have a bound.
#[derive(Default)]
pub struct Newcomers(Mutex<Day>);

#[derive(Default)]
struct Day {
    date: u32,
    names: HashMap<(Address, Design), HashSet<PlayerId>>,
}

impl Newcomers {
    pub fn forget_other_days(&self, today: u32) {
        drop(self.on(today));
    }

    /// Counts the player among the address's names of that date, if it has room for one more.
    pub fn admit(&self, date: u32, from: (Address, Design), player: PlayerId, most: usize) -> bool {
        let mut day = self.on(date);
        let names = day.names.entry(from).or_default();
        if names.len() < most {
            names.insert(player);
        }
        names.contains(&player)
    }

    fn on(&self, date: u32) -> MutexGuard<'_, Day> {
        let mut day = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if day.date != date {
            *day = Day { date, ..Day::default() };
        }
        day
    }
}

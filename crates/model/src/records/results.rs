//! Wins and losses at stones, by opponent.

use std::collections::BTreeMap;

use crate::{Count, Counter, GameId, Opponent, SavedGame, Stored};
use serde::{Deserialize, Serialize};
use tile_rules::{Colour, Level};

/// Of people met online, the one met longest ago gives way.
const MAX_PEOPLE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The one played last comes last.
    pub records: Vec<Record>,
    /// A kill may undo the end of a game, and not this.
    last_counted: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Against {
    Computer(Level),
    /// Its wins are Black's, and its losses White's wins.
    Friend,
    Person(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub against: Against,
    pub wins: Count,
    pub losses: Count,
    pub draws: Count,
    /// When the latest game ended, in milliseconds from 1970.
    #[serde(default)]
    latest: u64,
}

impl Stored for Results {
    const FILE: &'static str = "results.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

impl Results {
    /// Wins, losses and draws. Those against a level of an earlier release go to the nearest opponent.
    pub fn totals(&self) -> BTreeMap<Against, [u32; 3]> {
        let mut totals = BTreeMap::<_, [u32; 3]>::new();
        for Record { against, wins, losses, draws, .. } in &self.records {
            let against = match against {
                Against::Computer(level) => Against::Computer(level.opponent()),
                other => other.clone(),
            };
            for (total, count) in
                totals.entry(against).or_default().iter_mut().zip([wins, losses, draws])
            {
                *total = total.saturating_add(count.total());
            }
        }
        totals
    }

    pub fn has_beaten(&self, opponent: Level) -> bool {
        let is_it =
            |it: &Against| matches!(it, Against::Computer(level) if level.opponent() == opponent);
        self.records.iter().any(|it| is_it(&it.against) && it.wins.total() > 0)
    }

    fn record(&mut self, against: Against, time: u64) -> &mut Record {
        let place = self.records.iter().position(|it| it.against == against).unwrap_or_else(|| {
            let [wins, losses, draws] = Default::default();
            self.records.push(Record { against, wins, losses, draws, latest: time });
            self.records.len() - 1
        });
        let record = &mut self.records[place];
        record.latest = record.latest.max(time);
        record
    }

    /// The count that a finished game belongs to, if any.
    fn count_of(&mut self, game: &SavedGame) -> Option<&mut Count> {
        let session = game.session.stones().filter(|it| !it.is_borrowed())?;
        let winner = session.winner()?;
        let against = match session.opponent() {
            Opponent::Friend => Against::Friend,
            &Opponent::Computer { level, .. } => Against::Computer(level),
            Opponent::Remote(seat) => Against::Person(seat.opponent.clone().unwrap_or_default()),
        };
        let record = self.record(against, game.time());
        Some(match winner {
            None => &mut record.draws,
            Some(colour) if colour == session.own_colour().unwrap_or(Colour::Black) => {
                &mut record.wins
            }
            Some(_) => &mut record.losses,
        })
    }

    fn keep_latest(&mut self) {
        self.records.sort_by(|a, b| (a.latest, &a.against).cmp(&(b.latest, &b.against)));
        let is_person = |it: &Record| matches!(it.against, Against::Person(_));
        let mut surplus = MAX_PEOPLE..self.records.iter().filter(|it| is_person(it)).count();
        self.records.retain(|it| !is_person(it) || surplus.next().is_none());
    }
}

impl Counter for Results {
    fn count(&mut self, game: &SavedGame) {
        if self.last_counted != Some(game.id)
            && let Some(count) = self.count_of(game)
        {
            count.add(game.result_key());
            self.last_counted = Some(game.id);
            self.keep_latest();
        }
    }

    fn unite(&mut self, other: &Self) {
        // Only a file that the game didn't write has more.
        for theirs in other.records.iter().rev().take(2 * MAX_PEOPLE) {
            let own = self.record(theirs.against.clone(), theirs.latest);
            own.wins.unite(&theirs.wins);
            own.losses.unite(&theirs.losses);
            own.draws.unite(&theirs.draws);
        }
        self.keep_latest();
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut Count> {
        self.records.iter_mut().flat_map(|it| [&mut it.wins, &mut it.losses, &mut it.draws])
    }

    fn adopt<'a>(&mut self, games: impl Iterator<Item = &'a SavedGame>) {
        // Version 1 has their order, and no times.
        (0..).zip(&mut self.records).for_each(|(place, it)| it.latest = place);
        self.keep_latest();
        for game in games {
            if let Some(count) = self.count_of(game) {
                count.adopt(game.result_key());
                self.keep_latest();
            }
        }
    }
}

#[test]
fn results_against_an_old_level_count_with_the_nearest_opponent() {
    let (mut results, nearest) = (Results::default(), Level::Easy.opponent());
    results.record(Against::Computer(Level::Easy), 1).wins.add(1);
    results.record(Against::Computer(nearest), 2).losses.add(2);
    assert_eq!(Vec::from_iter(results.totals()), [(Against::Computer(nearest), [1, 1, 0])]);
    assert!(results.has_beaten(nearest) && !results.has_beaten(Level::Eighth));
}

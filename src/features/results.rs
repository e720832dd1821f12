//! Wins and losses at stones, by opponent.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{GameId, Opponent, Stored};
use tile_rules::{Colour, Level};

use crate::{
    base::{schedule::GameSystems, storage},
    game::GameEvent,
};

/// Of people met online, the one met longest ago gives way.
const MAX_PEOPLE: usize = 100;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Results>(app);
    app.add_systems(Update, count.in_set(GameSystems::Scores));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    /// The one played last comes last.
    pub records: Vec<Record>,
    /// A kill may undo the end of a game, and not this.
    last_counted: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Against {
    Computer(Level),
    /// Its wins are Black's, and its losses White's wins.
    Friend,
    Person(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub against: Against,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Stored for Results {
    const FILE: &'static str = "results.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Results {
    /// Two records may share games, so the larger counts stand.
    pub fn unite(&mut self, other: &Self) {
        for theirs in &other.records {
            let own = self.record(theirs.against.clone());
            own.wins = own.wins.max(theirs.wins);
            own.losses = own.losses.max(theirs.losses);
            own.draws = own.draws.max(theirs.draws);
        }
    }

    fn record(&mut self, against: Against) -> &mut Record {
        let known = self
            .records
            .iter()
            .position(|it| it.against == against)
            .map(|it| self.records.remove(it));
        let is_person = |it: &Record| matches!(it.against, Against::Person(_));
        if let Some(oldest) = self.records.iter().position(is_person)
            && self.records.iter().filter(|it| is_person(it)).count() >= MAX_PEOPLE
        {
            self.records.remove(oldest);
        }
        self.records.push_mut(known.unwrap_or(Record { against, wins: 0, losses: 0, draws: 0 }))
    }
}

fn count(mut events: MessageReader<GameEvent>, mut results: ResMut<Results>) {
    for event in events.read() {
        let GameEvent::Decided(id, session) = event else { continue };
        let Some(winner) = session.winner().filter(|_| !session.is_borrowed()) else { continue };
        if results.last_counted.replace(*id) == Some(*id) {
            continue;
        }
        let record = results.record(match session.opponent() {
            Opponent::Friend => Against::Friend,
            &Opponent::Computer { level, .. } => Against::Computer(level),
            Opponent::Remote(seat) => Against::Person(seat.opponent.clone().unwrap_or_default()),
        });
        let count = match winner {
            None => &mut record.draws,
            Some(colour) if colour == session.own_colour().unwrap_or(Colour::Black) => {
                &mut record.wins
            }
            Some(_) => &mut record.losses,
        };
        *count = count.saturating_add(1);
    }
}

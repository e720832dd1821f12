//! How long the player takes over clue puzzles, by grade and size.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{Session, Stored};
use tile_rules::{
    Size,
    clues::{Grade, Recipe},
};

use crate::{
    base::{calendar::Today, schedule::GameSystems, storage},
    game::GameEvent,
};

const MAX_RECENT: usize = 20;
/// So many of the latest times make the average.
const AVERAGED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<ClueTimes>(app);
    app.add_systems(Update, count.in_set(GameSystems::Scores));
}

/// The easiest and smallest first.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ClueTimes(pub Vec<Times>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Times {
    pub grade: Grade,
    pub size: Size,
    pub solved: u32,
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
}

impl Stored for ClueTimes {
    const FILE: &'static str = "clue-times.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl ClueTimes {
    pub fn of(&self, grade: Grade, size: Size) -> Option<&Times> {
        self.0.iter().find(|it| (it.grade, it.size) == (grade, size))
    }

    /// Two counts may share puzzles, so the larger stands.
    pub fn unite(&mut self, other: &Self) {
        for theirs in &other.0 {
            let own = self.entry(theirs.grade, theirs.size);
            theirs.recent.iter().for_each(|&solve| _ = own.note(solve));
            own.solved = own.solved.max(theirs.solved).max(own.recent.len() as u32);
            own.best_millis = own.best_millis.into_iter().chain(theirs.best_millis).min();
        }
    }

    fn entry(&mut self, grade: Grade, size: Size) -> &mut Times {
        let order = |grade: Grade, size: Size| (grade as u8, size.tiles(), size.columns());
        let place = self.0.partition_point(|it| order(it.grade, it.size) < order(grade, size));
        if self.0.get(place).is_none_or(|it| (it.grade, it.size) != (grade, size)) {
            self.0.insert(
                place,
                Times { grade, size, solved: 0, best_millis: None, recent: Vec::new() },
            );
        }
        &mut self.0[place]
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

    /// Says whether the puzzle was new. A kill may undo its last move, and it is then solved twice.
    fn note(&mut self, solve: Solve) -> bool {
        let is_new = self.recent.iter().all(|it| it.seed != solve.seed);
        if is_new {
            let place = self.recent.partition_point(|it| it.day <= solve.day);
            self.recent.insert(place, solve);
            self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT));
            self.best_millis = self.best_millis.into_iter().chain(solve.millis).min();
        }
        is_new
    }
}

fn count(mut events: MessageReader<GameEvent>, mut times: ResMut<ClueTimes>, today: Res<Today>) {
    for event in events.read() {
        if let GameEvent::Solved(Session::Clues(session)) = event
            && let Some(Recipe { size, grade, seed }) = session.origin().recipe()
        {
            let millis =
                (session.is_first_try() && !session.has_had_hint()).then(|| session.millis());
            let times = times.entry(grade, size);
            if times.note(Solve { seed, day: today.0, millis }) {
                times.solved = times.solved.saturating_add(1);
            }
        }
    }
}

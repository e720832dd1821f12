//! The daily deal. Each date has a record of its own, so a wrong clock costs no other day.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{NewGame, Origin, Stored};
use tile_rules::{Design, Shared, Size, daily_seed};

use super::statistics::Statistics;
use crate::{
    base::{calendar::Today, schedule::GameSystems, storage},
    game::{Game, GameEvent, Intent},
};

/// A link to a daily deal is known for one this many days before and after today.
const LINK_REACH: u32 = 3660;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Days>(app);
    let earlier = app.world().resource::<Statistics>().first_release_days();
    let earlier = Days(earlier.map(|(day, solved)| (day, Day { in_time: true, solved })).collect());
    app.world_mut().resource_mut::<Days>().bypass_change_detection().unite(&earlier);
    app.add_message::<OpenDaily>().add_systems(
        Update,
        (open.in_set(GameSystems::Features), mark_solved.in_set(GameSystems::Scores)),
    );
}

/// Returns to that date's game if one is under way, and else deals it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenDaily {
    pub day: u32,
    pub design: Design,
}

/// Every date whose deal has been opened.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Days(BTreeMap<u32, Day>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Day {
    /// It was begun on its date or the day before, so it counts for the streak.
    in_time: bool,
    solved: bool,
}

impl Stored for Days {
    const FILE: &'static str = "days.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Days {
    pub fn has_solved(&self, day: u32) -> bool {
        self.0.get(&day).is_some_and(|it| it.solved)
    }

    /// A streak lives until a whole day has gone by without its deal.
    pub fn streak(&self, Today(today): Today) -> u32 {
        let before = (0..today).rev().take_while(|&day| self.counts(day));
        let from_today = (today..=today.saturating_add(1)).take_while(|&day| self.counts(day));
        (before.count() + from_today.count()) as u32
    }

    pub fn longest_streak(&self) -> u32 {
        let days: Vec<_> = self.0.keys().copied().filter(|&day| self.counts(day)).collect();
        days.chunk_by(|a, b| b - a == 1).map(<[_]>::len).max().unwrap_or(0) as u32
    }

    pub fn unite(&mut self, other: &Self) {
        for (&date, theirs) in &other.0 {
            let day = self.0.entry(date).or_default();
            *day =
                Day { in_time: day.in_time || theirs.in_time, solved: day.solved || theirs.solved };
        }
    }

    fn counts(&self, day: u32) -> bool {
        self.0.get(&day).is_some_and(|it| it.in_time && it.solved)
    }
}

/// The date whose deal this is, if it is one's.
pub(crate) fn date_of_deal(shared: &Shared, Today(today): Today) -> Option<u32> {
    let &Shared::Deal { size: Size::STANDARD, seed } = shared else { return None };
    let mut near = today.saturating_sub(LINK_REACH)..=today.saturating_add(LINK_REACH);
    near.find(|&day| daily_seed(day) == seed)
}

fn open(
    mut requests: MessageReader<OpenDaily>,
    mut intents: MessageWriter<Intent>,
    mut days: ResMut<Days>,
    (game, today): (Res<Game>, Res<Today>),
) {
    let Some(&OpenDaily { day, design }) = requests.read().last() else { return };
    let mut games = game.saved().summaries();
    let latest = games.find(|it| it.origin() == Some(Origin::Daily(day)));
    let (is_new, is_early) = (!days.0.contains_key(&day), day > today.0.saturating_add(1));
    let in_time = !is_early && day >= today.0;
    if is_new && !is_early {
        days.0.insert(day, Day { in_time, solved: false });
    }
    let first_try = is_new && in_time;
    intents.write(match latest {
        // A look at it ahead of its date, from a link, is no try.
        Some(game) if !game.is_finished() && (!first_try || game.counts()) => {
            Intent::Resume(game.id)
        }
        _ => Intent::Start(NewGame::Daily { day, first_try }, design),
    });
}

fn mark_solved(mut events: MessageReader<GameEvent>, mut days: ResMut<Days>) {
    for event in events.read() {
        if let GameEvent::Solved(session) = event
            && let Origin::Daily(date) = session.origin()
            && (session.is_ranked() || days.0.contains_key(&date))
        {
            let day = days.0.entry(date).or_default();
            *day = Day { in_time: day.in_time || session.is_ranked(), solved: true };
        }
    }
}

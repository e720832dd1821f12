//! Personal bests by design and size, and the streak of daily deals.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{NewGame, Origin, PuzzleSession, Session, Stored};
use tile_rules::{Board, Design, Size};

use crate::{
    base::{calendar::Today, schedule::GameSystems, storage},
    game::{Game, GameEvent, Intent},
};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Statistics>(app);
    app.add_systems(Update, count.in_set(GameSystems::Scores));
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Statistics {
    pub tallies: Vec<Tally>,
    /// The latest day whose deal was seen. Only the first try at a day is ranked.
    daily_dealt: Option<u32>,
    daily_solved: Option<u32>,
    streak: u32,
    pub longest_streak: u32,
    /// The solution and par of the last puzzle counted. A kill may undo its last move, not this.
    #[serde(default)]
    last_counted: Option<(Board, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub design: Design,
    pub size: Size,
    pub solved: u32,
    /// Only fresh deals, solved without hints, set these two.
    pub best_score: Option<u32>,
    pub best_millis: Option<u64>,
}

impl Stored for Statistics {
    const FILE: &'static str = "statistics.ron";
    const VERSION: u32 = 1;
}

impl Statistics {
    /// A streak lives until a whole day has gone by without its deal.
    pub fn streak(&self, Today(today): Today) -> u32 {
        if self.daily_solved.is_some_and(|day| today.saturating_sub(day) <= 1) {
            self.streak
        } else {
            0
        }
    }

    pub fn has_solved(&self, Today(today): Today) -> bool {
        self.daily_solved == Some(today)
    }

    pub fn is_best(&self, session: &PuzzleSession) -> bool {
        let best =
            self.tallies.iter().find(|tally| tally.is_for(session)).and_then(|it| it.best_score);
        session.counts_for_personal_best() && best.is_some() && best == session.score()
    }

    /// Goes to today's deal: back to it if it is under way, so that the first try isn't spent.
    pub fn play_daily(&self, game: &Game, Today(day): Today) -> Intent {
        let is_under_way = |session: &Session| {
            session.puzzle().is_some_and(|it| it.origin() == Origin::Daily(day) && !it.is_solved())
        };
        if is_under_way(game.session()) {
            Intent::Settle
        } else if game.kept().is_some_and(is_under_way) {
            Intent::Resume
        } else {
            let first_try = self.daily_dealt.is_none_or(|dealt| dealt < day);
            Intent::Start(NewGame::Daily { day, first_try }, game.session().design())
        }
    }

    fn add(&mut self, session: &PuzzleSession) {
        let puzzle = (session.puzzle().board().clone(), session.puzzle().par());
        let is_repeat = self.last_counted.replace(puzzle.clone()) == Some(puzzle);
        if is_repeat && session.counts_for_personal_best() {
            return;
        }
        if !self.tallies.iter().any(|tally| tally.is_for(session)) {
            let (design, size) = (session.design(), session.size());
            self.tallies.push(Tally {
                design,
                size,
                solved: 0,
                best_score: None,
                best_millis: None,
            });
            self.tallies.sort_by_key(|it| (it.design, it.size.tiles(), it.size.columns()));
        }
        for tally in self.tallies.iter_mut().filter(|tally| tally.is_for(session)) {
            tally.solved = tally.solved.saturating_add(1);
            if session.counts_for_personal_best() {
                tally.best_score = tally.best_score.max(session.score());
                tally.best_millis = tally.best_millis.into_iter().chain([session.millis()]).min();
            }
        }
        if let Origin::Daily(day) = session.origin()
            && self.daily_solved < Some(day)
        {
            self.streak = self.streak(Today(day)).saturating_add(1);
            self.longest_streak = self.longest_streak.max(self.streak);
            self.daily_solved = Some(day);
        }
    }
}

impl Tally {
    fn is_for(&self, session: &PuzzleSession) -> bool {
        (self.design, self.size) == (session.design(), session.size())
    }
}

fn count(mut events: MessageReader<GameEvent>, mut statistics: ResMut<Statistics>) {
    for event in events.read() {
        match event {
            GameEvent::Solved(session) => statistics.add(session),
            GameEvent::DailyDealt(day) => {
                statistics.daily_dealt = statistics.daily_dealt.max(Some(*day))
            }
            _ => {}
        }
    }
}

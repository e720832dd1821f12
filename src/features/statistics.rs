//! Personal bests by design and size.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{Origin, PuzzleSession, Session, Stored};
use tile_rules::{Board, Design, Size};

use crate::{
    base::{schedule::GameSystems, storage},
    game::GameEvent,
};

/// A hundred years, so that a damaged number fills no memory.
const LONGEST_OLD_STREAK: u32 = 36_525;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<Statistics>(app);
    app.add_systems(Update, count.in_set(GameSystems::Scores));
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Statistics {
    pub tallies: Vec<Tally>,
    /// Only the first release wrote these four. The daily deal takes them over.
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
    /// The dates that the first release knew of, each with whether its deal was solved.
    pub(super) fn first_release_days(&self) -> impl Iterator<Item = (u32, bool)> {
        let up_to_last = self.daily_solved.into_iter().flat_map(|last| (0..=last).rev());
        let streak = up_to_last.take(self.streak.min(LONGEST_OLD_STREAK) as usize);
        self.daily_dealt.map(|day| (day, false)).into_iter().chain(streak.map(|day| (day, true)))
    }

    pub fn best_score(&self, session: &PuzzleSession) -> Option<u32> {
        self.tallies.iter().find(|tally| tally.is_for(session))?.best_score
    }

    pub fn is_best(&self, session: &PuzzleSession) -> bool {
        let best = self.best_score(session);
        session.counts_for_personal_best() && best.is_some() && best == session.score()
    }

    /// Two counts of solved puzzles may share games, so the larger stands.
    pub fn unite(&mut self, other: &Self) {
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        for theirs in &other.tallies {
            let own = self.tally(theirs.design, theirs.size);
            own.solved = own.solved.max(theirs.solved);
            own.note_best(theirs.best_score, theirs.best_millis);
        }
    }

    fn tally(&mut self, design: Design, size: Size) -> &mut Tally {
        let order = |design, size: Size| (design, size.tiles(), size.columns());
        let known = self.tallies.iter().position(|it| (it.design, it.size) == (design, size));
        let place = known.unwrap_or_else(|| {
            let place =
                self.tallies.partition_point(|it| order(it.design, it.size) < order(design, size));
            self.tallies.insert(
                place,
                Tally { design, size, solved: 0, best_score: None, best_millis: None },
            );
            place
        });
        &mut self.tallies[place]
    }

    fn add(&mut self, session: &PuzzleSession) {
        let puzzle = (session.puzzle().board().clone(), session.puzzle().par());
        let is_repeat = self.last_counted.replace(puzzle.clone()) == Some(puzzle);
        if is_repeat && session.counts_for_personal_best() {
            return;
        }
        let tally = self.tally(session.design(), session.size());
        tally.solved = tally.solved.saturating_add(1);
        if session.counts_for_personal_best() {
            tally.note_best(session.score(), Some(session.millis()));
        }
    }
}

impl Tally {
    fn is_for(&self, session: &PuzzleSession) -> bool {
        (self.design, self.size) == (session.design(), session.size())
    }

    fn note_best(&mut self, score: Option<u32>, millis: Option<u64>) {
        self.best_score = self.best_score.max(score);
        self.best_millis = self.best_millis.into_iter().chain(millis).min();
    }
}

fn count(mut events: MessageReader<GameEvent>, mut statistics: ResMut<Statistics>) {
    for event in events.read() {
        // The journey counts its own levels.
        if let GameEvent::Solved(Session::Puzzle(session)) = event
            && !matches!(session.origin(), Origin::Level(_))
        {
            statistics.add(session);
        }
    }
}

//! Personal bests by design and size.

use serde::{Deserialize, Serialize};
use tile_rules::{Board, Design, Size};

use crate::{Count, Counter, Origin, Play, PuzzleSession, SavedGame, Stored};

/// A hundred years, so that a damaged number fills no memory.
const LONGEST_OLD_STREAK: u32 = 36_525;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Statistics {
    pub tallies: Vec<Tally>,
    /// These four are no longer added to. The daily deal takes them over.
    daily_dealt: Option<u32>,
    daily_solved: Option<u32>,
    streak: u32,
    pub longest_streak: u32,
    /// The solution and par of the last puzzle counted. A kill may undo its last move, not this.
    #[serde(default)]
    last_counted: Option<(Board, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tally {
    pub design: Design,
    pub size: Size,
    pub solved: Count,
    /// Only fresh deals, solved without hints, set these two.
    pub best_score: Option<u32>,
    pub best_millis: Option<u64>,
}

impl Stored for Statistics {
    const FILE: &'static str = "statistics.ron";
    const VERSION: u32 = 2;
}

impl Statistics {
    /// The dates that those four fields tell of, each with whether its deal was solved.
    pub fn old_streak_days(&self) -> impl Iterator<Item = (u32, bool)> {
        let up_to_last = self.daily_solved.into_iter().flat_map(|last| (0..=last).rev());
        let streak = up_to_last.take(self.streak.min(LONGEST_OLD_STREAK) as usize);
        self.daily_dealt.map(|day| (day, false)).into_iter().chain(streak.map(|day| (day, true)))
    }

    pub fn best_score(&self, session: &PuzzleSession) -> Option<u32> {
        self.tallies.iter().find(|tally| tally.is_for(session))?.best_score
    }

    pub fn is_best(&self, session: &PuzzleSession) -> bool {
        let best = self.best_score(session);
        session.counts() && best.is_some() && best == session.score()
    }

    fn tally(&mut self, design: Design, size: Size) -> &mut Tally {
        let order = |design, size: Size| (design, size.tiles(), size.columns());
        let known = self.tallies.iter().position(|it| (it.design, it.size) == (design, size));
        let place = known.unwrap_or_else(|| {
            let place =
                self.tallies.partition_point(|it| order(it.design, it.size) < order(design, size));
            self.tallies.insert(
                place,
                Tally {
                    design,
                    size,
                    solved: Default::default(),
                    best_score: None,
                    best_millis: None,
                },
            );
            place
        });
        &mut self.tallies[place]
    }
}

/// The journey counts its own levels.
fn counted(game: &SavedGame) -> Option<&PuzzleSession> {
    game.session.puzzle().filter(|it| !matches!(it.origin(), Origin::Level(_)))
}

impl Counter for Statistics {
    fn count(&mut self, game: &SavedGame) {
        let Some(session) = counted(game) else { return };
        let puzzle = (session.puzzle().board().clone(), session.puzzle().par());
        let is_repeat = self.last_counted.replace(puzzle.clone()) == Some(puzzle);
        if is_repeat && session.counts() {
            return;
        }
        let tally = self.tally(session.design(), session.size());
        tally.solved.add(game.result_key());
        if session.counts() {
            tally.note_best(session.score(), Some(session.millis()));
        }
    }

    fn unite(&mut self, other: &Self) {
        self.longest_streak = self.longest_streak.max(other.longest_streak);
        for theirs in &other.tallies {
            let own = self.tally(theirs.design, theirs.size);
            own.solved.unite(&theirs.solved);
            own.note_best(theirs.best_score, theirs.best_millis);
        }
    }

    fn counts(&mut self) -> impl Iterator<Item = &mut Count> {
        self.tallies.iter_mut().map(|it| &mut it.solved)
    }

    fn adopt<'a>(&mut self, games: impl Iterator<Item = &'a SavedGame>) {
        for (game, session) in games.filter_map(|it| Some((it, counted(it)?))) {
            self.tally(session.design(), session.size()).solved.adopt(game.result_key());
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

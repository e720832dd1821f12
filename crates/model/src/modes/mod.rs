//! The modes, a module each, and every enum that has a variant for one.

mod clues;
mod problem;
mod puzzle;
mod stones;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};
use tile_rules::{Level, Square};

use crate::{Lesson, MatchPlace, Play};
pub use clues::{Advice, Aid, ClueHint, ClueOrigin, ClueSession, ClueStart};
pub use problem::{ProblemOrigin, ProblemSession};
pub use puzzle::{Origin, PuzzleSession};
pub use stones::{
    ListedMatch, MatchRequest, MatchUpdate, Opponent, Seat, ShownArrangement, StonesEdit,
    StonesSession, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Puzzle,
    Clues,
    Stones,
    Problem,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Puzzle, Self::Clues, Self::Stones, Self::Problem];
}

/// One game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Session {
    Puzzle(Box<PuzzleSession>),
    Stones(Box<StonesSession>),
    Clues(Box<ClueSession>),
    Problem(Box<ProblemSession>),
}

impl Deref for Session {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(session) => &**session,
            Self::Stones(session) => &**session,
            Self::Clues(session) => &**session,
            Self::Problem(session) => &**session,
        }
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Puzzle(session) => &mut **session,
            Self::Stones(session) => &mut **session,
            Self::Clues(session) => &mut **session,
            Self::Problem(session) => &mut **session,
        }
    }
}

/// Each mode's, in the order in which it passes through them.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Phase {
    #[default]
    Match,
    Align,
    /// A clue puzzle's.
    Deduce,
    /// Either puzzle's, and a stone problem's.
    Solved,
    Place,
    Arrange,
    Over,
}

impl Phase {
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Over)
    }

    /// As the report has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Align | Self::Deduce => "align",
            Self::Solved => "solved",
            Self::Place => "place",
            Self::Arrange => "arrange",
            Self::Over => "over",
        }
    }
}

/// A change to a game, other than a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Undo,
    Redo,
    Hint,
    Clues(Aid),
    Stones(StonesEdit),
    /// Black's stone, in a problem.
    Place(Square),
}

/// What a [`Summary`](crate::Summary) says of a game's own mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    Puzzle {
        origin: Origin,
        counts: bool,
        score: Option<u32>,
    },
    Stones {
        computer: Option<Level>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        verdict: Option<Verdict>,
    },
    Match {
        place: MatchPlace,
        opponent: Option<String>,
        has_unsent: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        verdict: Option<Verdict>,
    },
    /// With the time that it took, once it is solved.
    Clues {
        origin: ClueOrigin,
        millis: Option<u64>,
    },
    Problem {
        origin: ProblemOrigin,
    },
}

impl Detail {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Puzzle { .. } => Mode::Puzzle,
            Self::Clues { .. } => Mode::Clues,
            Self::Stones { .. } | Self::Match { .. } => Mode::Stones,
            Self::Problem { .. } => Mode::Problem,
        }
    }

    /// A course's games look like any others here: [`Session::lesson`] knows them.
    pub fn lesson(&self) -> Option<Lesson> {
        match *self {
            Self::Puzzle { origin: Origin::Level(number), .. }
            | Self::Clues { origin: ClueOrigin::Level(number), .. } => Some(Lesson::Level(number)),
            Self::Problem { origin: ProblemOrigin::Course(number) } => {
                Some(Lesson::Problem(number))
            }
            _ => None,
        }
    }

    /// The date whose puzzle it is, if it is one's.
    pub fn date(&self) -> Option<u32> {
        self.sort_and_date().1
    }

    /// With the date whose puzzle it is, if it is one's.
    pub(crate) fn sort_and_date(&self) -> (Sort, Option<u32>) {
        match *self {
            Self::Puzzle { origin: Origin::Daily(day), .. } => (Sort::Puzzle, Some(day)),
            Self::Puzzle { .. } => (Sort::Puzzle, None),
            Self::Clues { origin: ClueOrigin::Daily(day), .. } => (Sort::Clues, Some(day)),
            Self::Clues { .. } => (Sort::Clues, None),
            Self::Stones { .. } => (Sort::Stones, None),
            Self::Match { .. } => (Sort::Match, None),
            Self::Problem { origin: ProblemOrigin::Daily(day) } => (Sort::Problem, Some(day)),
            Self::Problem { .. } => (Sort::Problem, None),
        }
    }
}

/// All that the index of older games keeps of a [`Detail`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Puzzle,
    Clues,
    Stones,
    Match,
    Problem,
}

impl Sort {
    pub(crate) const ALL: [Self; 5] =
        [Self::Puzzle, Self::Clues, Self::Stones, Self::Match, Self::Problem];

    /// In the file and in the report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Clues => "clues",
            Self::Stones => "stones",
            Self::Match => "match",
            Self::Problem => "problem",
        }
    }
}

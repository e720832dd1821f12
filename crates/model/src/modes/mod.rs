//! The modes, a module each, and every enum that has a variant for one.

mod clues;
mod puzzle;
mod stones;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};
use tile_rules::Level;

use crate::{MatchPlace, Play};
pub use clues::{Advice, Aid, ClueHint, ClueOrigin, ClueSession, ClueStart};
pub use puzzle::{Origin, PuzzleSession};
pub use stones::{
    ListedMatch, MatchRequest, MatchUpdate, Opponent, Seat, ShownArrangement, StonesEdit,
    StonesSession,
};

/// The menu offers the latest game of each, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Puzzle,
    Clues,
    Stones,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Clues, Self::Stones];
}

/// One game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Session {
    Puzzle(Box<PuzzleSession>),
    Stones(Box<StonesSession>),
    Clues(Box<ClueSession>),
}

impl Deref for Session {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Puzzle(session) => &**session,
            Self::Stones(session) => &**session,
            Self::Clues(session) => &**session,
        }
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Puzzle(session) => &mut **session,
            Self::Stones(session) => &mut **session,
            Self::Clues(session) => &mut **session,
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
    /// Either puzzle's.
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
    },
    Match {
        place: MatchPlace,
        opponent: Option<String>,
        has_unsent: bool,
    },
    /// With the time that it took, once it is solved.
    Clues {
        origin: ClueOrigin,
        millis: Option<u64>,
    },
}

impl Detail {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Puzzle { .. } => Mode::Puzzle,
            Self::Clues { .. } => Mode::Clues,
            Self::Stones { .. } | Self::Match { .. } => Mode::Stones,
        }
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
}

impl Sort {
    pub(crate) const ALL: [Self; 4] = [Self::Puzzle, Self::Clues, Self::Stones, Self::Match];

    /// In the file and in the report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Clues => "clues",
            Self::Stones => "stones",
            Self::Match => "match",
        }
    }
}

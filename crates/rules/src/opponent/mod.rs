//! The computer's play. A level is a budget of work, not of time, so that seeded games repeat on
//! any machine.

mod arranger;
mod endgame;
mod lifts;
mod node;
mod playout;
mod position;
mod progress;
mod thinker;
mod tree;
mod weights;

use std::fmt;
use std::str::FromStr;

pub use arranger::Arranger;
pub use thinker::Thinker;

use crate::notation::{self, NotationError, serde_as_notation};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal move, and no arranging.
    Random,
    /// A glance at the board, and imperfect arranging.
    Easy,
    /// A short search, and perfect arranging.
    Medium,
    /// A long search, perfect play of the last ten tiles if they are fixed, and perfect arranging.
    Hard,
}

impl Level {
    /// Every level, from the weakest.
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a level", |name| notation::read_name(name, &Self::ALL))
    }
}

serde_as_notation!(Level);

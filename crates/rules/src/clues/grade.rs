//! The three grades, in the solver's terms.

use std::fmt;
use std::str::FromStr;

use crate::notation::{self, NotationError, serde_as_notation};

/// The most direct steps inside a short what-if.
const SHORT: usize = 3;
/// The most what-ifs that count as few.
const FEW: usize = 2;

/// How hard a puzzle is for the solver, in the steps of its [hints](super::Clues::steps).
/// Written `easy`, `medium` or `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Direct steps alone.
    Easy,
    /// One or two what-ifs, of at most three steps each.
    Medium,
    /// Three what-ifs or more, and one of them has over three steps.
    Hard,
}

impl Grade {
    /// The grades, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The longest loop that is given as a clue.
    pub(super) const fn longest_loop(self) -> usize {
        match self {
            Self::Easy => 4,
            Self::Medium => 12,
            Self::Hard => 20,
        }
    }

    /// Whether a puzzle is within the grade, if its what-ifs so far have these lengths.
    pub(super) fn allows(self, what_ifs: &[usize]) -> bool {
        match self {
            Self::Easy => what_ifs.is_empty(),
            Self::Medium => what_ifs.len() <= FEW && what_ifs.iter().all(|&it| it <= SHORT),
            Self::Hard => true,
        }
    }

    /// Whether what-ifs of these lengths are enough for the grade.
    pub(super) fn is_reached(self, what_ifs: &[usize]) -> bool {
        match self {
            Self::Easy => true,
            Self::Medium => !what_ifs.is_empty(),
            Self::Hard => what_ifs.len() > FEW && what_ifs.iter().any(|&it| it > SHORT),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Grade {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a grade", |name| notation::read_name(name, Self::ALL))
    }
}

serde_as_notation!(Grade);

//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::notation::{self, NotationError, serde_as_notation};

/// How well the computer plays, in order of strength. Players meet [`Self::OPPONENTS`].
///
/// The four levels that are written as words play the same game for a seed in every release.
///
/// ```
/// use tile_rules::Level;
///
/// assert_eq!("3".parse(), Ok(Level::OPPONENTS[2]));
/// assert_eq!(Level::Easy.number(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal move, and no arranging.
    Random,
    /// A glance at the board, and imperfect arranging.
    Easy,
    /// The first opponent.
    First,
    /// The second opponent.
    Second,
    /// The third opponent.
    Third,
    /// A short search. The fourth opponent.
    Medium,
    /// The fifth opponent.
    Fifth,
    /// The sixth opponent.
    Sixth,
    /// A long search, and perfect play of the last ten tiles if they are fixed. The seventh opponent.
    Hard,
    /// The eighth opponent.
    Eighth,
}

impl Level {
    /// The levels that are written as words, from the weakest.
    pub const NAMED: [Self; 4] = [Self::Random, Self::Easy, Self::Medium, Self::Hard];

    /// The opponents, from the weakest. Each is at [`Self::number`] less one.
    pub const OPPONENTS: [Self; 8] = [
        Self::First,
        Self::Second,
        Self::Third,
        Self::Medium,
        Self::Fifth,
        Self::Sixth,
        Self::Hard,
        Self::Eighth,
    ];

    /// Every level, from the weakest.
    pub const ALL: [Self; 10] = [
        Self::Random,
        Self::Easy,
        Self::First,
        Self::Second,
        Self::Third,
        Self::Medium,
        Self::Fifth,
        Self::Sixth,
        Self::Hard,
        Self::Eighth,
    ];

    /// From 1 to 8: which opponent this is, or else which is nearest in strength.
    pub const fn number(self) -> u8 {
        match self {
            Self::Random | Self::Easy | Self::First => 1,
            Self::Second => 2,
            Self::Third => 3,
            Self::Medium => 4,
            Self::Fifth => 5,
            Self::Sixth => 6,
            Self::Hard => 7,
            Self::Eighth => 8,
        }
    }

    /// The opponent with this level's [`Self::number`].
    #[must_use]
    pub const fn opponent(self) -> Self {
        Self::OPPONENTS[self.number() as usize - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            _ => f.pad(&self.number().to_string()),
        }
    }
}

impl FromStr for Level {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a level", |name| {
            let numbered = Self::OPPONENTS.into_iter().find(|it| it.number().to_string() == name);
            (numbered.map_or_else(|| notation::read_name(name, &Self::NAMED), Ok))
                .map_err(|choices| format!("{choices}, or an opponent's number from 1 to 8"))
        })
    }
}

serde_as_notation!(Level);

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
/// assert_eq!(Level::Easy.number(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Any legal move, and no arranging.
    Random,
    /// Builds straight lines near its last stones, overlooks the wrap, and never blocks.
    First,
    /// Builds staircases, and blocks where the other side has just played.
    Second,
    /// A glance at the board.
    Easy,
    /// A very short search, but mostly absorbed in its own string.
    Third,
    /// A short search, and now and then absorbed in its own string.
    Fourth,
    /// A short search, and from here on perfect arranging.
    Medium,
    /// `Medium`, but better at ending a game of captures.
    Fifth,
    /// A keener search, with rare lapses.
    Sixth,
    /// A long search, and perfect play of the last ten tiles if they are fixed.
    Hard,
    /// `Hard`, but better at ending a game of captures.
    Seventh,
    /// A long, keen search, and perfect play of the last 14 tiles if they are fixed.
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
        Self::Fourth,
        Self::Fifth,
        Self::Sixth,
        Self::Seventh,
        Self::Eighth,
    ];

    /// Every level, from the weakest.
    pub const ALL: [Self; 12] = [
        Self::Random,
        Self::First,
        Self::Second,
        Self::Easy,
        Self::Third,
        Self::Fourth,
        Self::Medium,
        Self::Fifth,
        Self::Sixth,
        Self::Hard,
        Self::Seventh,
        Self::Eighth,
    ];

    /// From 1 to 8: which opponent this is, or else which is nearest in strength.
    pub const fn number(self) -> u8 {
        match self {
            Self::Random | Self::First => 1,
            Self::Second => 2,
            Self::Easy | Self::Third => 3,
            Self::Fourth => 4,
            Self::Medium | Self::Fifth => 5,
            Self::Sixth => 6,
            Self::Hard | Self::Seventh => 7,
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

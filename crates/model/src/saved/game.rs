//! One game as it is stored, in a file of its own.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{ClueOrigin, Origin, Session, Stored};

/// Names a game on every device that it is carried to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// When it was last played, in days from 1970.
    pub day: u32,
    /// False for a board that was dealt and never played, which may go without a word.
    pub is_kept: bool,
    pub session: Session,
}

impl Stored for SavedGame {
    const FILE: &'static str = "game-ID.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl SavedGame {
    /// The id follows from the game and the `seed`, so that no two different games share one.
    pub(super) fn new(session: Session, seed: u64, day: u32) -> Self {
        let text = ron::to_string(&(seed, &session)).unwrap_or_default();
        // FNV-1a. The standard hasher may change from one Rust to the next.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let id = GameId(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix));
        let is_first_try = session.puzzle().is_some_and(|puzzle| {
            puzzle.is_ranked() && matches!(puzzle.origin(), Origin::Daily(_))
        });
        let is_first_clues = session.clues().is_some_and(|clues| {
            clues.is_first_try() && matches!(clues.origin(), ClueOrigin::Daily(_))
        });
        let is_kept =
            session.is_touched() || session.seat().is_some() || is_first_try || is_first_clues;
        Self { id, day, is_kept, session }
    }
}

impl GameId {
    pub fn file(self) -> String {
        format!("game-{self}.ron")
    }

    pub fn of_file(name: &str) -> Option<Self> {
        let id = name.strip_prefix("game-")?.strip_suffix(".ron")?.parse::<Self>().ok()?;
        (id.file() == name).then_some(id)
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

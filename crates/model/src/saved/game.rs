//! One game as it is stored, in a file of its own.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::MatchPlace;
use crate::{Session, Stored};

/// Names a game on every device that it is carried to, unless another copy has that name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub(super) u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// When it was last played, in days from 1970.
    pub day: u32,
    /// False for a board that was dealt and never played, which may go without a word.
    pub is_kept: bool,
    pub session: Session,
    /// The id that it was dealt with, if it was played on in two places and has another now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<GameId>,
    /// In milliseconds from 1970. Version 1 didn't note it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finished_at: Option<u64>,
}

impl Stored for SavedGame {
    const FILE: &'static str = "game-ID.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
}

impl SavedGame {
    /// The id follows from the game and the `seed`, so that no two different games share one.
    pub(super) fn new(session: Session, seed: u64, day: u32) -> Self {
        let id = GameId::of(&(seed, &session));
        let is_kept = session.is_touched() || session.is_kept_unplayed();
        Self { id, day, is_kept, session, copy_of: None, finished_at: None }
    }

    /// What all copies of this game have in common.
    pub(super) fn original(&self) -> GameId {
        self.id.original(self.copy_of, self.session.seat().map(|it| it.place()).as_ref())
    }

    /// When it was finished, or else the start of the day on which it was last played.
    pub fn time(&self) -> u64 {
        self.finished_at.unwrap_or(u64::from(self.day) * 24 * 3_600_000)
    }

    /// Names a finished game's result on every device, whatever id the game has there.
    pub fn result_key(&self) -> u64 {
        GameId::of(&(self.original(), self.history())).0
    }
}

impl GameId {
    /// FNV-1a. The standard hasher may change from one Rust to the next.
    pub(super) fn of(value: &impl Serialize) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(ron::to_string(value).unwrap_or_default().bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// Each device gives a match an id of its own, so a match is known by its place.
    pub(super) fn original(self, copy_of: Option<Self>, place: Option<&MatchPlace>) -> Self {
        place.map(Self::of).or(copy_of).unwrap_or(self)
    }

    pub fn file(self) -> String {
        format!("game-{self}.ron")
    }

    pub fn of_file(name: &str) -> Option<Self> {
        let digits = name.strip_prefix("game-")?.strip_suffix(".ron")?;
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        digits.parse().ok().filter(|_| digits.len() == 16 && digits.bytes().all(is_digit))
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

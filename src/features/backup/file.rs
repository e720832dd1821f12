//! The backup's format, and how it is made from a device.

use serde::{Deserialize, Serialize};
use tile_model::{
    ClueTimes, Courses, MAX_BACKUP_BYTES, MAX_PRESETS, Presets, Results, SavedGame, Statistics,
    StonesSetup, Stored, Unreadable,
};

use crate::{
    features::{
        daily::{ClueDays, DealDays, ProblemDays},
        leaderboard::{DeviceScores, Outbox, Scores, WaitingScores},
        online::{Consent, Players},
        records::Kept,
    },
    game::prelude::*,
};

const MAX_GAMES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    /// The latest played first.
    pub(super) games: Vec<SavedGame>,
    pub(super) statistics: Statistics,
    pub(super) days: DealDays,
    pub(super) scores: Scores,
    pub(super) settings: Settings,
    pub(super) setup: StonesSetup,
    pub(super) presets: Presets,
    pub(super) players: Players,
    #[serde(default)]
    pub(super) consent: Consent,
    #[serde(default)]
    pub(super) waiting: WaitingScores,
    #[serde(default, rename = "journey")]
    pub(super) courses: Courses,
    #[serde(default)]
    pub(super) clue_days: ClueDays,
    #[serde(default)]
    pub(super) clue_times: ClueTimes,
    #[serde(default)]
    pub(super) results: Results,
    #[serde(default)]
    pub(super) problem_days: ProblemDays,
}

impl Stored for Backup {
    const FILE: &'static str = "tile-rotation-backup.ron";
    const VERSION: u32 = 2;
    const IS_COMPACT: bool = true;
    const MAX_BYTES: u64 = MAX_BACKUP_BYTES;
}

impl Backup {
    pub fn of(world: &World) -> Self {
        Self {
            games: world.resource::<Game>().saved().read_all(|_| true),
            statistics: world.resource::<Kept<Statistics>>().0.clone(),
            days: world.resource::<DealDays>().clone(),
            scores: world.resource::<DeviceScores>().all(),
            settings: *world.resource::<Settings>(),
            setup: world.resource::<Kept<StonesSetup>>().0.clone(),
            presets: world.resource::<Kept<Presets>>().0.clone(),
            players: world.resource::<Players>().clone(),
            consent: world.resource::<Consent>().clone(),
            waiting: world.resource::<Outbox>().for_backup(),
            courses: world.resource::<Kept<Courses>>().0.clone(),
            problem_days: world.resource::<ProblemDays>().clone(),
            clue_days: world.resource::<ClueDays>().clone(),
            clue_times: world.resource::<Kept<ClueTimes>>().0.clone(),
            results: world.resource::<Kept<Results>>().0.clone(),
        }
    }

    /// Refuses to make a file that [`Self::read`] would refuse.
    pub fn text(&self) -> Result<String, Phrase> {
        let text = tile_model::encode(self).ok();
        text.filter(|it| it.len() as u64 <= MAX_BACKUP_BYTES && self.is_within_limits())
            .ok_or(msg!("backup-too-much", games = MAX_GAMES, megabytes = MAX_BACKUP_BYTES >> 20))
    }

    /// Every game in it is replayed, so one that comes back can be merged whole.
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let too_large =
            msg!("backup-too-large", games = MAX_GAMES, megabytes = MAX_BACKUP_BYTES >> 20);
        match tile_model::decode::<Self>(bytes) {
            Ok(backup) if backup.is_within_limits() => Ok(backup),
            Ok(_) | Err(Unreadable::TooLarge) => Err(too_large),
            Err(Unreadable::Newer) => Err(msg!("backup-newer")),
            Err(Unreadable::Damaged(_)) => Err(msg!("backup-damaged")),
        }
    }

    fn is_within_limits(&self) -> bool {
        let kept = self.games.iter().filter(|it| it.is_kept).count();
        kept <= MAX_GAMES && self.presets.own.len() <= MAX_PRESETS
    }
}

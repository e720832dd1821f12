//! The backup's format, and how it is made from a device and merged into one.

use bevy::{ecs::component::Mutable, prelude::*};
use serde::{Deserialize, Serialize};
use tile_model::{MAX_STORED_BYTES, SavedGame, Stored, Unreadable};

use crate::{
    base::{
        settings::Settings,
        storage::Storage,
        text::{Locale, Phrase, msg},
    },
    features::{
        clues::ClueTimes,
        daily::{ClueDays, DealDays},
        journey::Journey,
        leaderboard::{DeviceScores, Scores},
        online::Players,
        results::Results,
        setup::{Presets, StonesSetup},
        statistics::Statistics,
    },
    game::{Game, Intent},
};

/// Of games, and of presets.
const MAX_ITEMS: usize = 2000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    /// The latest played first.
    games: Vec<SavedGame>,
    statistics: Statistics,
    days: DealDays,
    scores: Scores,
    settings: Settings,
    setup: StonesSetup,
    presets: Presets,
    players: Players,
    #[serde(default)]
    journey: Journey,
    #[serde(default)]
    clue_days: ClueDays,
    #[serde(default)]
    clue_times: ClueTimes,
    #[serde(default)]
    results: Results,
}

impl Stored for Backup {
    const FILE: &'static str = "tile-rotation-backup.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

/// What the backup has otherwise than the device. The device's stays unless the player says so.
#[derive(Resource, Default)]
pub(crate) struct Differences {
    pub settings: Option<Settings>,
    pub players: Option<Players>,
}

impl Backup {
    pub fn of(world: &World) -> Self {
        let saved = world.resource::<Game>().saved();
        Self {
            games: saved.summaries().filter_map(|it| saved.read(it.id)).collect(),
            statistics: world.resource::<Statistics>().clone(),
            days: world.resource::<DealDays>().clone(),
            scores: world.resource::<DeviceScores>().all(),
            settings: *world.resource::<Settings>(),
            setup: world.resource::<StonesSetup>().clone(),
            presets: world.resource::<Presets>().clone(),
            players: world.resource::<Players>().clone(),
            journey: world.resource::<Journey>().clone(),
            clue_days: world.resource::<ClueDays>().clone(),
            clue_times: world.resource::<ClueTimes>().clone(),
            results: world.resource::<Results>().clone(),
        }
    }

    /// Refuses to make a file that [`Self::read`] would refuse.
    pub fn text(&self) -> Result<String, Phrase> {
        let text = tile_model::encode(self).ok();
        text.filter(|it| it.len() as u64 <= MAX_STORED_BYTES && self.is_within_limits())
            .ok_or(msg!("backup-too-much", games = MAX_ITEMS, megabytes = MAX_STORED_BYTES >> 20))
    }

    /// Every game in it is replayed, so one that comes back can be merged whole.
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let too_large =
            msg!("backup-too-large", games = MAX_ITEMS, megabytes = MAX_STORED_BYTES >> 20);
        match tile_model::decode::<Self>(bytes) {
            Ok(backup) if backup.is_within_limits() => Ok(backup),
            Ok(_) | Err(Unreadable::TooLarge) => Err(too_large),
            Err(Unreadable::Newer) => Err(msg!("backup-newer")),
            Err(Unreadable::Damaged(_)) => Err(msg!("backup-damaged")),
        }
    }

    fn is_within_limits(&self) -> bool {
        self.games.len().max(self.presets.0.len()) <= MAX_ITEMS
    }

    /// The games follow as an intent.
    pub fn merge_into(self, world: &mut World) -> Differences {
        let locale = world.resource::<Locale>().clone();
        update(world, |own: &mut Statistics| own.unite(&self.statistics));
        update(world, |own: &mut DealDays| own.unite(&self.days));
        update(world, |own: &mut ClueDays| own.unite(&self.clue_days));
        update(world, |own: &mut ClueTimes| own.unite(&self.clue_times));
        update(world, |own: &mut Results| own.unite(&self.results));
        update(world, |own: &mut Journey| own.unite(&self.journey));
        update(world, |own: &mut Presets| own.unite(self.presets, &locale));
        world.resource::<DeviceScores>().unite(self.scores);
        let has_other_player = update(world, |own: &mut Players| own.add_missing(&self.players));
        world.write_message(Intent::Import(self.games));

        if *world.resource::<StonesSetup>() == default() {
            update(world, |own| *own = self.setup);
        }
        if world.resource::<Settings>().choices() == default() {
            update(world, |own| *own = self.settings);
        }
        let own = world.resource::<Settings>().choices();
        let is_choice = |it: &Settings| ![own, default()].contains(&it.choices());
        let settings = Some(self.settings).filter(is_choice);
        Differences { settings, players: has_other_player.then_some(self.players) }
    }
}

/// Saves at once, since `--import` runs no frame.
pub(super) fn update<T: Resource<Mutability = Mutable> + Stored + Clone, R>(
    world: &mut World,
    change: impl FnOnce(&mut T) -> R,
) -> R {
    let result = change(&mut world.resource_mut::<T>());
    world.resource::<Storage>().save(world.resource::<T>().clone());
    result
}

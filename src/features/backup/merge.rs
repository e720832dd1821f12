//! Merges a backup into the device: first into its files, all or none, and only then into the game.

use std::mem::take;

use bevy::ecs::component::Mutable;
use tile_model::{Counter, Import, Imported, Presets, SavedGame, StonesSetup, Stored};

use super::Backup;
use crate::{
    base::storage::{Batch, Receipt},
    features::{
        daily::{ClueDays, DealDays, ProblemDays},
        leaderboard::{DeviceScores, Outbox},
        online::{Consent, Players},
        records::{self, Kept, numbered_names},
    },
    game::{self, prelude::*},
};

/// An import whose files are being written.
pub(crate) struct Merge {
    /// Without its games.
    backup: Backup,
    games: Import,
    receipt: Receipt,
}

/// What the backup has otherwise than the device. The device's stays unless the player says so.
#[derive(Resource, Default)]
pub(crate) struct Differences {
    pub settings: Option<Settings>,
    pub players: Option<Players>,
}

/// With a batch, changes go to it and leave the world as it is.
struct Target<'a> {
    world: &'a mut World,
    batch: Option<&'a mut Batch>,
}

impl Merge {
    pub fn begin(mut backup: Backup, world: &mut World) -> Self {
        let (games, mut batch) = (take(&mut backup.games), Batch::default());
        migrate(&mut backup.statistics, &games, world);
        migrate(&mut backup.clue_times, &games, world);
        migrate(&mut backup.results, &games, world);
        migrate(&mut backup.courses, &games, world);
        let games = game::plan_import(world.resource::<Game>(), games, &mut batch);
        Target { world, batch: Some(&mut batch) }.unite(&backup, &games);
        let storage = world.resource::<Storage>();
        let receipt = storage.save_together(batch);
        // Most take less, and then no frame shows the games as they were.
        #[cfg(not(target_family = "wasm"))]
        storage.finish_writing(std::time::Duration::from_secs(1));
        Self { backup, games, receipt }
    }

    pub fn has_been_tried(&self) -> bool {
        self.receipt.outcome().is_some()
    }

    /// Says how it went. Play has gone on meanwhile, so all is united afresh.
    pub fn finish(self, world: &mut World) -> Result<Phrase, Phrase> {
        let outcome = self.receipt.outcome().unwrap_or(Err(msg!("storage-refused")));
        outcome.map_err(|why| msg!("backup-not-imported", why = why))?;
        *world.resource_mut() = Target { world, batch: None }.unite(&self.backup, &self.games);
        Ok(match game::finish_import(world, self.games) {
            Imported { added, further: 0 } => msg!("backup-imported", games = added),
            Imported { added, further } => msg!("backup-further", added = added, further = further),
        })
    }
}

/// Both sides, since `--import` runs no frame.
fn migrate<T: Counter>(theirs: &mut T, their_games: &[SavedGame], world: &mut World) {
    theirs.migrate(their_games);
    world.run_system_cached(records::migrate::<T>).expect("the counter's plugin has been added");
}

impl Target<'_> {
    fn unite(&mut self, backup: &Backup, games: &Import) -> Differences {
        self.unite_counts(&backup.statistics);
        self.unite_counts(&backup.clue_times);
        self.unite_counts(&backup.results);
        self.unite_counts(&backup.courses);
        self.update(|own: &mut DealDays| own.unite(&backup.days));
        self.update(|own: &mut ClueDays| own.unite(&backup.clue_days));
        self.update(|own: &mut ProblemDays| own.unite(&backup.problem_days));
        self.unite_rules(backup);
        self.unite_scores(backup, games);
        self.update(|own: &mut Consent| own.unite(&backup.consent, backup.settings.post_scores));
        let settings = Settings { post_scores: None, ..backup.settings };
        if *self.world.resource::<Settings>() == default() {
            self.update(|own| *own = settings);
        }
        let own = *self.world.resource::<Settings>();
        let has_other_player = self.update(|own: &mut Players| own.add_missing(&backup.players));
        Differences {
            settings: Some(settings).filter(|it| ![own, default()].contains(it)),
            players: has_other_player.then(|| backup.players.clone()),
        }
    }

    fn unite_counts<T: Counter>(&mut self, theirs: &T) {
        self.update(|own: &mut Kept<T>| own.unite(theirs));
    }

    /// Unsaved rules of the backup's that don't become the device's set-up become a preset.
    fn unite_rules(&mut self, backup: &Backup) {
        let (mut theirs, setup) =
            (backup.presets.clone(), self.world.resource::<Kept<StonesSetup>>());
        if *setup == default() {
            self.update(|own| *own = Kept(backup.setup.clone()));
        } else if setup.rules != backup.setup.rules {
            theirs.own.extend(backup.presets.unsaved(&backup.setup));
        }
        let locale = self.world.resource::<Locale>().clone();
        self.update(|own: &mut Kept<Presets>| own.unite(theirs, numbered_names(&locale)));
    }

    fn unite_scores(&mut self, backup: &Backup, games: &Import) {
        self.update(|own: &mut Outbox| {
            own.unite(backup.waiting.clone());
            games.retracted().iter().for_each(|&(seed, score)| own.retract(seed, score));
        });
        let device = self.world.resource::<DeviceScores>();
        let scores = device.all().united(&backup.scores, games.retracted());
        match &mut self.batch {
            Some(batch) => batch.save(scores),
            None => device.replace(scores),
        }
    }

    fn update<T: Resource<Mutability = Mutable> + Stored + Clone, R>(
        &mut self,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        let Some(batch) = &mut self.batch else { return update(self.world, change) };
        let mut copy = self.world.resource::<T>().clone();
        let result = change(&mut copy);
        batch.save(copy);
        result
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

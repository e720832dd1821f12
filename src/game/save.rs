//! Opens the saved game at launch, and saves it after every change.

use bevy::prelude::*;
use tile_rules::Size;

use super::{Clock, Game, Luck, NewGame, Play, Refusal, Rival, table::Table};
use crate::{
    options::Options, presence::Presence, schedule::Stage, settings::Settings, storage::Storage,
};

pub(super) fn plugin(app: &mut App) {
    open(app.world_mut()).expect("the options were tried when they were read");
    app.add_systems(Update, save.in_set(Stage::Saving));
}

/// Present if nothing was saved and no flag asked for a game.
#[derive(Resource)]
pub(crate) struct FirstLaunch;

/// Inserts the [`Game`]: the one that the options ask for, else the saved one, else a new deal.
fn open(world: &mut World) -> Result<(), Refusal> {
    let seed = world.get_resource_or_init::<Luck>().seed();
    let options = world.resource::<Options>();
    let settings = *world.resource::<Settings>();
    let storage = world.resource::<Storage>();
    let saved = storage.load::<Table>();
    let is_first_launch = saved.is_none() && !storage.has_faults() && !options.starts_game();

    let saved_design = saved.as_ref().map(|table| table.current().design());
    let design = options.design.or(saved_design).unwrap_or_default();
    let asked_for = options.new_game.clone().map(|it| it.deal(design, seed)).transpose()?;
    let mut table = match (saved, asked_for) {
        (Some(mut table), Some(play)) => {
            table.start(play);
            table
        }
        (Some(table), None) => table,
        (None, Some(play)) => Table::new(play),
        (None, None) => Table::new(NewGame::Random(Size::STANDARD).deal(design, seed)?),
    };
    if settings.start_in_stones && !options.starts_game() && table.current().stones().is_none() {
        match table.kept() {
            Some(Play::Stones(_)) => table.resume_kept(),
            _ => {
                // Not `seed` itself, whose matched board is the solution of the puzzle above.
                let stones = NewGame::stones(default(), None, Rival::Friend);
                table.start(stones.deal(design, !seed)?);
            }
        }
    }

    if is_first_launch {
        world.insert_resource(FirstLaunch);
    }
    world.insert_resource(Game { table, visit: None });
    Ok(())
}

fn save(game: Res<Game>, clock: Res<Clock>, presence: Res<Presence>, storage: Res<Storage>) {
    let clock_stopped = clock.is_changed() && !clock.running || !presence.was_away.is_zero();
    if (game.is_changed() || clock_stopped) && !game.is_visiting() {
        storage.save(game.table.clone());
    }
}

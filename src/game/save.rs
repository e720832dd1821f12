//! Opens the saved game at launch, and saves it after every change.

use bevy::prelude::*;
use tile_rules::Size;

use super::{Clock, Game, NewGame, Play, Refusal, Rival, table::Table};
use crate::{
    options::Options, platform::Notice, schedule::Stage, settings::Settings, storage::Storage,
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
    let options = world.resource::<Options>();
    let settings = *world.resource::<Settings>();
    let storage = world.resource::<Storage>();
    let is_first_launch = !storage.has::<Table>() && !options.starts_game();
    let saved = storage.load::<Table>();

    let saved_design = saved.as_ref().map(|table| table.current().design());
    let design = options.design.or(saved_design).unwrap_or_default();
    let asked_for = options.new_game.clone().map(|it| it.deal(design)).transpose()?;
    let mut table = match (saved, asked_for) {
        (Some(mut table), Some(play)) => {
            table.start(play);
            table
        }
        (Some(table), None) => table,
        (None, Some(play)) => Table::new(play),
        (None, None) => Table::new(NewGame::Random(Size::STANDARD).deal(design)?),
    };
    if settings.start_in_stones && !options.starts_game() && table.current().stones().is_none() {
        match table.kept() {
            Some(Play::Stones(_)) => table.resume_kept(),
            _ => table.start(NewGame::stones(default(), None, Rival::Friend).deal(design)?),
        }
    }

    if is_first_launch {
        world.insert_resource(FirstLaunch);
    }
    world.insert_resource(Game { table, visit: None });
    Ok(())
}

fn save(
    game: Res<Game>,
    clock: Res<Clock>,
    storage: Res<Storage>,
    mut notices: MessageReader<Notice>,
) {
    let was_away = notices.read().filter(|notice| matches!(notice, Notice::WasAway(_))).count() > 0;
    let clock_stopped = clock.is_changed() && !clock.running || was_away;
    if (game.is_changed() || clock_stopped) && !game.is_visiting() {
        storage.save(game.table.clone());
    }
}

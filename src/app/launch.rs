//! Opens the first game, and tells the features what the options ask of them.

use bevy::prelude::*;
use tile_model::{NewGame, Play, Refusal, Rival, Table};
use tile_rules::Size;

use crate::{
    app::options::Options,
    base::{settings::Settings, storage::Storage},
    features::{lessons::Arrival, online::ServerChoice},
    game::{Game, Luck},
};

pub(super) fn plugin(app: &mut App) {
    open(app.world_mut()).expect("the options were tried when they were read");
}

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

    let server = options.server.clone().map(|address| ServerChoice { address, join: options.join });
    world.insert_resource(Arrival { is_first_launch, asked_for_game: options.starts_game() });
    world.insert_resource(Game::new(table));
    if let Some(server) = server {
        world.insert_resource(server);
    }
    Ok(())
}

//! Opens the first game, and tells the features what the options ask of them.

use bevy::prelude::*;
use tile_model::{NewGame, Opponent, Refusal, SavedGames, Session};
use tile_rules::Size;

use crate::{
    app::options::Options,
    base::{settings::Settings, storage::Storage},
    features::{lessons::Arrival, online::ServerChoice},
    game::{Game, Seeds},
};

pub(super) fn plugin(app: &mut App) {
    open(app.world_mut()).expect("the options were tried when they were read");
}

/// Inserts the [`Game`]: the one that the options ask for, else the saved one, else a new deal.
fn open(world: &mut World) -> Result<(), Refusal> {
    let seed = world.get_resource_or_init::<Seeds>().seed();
    let options = world.resource::<Options>();
    let settings = *world.resource::<Settings>();
    let storage = world.resource::<Storage>();
    let games = storage.load::<SavedGames>();
    let is_first_launch = games.is_none() && !storage.has_faults() && !options.starts_game();

    let saved_design = games.as_ref().map(|games| games.current().design());
    let design = options.design.or(saved_design).unwrap_or_default();
    let asked_for = options.new_game.clone().map(|it| it.deal(design, seed)).transpose()?;
    let mut games = match (games, asked_for) {
        (Some(mut games), Some(session)) => {
            games.start(session);
            games
        }
        (Some(games), None) => games,
        (None, Some(session)) => SavedGames::new(session),
        (None, None) => SavedGames::new(NewGame::Random(Size::STANDARD).deal(design, seed)?),
    };
    if settings.start_in_stones && !options.starts_game() && games.current().stones().is_none() {
        match games.kept() {
            Some(Session::Stones(_)) => games.resume_kept(),
            _ => {
                // Not `seed` itself, whose matched board is the solution of the puzzle above.
                let stones = NewGame::stones(default(), None, Opponent::Friend);
                games.start(stones.deal(design, !seed)?);
            }
        }
    }

    let server = options.server.clone().map(|address| ServerChoice { address, join: options.join });
    world.insert_resource(Arrival { is_first_launch, asked_for_game: options.starts_game() });
    world.insert_resource(Game::new(games));
    if let Some(server) = server {
        world.insert_resource(server);
    }
    Ok(())
}

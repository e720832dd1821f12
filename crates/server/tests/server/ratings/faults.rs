//! Every kind of fault strikes the end of a long game.

use tile_protocol::{Ladder, Pace};

use super::{rating, under_way_for};
use crate::{
    operator::run,
    support::{Database, eventually},
    world::{Fault, KINDS, World},
};

on_both_databases!(each_game_is_kept_once_and_can_be_taken_back);

fn each_game_is_kept_once_and_can_be_taken_back(database: &Database) {
    let mut world = World::start(database);
    let devices = world.register();
    // A killed game's resignation is simply never sent.
    let faults = KINDS.into_iter().filter(|&fault| fault != Fault::GameKilled);
    for (game, fault) in faults.clone().enumerate() {
        let (moves, loser) = (if game < 2 { Ladder::MIN_MOVES } else { 2 }, game % 2);
        let seats = under_way_for(moves, Pace::Live, &devices[0], &devices[1]);
        let is_troubled = world.prepare(fault, loser).is_some();
        seats[loser].link.resign();
        if is_troubled {
            eventually(|| world.proxies[loser].troubled_chunks() >= 1);
        } else if fault == Fault::KilledAfterAnswering {
            seats[loser].until(|state| state.pending.is_empty());
        }
        world.strike(fault, loser);
        seats.iter().for_each(|seat| drop(seat.status(|status| status.ending.is_some())));
    }
    world.while_down(|| {});
    let games = faults.count() as i64;
    assert_eq!(database.run("SELECT COUNT(*) FROM rated_games GROUP BY player"), [games; 2]);
    assert_eq!(devices[0].ladder().games_needed, 3);
    let explained = "SELECT COUNT(*) FROM ratings WHERE ABS(rating - 1500 -
        (SELECT SUM(rating_change) FROM rated_games WHERE player = ratings.player)) < 0.000001";
    assert_eq!(database.run(explained), [2]);
    run(database, &["take-back-games", &devices[0].player.name]);
    assert_eq!(devices.each_ref().map(rating), [1500; 2]);
}

//! Ratings and the ladder.

mod faults;
mod ladder;

use std::thread;

use tile_client::requests::DeletePlayer;
use tile_protocol::{Pace, Progress, Rating, Rematch};
use tile_rules::Placing;

use crate::support::{DAY, Database, Device, Instance, Seat, eventually, pair};

on_both_databases!(
    a_paired_game_moves_both_ratings_once,
    a_game_in_which_one_never_moved_is_not_rated,
    deleting_a_player_in_the_middle_of_a_game_loses_it,
    games_that_end_at_once_are_each_rated,
);

/// A paired game in which both have moved. The first device's seat comes first.
fn under_way(first: &Device, second: &Device) -> [Seat; 2] {
    under_way_for(2, Pace::Slow, first, second)
}

fn under_way_for(moves: usize, pace: Pace, first: &Device, second: &Device) -> [Seat; 2] {
    let mut seats = pair(first, second, pace);
    let mut placing = Placing::new(seats[0].sees(|_| true).setup.rules.clone()).unwrap();
    for number in 0..moves {
        let play = placing.legal_moves()[0];
        placing.play(play).unwrap();
        seats[number % 2].play(&play.to_string(), &seats[1 - number % 2]);
    }
    seats.sort_by_key(|seat| seat.device.player != first.player);
    seats
}

fn beat(winner: &Device, loser: &Device) -> [Seat; 2] {
    beat_after(2, winner, loser)
}

fn beat_after(moves: usize, winner: &Device, loser: &Device) -> [Seat; 2] {
    let seats = under_way_for(moves, Pace::Live, winner, loser);
    seats[1].link.resign();
    seats.iter().for_each(|seat| drop(seat.status(|status| status.ending.is_some())));
    seats
}

fn rating(device: &Device) -> u32 {
    device.ladder().rating.unwrap().value
}

fn a_paired_game_moves_both_ratings_once(database: &Database) {
    let server = Instance::start(database);
    let [winner, loser] = beat(&server.device(), &server.device());
    // What Glickman's formulas give two newcomers, at 1,500 ± 350.
    for (seat, after) in [(&winner, 1662), (&loser, 1338)] {
        let ratings = seat.sees(|_| true).details.ratings.unwrap();
        assert_eq!((ratings.own.value, ratings.after), (1500, Some(Rating::new(after, true))));
    }

    winner.link.rematch();
    loser.link.rematch();
    let agreed = winner.status(|status| matches!(status.rematch, Rematch::Agreed { .. }));
    let Rematch::Agreed { code } = agreed.rematch else { unreachable!() };
    assert_eq!(winner.device.open(code).sees(|_| true).details.ratings, None);
    loser.device.ask(DeletePlayer).unwrap();
    assert_eq!(rating(&winner.device), 1662);
    assert_eq!(database.run("SELECT games FROM ratings"), [1]);
}

fn a_game_in_which_one_never_moved_is_not_rated(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = pair(&server.device(), &server.device(), Pace::Slow);
    black.play("b1,1", &white);
    server.clock.shift(3 * DAY);
    let end = black.sees(|seen| seen.status.ending.is_some());
    assert_eq!((end.details.ratings.unwrap().after, rating(&black.device)), (None, 1500));
}

fn deleting_a_player_in_the_middle_of_a_game_loses_it(database: &Database) {
    let server = Instance::start(database);
    let [leaver, stayer] = under_way(&server.device(), &server.device());
    leaver.device.ask(DeletePlayer).unwrap();
    assert_eq!(rating(&stayer.device), 1662);
    assert_eq!(database.run("SELECT COALESCE(opponent, moves) FROM rated_games"), [2]);
}

fn games_that_end_at_once_are_each_rated(database: &Database) {
    let instances = if database.is_sqlite() { 1 } else { 2 };
    let servers: Vec<_> = (0..instances).map(|_| Instance::start(database)).collect();
    let devices = [servers[0].device(), servers[instances - 1].device()];
    let games: Vec<_> = (0..8).map(|_| under_way(&devices[0], &devices[1])).collect();
    // In half of them both resign. The others run out, under the eyes of every instance.
    thread::scope(|scope| {
        for seat in games[..4].iter().flatten() {
            scope.spawn(|| seat.link.resign());
        }
        servers.iter().for_each(|server| server.clock.shift(3 * DAY));
    });
    eventually(|| {
        devices[0].matches().iter().all(|it| matches!(it.stage, Progress::Won | Progress::Lost))
    });
    assert_eq!(database.run("SELECT games FROM ratings"), [8, 8]);
    assert_eq!(database.run("SELECT MAX(number) FROM rated_games GROUP BY player"), [8, 8]);
}

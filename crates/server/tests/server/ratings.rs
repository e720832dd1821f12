//! Ratings and the ladder.

use std::thread;

use tile_client::requests::DeletePlayer;
use tile_protocol::{Pace, Progress, Rating, Rematch};

use crate::support::{DAY, Database, Device, Instance, Seat, eventually, pair};

on_both_databases!(
    a_paired_game_moves_both_ratings_once,
    a_game_in_which_one_never_moved_is_not_rated,
    five_games_put_a_player_on_the_ladder,
    games_that_end_at_once_are_each_rated,
);

/// A paired game in which both have moved. The first device's seat comes first.
fn under_way(first: &Device, second: &Device) -> [Seat; 2] {
    let [black, white] = pair(first, second, Pace::Slow);
    black.play("b1,1", &white);
    white.play("w5,5", &black);
    if black.device.player == first.player { [black, white] } else { [white, black] }
}

fn beat(winner: &Device, loser: &Device) -> [Seat; 2] {
    let seats = under_way(winner, loser);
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

fn five_games_put_a_player_on_the_ladder(database: &Database) {
    let server = Instance::start(database);
    let (strong, weak) = (server.device(), server.device());
    for needed in (1..=5).rev() {
        let ladder = strong.ladder();
        assert_eq!((ladder.games_needed, ladder.standings.players), (needed, Some(0)));
        assert!(ladder.rating.unwrap().provisional);
        beat(&strong, &weak);
    }
    let before = rating(&weak);
    beat(&weak, &strong);
    assert!(rating(&weak) > before);
    let ladder = weak.ladder();
    let listed = ladder.standings.entries.iter().map(|entry| (&entry.name, entry.score));
    assert!(listed.eq([&strong, &weak].map(|device| (&device.player.name, rating(device)))));
    assert_eq!((ladder.standings.top_percent(), ladder.games_needed), (Some(100), 0));

    // Leaving in the middle of a game loses it.
    let before = rating(&weak);
    let _seats = under_way(&strong, &weak);
    strong.ask(DeletePlayer).unwrap();
    let standings = weak.ladder().standings;
    let own = standings.own.unwrap().entry;
    assert!(own.score > before);
    assert_eq!((own.rank, standings.players), (1, Some(1)));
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
    assert_eq!(devices[1].ladder().standings.players, Some(2));
}

//! Every later release must carry on from a database that version 4 left.

use std::time::Duration;

use tile_protocol::{Period, Player, Progress, Rating, Token};
use tile_rules::Colour;
use tile_server::Clock;

use crate::{
    operator::run,
    support::{DAY, Database, Device, Instance, eventually, open_both},
};

#[test]
fn a_version_4_database_carries_on() {
    let database = Database::sqlite();
    database.run(include_str!("../samples/v4.sql"));
    let last_served = database.run("SELECT seen_at FROM service")[0];
    let server = Instance::with(&database, |config| {
        // The sample's clock was a day ahead. Two days of outage follow.
        config.clock = Clock::default();
        config.clock.step(last_served + 2 * DAY - config.clock.now());
        config.clock.shift(DAY);
        config.longest_stall = Duration::from_secs(60 * 60);
    });
    let [black, white] = ["black", "white"].map(|secret| {
        Device::new(server.address, Player { token: Token::new(secret), name: String::new() })
    });
    eventually(|| black.board(Period::AllTime).entries.len() == 2);
    assert_eq!(white.board(Period::AllTime).own.unwrap().entry.score, 8000, "it was held");

    let matches = black.matches();
    let stages: Vec<_> = matches.iter().map(|it| it.stage).collect();
    assert_eq!(stages[1..], [Progress::Abandoned, Progress::Won]);
    let mut seats = open_both(&black, &white, matches[0].code);
    seats.sort_by_key(|seat| seat.sees(|_| true).colour != Colour::Black);
    seats[0].play("b1,1", &seats[1]);

    assert_eq!(white.ladder().rating, Some(Rating::new(1338, true)));
    run(&database, &["take-back-games", "Sunny Moose 245"]);
    assert_eq!(white.ladder().rating, Some(Rating::new(1500, true)));
}

//! Every release must carry on from a database that version 1 left.

use tile_protocol::{Pace, Period, Player, Progress, Ranked, Rematch, Token};
use tile_rules::Design;

use crate::support::{Database, Device, Instance, pair};

on_both_databases!(a_version_1_database_carries_on);

/// The sample is a dump of SQLite. PostgreSQL takes it with its own table of migrations.
fn restore(database: &Database) {
    let dump = include_str!("../samples/v1.sql");
    if database.is_sqlite() {
        return drop(database.run(dump));
    }
    let dump = dump.replace("PRAGMA foreign_keys=OFF;", "").replace("BLOB", "BYTEA");
    database.run(&dump.replace(",1,X'", ",true,'\\x"));
}

fn a_version_1_database_carries_on(database: &Database) {
    restore(database);
    let server = Instance::start(database);
    let [black, white] = ["black", "white"].map(|secret| {
        Device::new(server.address, Player { token: Token::new(secret), name: String::new() })
    });

    let game = serde_json::from_str(include_str!("../samples/v1-game.json")).unwrap();
    assert_eq!(white.post(&game), Ok(Ranked { score: 8000, rank: 1 }));
    let copier = server.device();
    assert_eq!(copier.post(&game), Ok(Ranked { score: 8000, rank: 1 }));
    assert_eq!(copier.board(Period::AllTime).own, None);
    for (period, rank) in [(Period::AllTime, 2), (Period::Week, 2), (Period::Daily, 1)] {
        let own = black.board(period).own.unwrap().entry;
        assert_eq!((own.rank, own.name.as_str(), own.score), (rank, "Nimble Tiger 235", 5000));
    }
    let by_date = black.daily(None, Design::Basic, Instance::TODAY, 100);
    assert_eq!(by_date.entries, black.board(Period::Daily).entries);

    let [open, finished] = black.matches().try_into().unwrap();
    assert_eq!([open.stage, finished.stage], [Progress::TheirTurn, Progress::Won]);
    assert_eq!([&open.rules, &finished.rules], ["Tournament", "Custom"]);
    let finished = black.open(finished.code).sees(|_| true);
    assert_eq!(finished.setup.rules.name, "Custom", "it was stored as Small");
    assert_eq!((finished.moves.len(), finished.status.rematch), (16, Rematch::OfferedByOpponent));

    pair(&black, &white, Pace::Slow);

    let white = white.open(open.code);
    white.status(|status| !status.opponent_present);
    white.play("w4,4", &black.open(open.code));
}

//! What the servers of earlier releases really stored, while their own games played on them.

use tile_client::requests::GetStandings;
use tile_protocol::{Pace, Period, Player, Progress, Rating, Token};
use tile_rules::Design;
use tile_server::Clock;

use crate::support::{DAY, Database, Device, Instance, open_both, pair, solved_game};

on_both_databases!(what_cf79442_stored_carries_on, what_61809b0_stored_carries_on);

const PLAYED_ON: u32 = 20_818;

/// Starts a day after the sample was made. Its first lines give the host's token, and the guest's.
fn restore(database: &Database, [sqlite, postgres]: [&str; 2]) -> (Instance, [Device; 2]) {
    let dump = if database.is_sqlite() { sqlite } else { postgres };
    database.run(dump);
    let server = Instance::with(database, |config| {
        config.clock = Clock::default();
        config.clock.step(i64::from(PLAYED_ON + 2) * DAY - DAY / 10 - config.clock.now());
    });
    let devices = ["-- host: ", "-- guest: "].map(|label| {
        let secret = dump.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        Device::new(server.address, Player { token: Token::new(secret), name: String::new() })
    });
    (server, devices)
}

fn best(device: &Device, design: Design, period: Period) -> (u32, u32) {
    let day = (period == Period::Daily).then_some(PLAYED_ON);
    let request = GetStandings { design, period, day, limit: 100 };
    let entry = device.entries(Some(device.token()), request).own.unwrap().entry;
    (entry.rank, entry.score)
}

fn assert_scores_and_the_open_match_go_on([host, guest]: &[Device; 2]) {
    for period in [Period::AllTime, Period::Week] {
        assert_eq!(best(guest, Design::Arcs, period), (1, 6191));
        assert_eq!(best(host, Design::Wavy, period), (1, 6192));
    }
    let mut better = solved_game(1, 500);
    better.design = Design::Arcs;
    assert_eq!(host.post(&better).unwrap().rank, 1);
    assert_eq!(best(guest, Design::Arcs, Period::AllTime), (2, 6191));

    let open = guest.matches().remove(0);
    assert_eq!((open.stage, open.rules.as_str()), (Progress::YourTurn, "Custom"));
    let [black, white] = open_both(host, guest, open.code);
    let seen = white.sees(|_| true);
    assert_eq!((seen.moves.len(), seen.setup.rules.name.as_str()), (3, "Custom"));
    white.play("w4,4", &black);
    pair(host, guest, Pace::Slow);
}

fn what_cf79442_stored_carries_on(database: &Database) {
    let dumps = [
        include_str!("../samples/cf79442-sqlite.sql"),
        include_str!("../samples/cf79442-postgres.sql"),
    ];
    let (_server, devices) = restore(database, dumps);
    assert_eq!(best(&devices[1], Design::Arcs, Period::Daily), (1, 6191));
    assert_scores_and_the_open_match_go_on(&devices);
}

fn what_61809b0_stored_carries_on(database: &Database) {
    let dumps = [
        include_str!("../samples/61809b0-sqlite.sql"),
        include_str!("../samples/61809b0-postgres.sql"),
    ];
    let (_server, devices) = restore(database, dumps);
    for (device, stage, rating) in
        [(&devices[0], Progress::Lost, 1338), (&devices[1], Progress::Won, 1662)]
    {
        assert_eq!(device.matches()[1].stage, stage);
        assert_eq!(device.ladder().rating, Some(Rating::new(rating, true)));
    }
    assert_scores_and_the_open_match_go_on(&devices);
}

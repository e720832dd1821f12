//! Who is paired with whom, and who moves first.

use serde_json::json;
use tile_protocol::{Pace, Rematch, SeekState};
use tile_rules::Colour;

use super::seek;
use crate::support::{
    Database, Device, Instance, eventually, open_both, pair, request, small_rules,
};

on_both_databases!(
    the_nearest_rating_is_taken_and_the_window_widens,
    the_first_move_goes_to_whoever_has_had_it_less,
    a_live_seek_ends_when_another_live_match_starts,
    the_crowd_is_counted_on_all_instances,
);

const MINUTE: i64 = 60_000;

fn established(server: &Instance, database: &Database, rating: u32) -> Device {
    let device = server.device();
    database.run(&format!(
        "INSERT INTO ratings (player, rating, deviation, volatility, games, rated_at)
         SELECT id, {rating}, 60, 0.06, 30, 0 FROM players WHERE name = '{}'
         AND id NOT IN (SELECT player FROM ratings)",
        device.player.name
    ));
    device
}

fn opponent(device: &Device) -> Option<String> {
    device.matches().pop()?.opponent
}

fn the_nearest_rating_is_taken_and_the_window_widens(database: &Database) {
    let server = Instance::start(database);
    let rated = |rating| established(&server, database, rating);
    let slow = seek(Pace::Slow, 1);
    let [low, middle, high, top] = [600, 1500, 1650, 2600].map(rated);
    for device in [&low, &middle, &high, &top] {
        assert_eq!(device.seek(slow), SeekState::Waiting);
    }
    assert_ne!(rated(1590).seek(slow), SeekState::Waiting);
    assert!(opponent(&high).is_some() && opponent(&middle).is_none());

    // With nobody asking, 400 points take 25 minutes, and any number 50.
    let other = rated(1900);
    other.seek(slow);
    server.clock.shift(20 * MINUTE);
    assert_eq!(other.seek(slow), SeekState::Waiting);
    server.clock.shift(5 * MINUTE);
    eventually(|| opponent(&middle) == Some(other.player.name.clone()));
    assert_eq!(low.seek(slow), SeekState::Waiting);
    server.clock.shift(25 * MINUTE);
    eventually(|| opponent(&low) == Some(top.player.name.clone()));

    let live = seek(Pace::Live, 2);
    top.seek(live);
    assert_ne!(server.device().seek(live), SeekState::Waiting, "a new player pairs at once");
    let live = seek(Pace::Live, 3);
    low.seek(live);
    top.seek(live);
    server.clock.shift(6_000);
    assert_ne!(top.seek(live), SeekState::Waiting);
}

fn the_first_move_goes_to_whoever_has_had_it_less(database: &Database) {
    let server = Instance::start(database);
    let (one, other) = (server.device(), server.device());
    let mut surplus = 0_i32;
    for _ in 0..12 {
        let [black, white] = pair(&one, &other, Pace::Slow);
        black.play("b1,1", &white);
        white.play("w5,5", &black);
        surplus += if black.device.player == one.player { 1 } else { -1 };
        assert!(surplus.abs() <= 1);
    }

    // Leaving as white earns nothing.
    let [_, white] = pair(&one, &other, Pace::Slow);
    white.link.resign();
    white.status(|status| status.ending.is_some());
    assert_eq!(database.run("SELECT surplus FROM first_moves"), [0, 0]);
}

fn a_live_seek_ends_when_another_live_match_starts(database: &Database) {
    let server = Instance::start(database);
    let (host, guest) = (server.device(), server.device());
    let slow = seek(Pace::Slow, 0);
    let mut keys = 1..;
    let mut ends = |device: &Device, start: &dyn Fn()| {
        let live = seek(Pace::Live, keys.next().unwrap());
        assert_eq!(device.seek(live), SeekState::Waiting);
        start();
        let state = device.seek(live);
        device.cancel(live);
        state == SeekState::Cancelled
    };
    host.seek(slow);
    let join = |pace| _ = guest.join(host.invite(small_rules(), pace)).unwrap();
    assert!(!ends(&host, &|| join(Pace::Slow)));
    assert!(!ends(&host, &|| _ = host.invite(small_rules(), Pace::Live)));
    assert!(ends(&host, &|| join(Pace::Live)) && ends(&guest, &|| join(Pace::Live)));

    let code = host.invite(small_rules(), Pace::Live);
    guest.join(code).unwrap();
    assert!(ends(&host, &|| drop(open_both(&host, &guest, code))), "they meet only later");
    let [black, white] = open_both(&host, &guest, code);
    black.link.resign();
    black.link.rematch();
    white.status(|status| status.rematch == Rematch::OfferedByOpponent);
    assert!(ends(&host, &|| {
        // A repeat would revive one that has lapsed.
        server.clock.shift(MINUTE);
        white.link.rematch();
        white.status(|status| matches!(status.rematch, Rematch::Agreed { .. }));
    }));
    assert_eq!(host.overview().seeks, [slow]);
}

fn the_crowd_is_counted_on_all_instances(database: &Database) {
    let instances = if database.is_sqlite() { 1 } else { 2 };
    let servers: Vec<_> = (0..instances).map(|_| Instance::start(database)).collect();
    let crowd = || request(servers[0].address, "GET /api/v1/crowd", None, "").1;
    let counts =
        |playing, slow| json!({"playing": playing, "seeking_live": 0, "seeking_slow": slow});
    assert_eq!(crowd(), counts(0, 0));

    let (one, other) = (servers[0].device(), servers[instances - 1].device());
    let [black, _white] = pair(&one, &other, Pace::Slow);
    let again = pair(&one, &other, Pace::Slow);
    let inviting = servers[0].device();
    let alone = inviting.open(inviting.create(small_rules(), Colour::Black).unwrap().code);
    alone.sees(|_| true);
    (1..3).for_each(|key| _ = one.seek(seek(Pace::Slow, key)));
    eventually(|| crowd() == counts(2, 1));
    other.seek(seek(Pace::Live, 1));
    assert_eq!(one.overview().crowd.unwrap().seeking_live, 1);
    other.cancel(seek(Pace::Live, 1));
    drop(again);
    black.link.resign();
    eventually(|| crowd() == counts(0, 1));
}

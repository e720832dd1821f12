//! Leaving a match, coming back, and never coming back.

use tile_protocol::{Ending, Progress};
use tile_rules::Colour;

use crate::{
    matches::fill_the_board,
    support::{DAY, Database, Device, Instance, eventually, metric, small_rules, start_match},
};

on_both_databases!(
    a_player_comes_back_days_later,
    a_player_kept_waiting_a_week_may_claim,
    only_the_one_who_is_done_may_claim,
    abandoned_matches_expire_and_are_then_removed,
    a_player_is_present_while_any_of_their_sockets_is,
);

fn a_player_comes_back_days_later(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    black.play("b1,1", &white);
    let (code, players) = (black.link.code(), [black, white].map(|seat| seat.device.player));
    drop(server);

    let server = Instance::with(database, |config| config.clock.shift(20 * DAY));
    let [black, white] = players.map(|player| Device::new(server.address, player).open(code));
    assert_eq!(white.sees(|_| true).moves, ["b1,1".parse().unwrap()]);
    white.play("w2,2", &black);
    assert!(!black.status(|_| true).may_claim);
}

fn a_player_kept_waiting_a_week_may_claim(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    black.play("b1,1", &white);
    server.clock.shift(7 * DAY - 600_000);
    black.link.claim();
    assert!(black.refusal().error.contains("a week"));

    server.clock.shift(600_000);
    white.link.claim();
    white.refusal();
    black.link.reconnect_now();
    black.status(|status| status.may_claim);
    black.link.claim();
    white.status(|status| status.ending == Some(Ending::Claimed { winner: Colour::Black }));
}

fn only_the_one_who_is_done_may_claim(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), small_rules());
    fill_the_board(&seats);
    let [black, white] = &seats;
    server.clock.shift(8 * DAY);
    white.link.claim();
    white.refusal();
    white.link.done(white.sees(|_| true).setup.board);
    assert!(!white.status(|status| status.done.is_some()).may_claim);

    server.clock.shift(8 * DAY);
    black.link.claim();
    black.refusal();
    white.link.claim();
    black.status(|status| status.ending == Some(Ending::Claimed { winner: Colour::White }));
}

fn abandoned_matches_expire_and_are_then_removed(database: &Database) {
    let server = Instance::start(database);
    let [black, _white] = start_match(&server.device(), &server.device(), small_rules());
    black.device.create(small_rules(), Colour::Black).unwrap();
    let stages = || black.device.matches().iter().map(|listed| listed.stage).collect::<Vec<_>>();

    server.clock.shift(7 * DAY);
    eventually(|| stages() == [Progress::YourTurn, Progress::Abandoned]);
    server.clock.shift(23 * DAY);
    black.status(|status| status.ending == Some(Ending::Expired));
    eventually(|| stages() == [Progress::Abandoned]);
    server.clock.shift(30 * DAY);
    eventually(|| stages().is_empty());
}

fn a_player_is_present_while_any_of_their_sockets_is(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let second = black.device.open(black.link.code());
    second.sees(|_| true);
    second.play("b1,1", &black);
    drop(second);
    eventually(|| metric(server.address, "tile_sockets") == 2.0);
    white.play("w2,2", &black);
    white.status(|status| status.opponent_present);
    drop(black);
    white.status(|status| !status.opponent_present);
}

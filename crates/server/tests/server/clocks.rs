//! Clocks. The server's time runs on while a test does, so readings are checked within a margin.

mod away;
mod served_time;

use tile_protocol::{Ending, Pace, Progress, Rematch, TimeLeft};
use tile_rules::{Colour, Rules};

use crate::{
    matches::fill_the_board,
    support::{DAY, Database, Instance, Seat, eventually, open_both, small_rules},
};

on_both_databases!(
    a_live_clock_charges_the_mover_and_adds_the_increment,
    a_slow_clock_starts_afresh_and_ends_a_match_that_nobody_has_open,
    a_socket_ends_the_match_when_the_time_is_up,
    a_late_move_loses_on_time,
    arranging_has_time_of_its_own,
);

const MINUTE: i64 = 60_000;

fn start(server: &Instance, pace: Pace) -> [Seat; 2] {
    start_with(server, pace, small_rules())
}

fn start_with(server: &Instance, pace: Pace, rules: Rules) -> [Seat; 2] {
    let (black, white) = (server.device(), server.device());
    let code = black.invite(rules, pace);
    // No clock runs until someone has joined.
    server.clock.shift(4 * DAY);
    white.join(code).unwrap();
    open_both(&black, &white, code)
}

/// So that only a socket or an action can end a match.
fn without_housekeeping(database: &Database) -> Instance {
    let server = Instance::with(database, |config| config.housekeeping *= 100_000);
    eventually(|| database.run("SELECT COUNT(*) FROM instances") == [1]);
    server
}

#[track_caller]
fn assert_shows(clock: TimeLeft, millis: i64, running: bool) {
    let is_near = (millis - MINUTE / 2..=millis).contains(&(clock.millis as i64));
    assert!(is_near && clock.running == running, "{clock:?}");
}

fn a_live_clock_charges_the_mover_and_adds_the_increment(database: &Database) {
    let server = Instance::start(database);
    let rules = Rules::from_ron("(size: (4, 4), mask_turns: 0, trash_takes_turn: false)").unwrap();
    let [black, white] = start_with(&server, Pace::Live, rules);
    let clocks = |seat: &Seat| seat.sees(|_| true).clocks().unwrap();
    assert_shows(clocks(&black).own, 5 * MINUTE, true);
    server.clock.shift(2 * MINUTE);
    black.play("b1,1", &white);
    assert_shows(clocks(&white).opponent, 3 * MINUTE + 5_000, false);
    assert_eq!(clocks(&white).opponent, clocks(&black).own);

    // A move that takes no turn earns nothing, and the one that ends the turn earns five seconds.
    white.play("1,1:trash", &black);
    let before = clocks(&white).own;
    assert_shows(before, 5 * MINUTE, true);
    white.play("w1,1", &black);
    let after = black.sees(|_| true).details.clocks.unwrap().opponent;
    assert!(after.millis > before.millis && after.millis <= 305_000, "{after:?}");

    server.clock.shift(MINUTE);
    let listed = black.device.overview().matches[0].activity.unwrap().details.clocks.unwrap();
    assert_shows(listed.own, 2 * MINUTE + 5_000, true);
    assert_eq!((listed.pace, listed.opponent), (Pace::Live, after));
}

fn a_slow_clock_starts_afresh_and_ends_a_match_that_nobody_has_open(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start(&server, Pace::Slow);
    for (mover, play, other) in [(&black, "b1,1", &white), (&white, "w2,1", &black)] {
        server.clock.shift(3 * DAY - 10 * MINUTE);
        mover.play(play, other);
    }
    assert_shows(black.sees(|_| true).clocks().unwrap().own, 3 * DAY, true);
    white.link.claim();
    assert!(white.refusal().error.contains("has a clock"));

    let (code, [black, white]) = (black.link.code(), [black, white].map(|seat| seat.device));
    server.clock.shift(3 * DAY);
    eventually(|| black.matches()[0].stage == Progress::Lost);
    assert!(white.overview().matches[0].activity.unwrap().details.out_of_time);

    let [black, white] = open_both(&black, &white, code);
    black.link.rematch();
    white.link.rematch();
    let agreed = white.status(|status| matches!(status.rematch, Rematch::Agreed { .. }));
    let Rematch::Agreed { code } = agreed.rematch else { unreachable!() };
    assert_shows(white.device.open(code).sees(|_| true).clocks().unwrap().own, 3 * DAY, true);
}

fn a_socket_ends_the_match_when_the_time_is_up(database: &Database) {
    let server = without_housekeeping(database);
    let [black, white] = start(&server, Pace::Live);
    let left =
        black.device.overview().matches[0].activity.unwrap().details.clocks.unwrap().own.millis;
    server.clock.shift(left as i64 - 500);
    // The socket sets its alarm again when anything happens.
    drop(black);
    let end = white.sees(|seen| seen.status.ending.is_some());
    assert_eq!(end.status.ending, Some(Ending::Claimed { winner: Colour::White }));
    assert!(end.details.out_of_time);
    assert_eq!(end.clocks().unwrap().opponent, TimeLeft::new(0, false));
}

fn a_late_move_loses_on_time(database: &Database) {
    let server = without_housekeeping(database);
    let [black, _white] = start(&server, Pace::Live);
    server.clock.shift(5 * MINUTE);
    // The move is refused here if a socket has noticed the time first.
    black.link.play("b1,1".parse().unwrap()).ok();
    let end = black.sees(|seen| seen.status.ending.is_some());
    assert_eq!(end.status.ending, Some(Ending::Claimed { winner: Colour::White }));
    assert_eq!(end.moves, []);
}

fn arranging_has_time_of_its_own(database: &Database) {
    let server = Instance::start(database);
    for (white_hands_in, ending) in
        [(true, Ending::Claimed { winner: Colour::White }), (false, Ending::Expired)]
    {
        let seats = start(&server, Pace::Live);
        server.clock.shift(4 * MINUTE);
        fill_the_board(&seats);
        let [black, white] = &seats;
        let full = black.sees(|_| true);
        assert_shows(full.clocks().unwrap().own, 5 * MINUTE, true);
        assert_shows(full.clocks().unwrap().opponent, 5 * MINUTE, true);
        assert!(black.device.overview().matches[0].activity.unwrap().arranging);
        server.clock.shift(4 * MINUTE);
        if white_hands_in {
            white.link.done(full.setup.board);
            let clocks = black.sees(|seen| seen.status.opponent_done).clocks().unwrap();
            assert_shows(clocks.own, MINUTE, true);
            assert_shows(clocks.opponent, MINUTE, false);
        }
        server.clock.shift(MINUTE);
        assert_eq!(black.status(|status| status.ending.is_some()).ending, Some(ending));
    }
}

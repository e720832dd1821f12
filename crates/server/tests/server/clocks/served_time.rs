//! Time in which no instance could take a move is charged to nobody.

use std::{thread, time::Duration};

use tile_protocol::{Ending, Hold, MatchCode, Pace, Progress};
use tile_rules::Colour;
use tile_server::{Clock, Config};

use super::{MINUTE, assert_shows};
use crate::support::{
    self, DAY, Database, Device, Instance, Process, Seat, eventually, open_both, pair,
    pair_unopened, small_rules, start_match,
};

on_both_databases!(
    a_stopped_server_charges_no_clock_and_gives_time_to_return,
    a_step_of_the_system_clock_charges_nothing_and_ends_nothing,
    a_move_into_a_locked_database_is_in_time,
);

/// Longer than a busy machine stalls, and shorter than the outages here.
const LONGEST_STALL: Duration = Duration::from_secs(25);

fn start(database: &Database, clock: Option<&Clock>) -> Instance {
    Instance::with(database, |config| {
        config.longest_stall = LONGEST_STALL;
        config.clock = clock.unwrap_or(&config.clock).clone();
    })
}

/// A rated live game in which both have moved, and black has a minute left.
fn near_the_end(server: &Instance, second: &Instance) -> [Seat; 2] {
    let [black, white] = pair(&server.device(), &second.device(), Pace::Live);
    black.play("b1,1", &white);
    white.play("w5,5", &black);
    server.clock.shift(left(&black.device, black.link.code()) - MINUTE);
    [black, white]
}

fn left(device: &Device, code: MatchCode) -> i64 {
    device.details(code).clocks.unwrap().own.millis as i64
}

#[track_caller]
fn sees_pause(seat: &Seat) {
    let seen = seat.sees(|seen| seen.details.hold.is_some());
    assert!(matches!(seen.details.hold, Some(Hold::Outage { millis: 1..=30_000 })), "{seen:?}");
    let clocks = seen.details.clocks.unwrap();
    assert!(!clocks.own.running && !clocks.opponent.running && seen.status.ending.is_none());
}

fn a_stopped_server_charges_no_clock_and_gives_time_to_return(database: &Database) {
    let server = start(database, None);
    let seats = near_the_end(&server, &server);
    let unopened = pair_unopened(&seats[0].device, &seats[1].device, Pace::Live);
    let (code, clock) = (seats[0].link.code(), server.clock.clone());
    let players = seats.map(|seat| seat.device.player);
    drop(server);
    clock.step(10 * MINUTE);

    let server = start(database, Some(&clock));
    let [black, white] = players.map(|player| Device::new(server.address, player));
    let [black, white] = open_both(&black, &white, code);
    sees_pause(&black);
    let before = left(&black.device, code);
    assert!((MINUTE / 2..=MINUTE + 3_000).contains(&before), "{before}");
    clock.shift(10_000);
    assert_eq!(left(&black.device, code), before);
    assert_eq!(black.device.listed(unopened).activity.unwrap().details.no_show, None);
    black.play("b3,3", &white);
    assert_eq!(left(&black.device, code), before + 5_000);
    let played_at = black.device.listed(code).activity.unwrap().active_at.unwrap();
    assert!(clock.now() - played_at < MINUTE, "the list goes by the calendar");

    // Then the clocks run again, and can run out.
    clock.shift(20_000);
    assert!(white.sees(|seen| seen.details.hold.is_none()).details.clocks.unwrap().own.running);
    clock.shift(5 * MINUTE + 5_000);
    black.status(|status| status.ending == Some(Ending::Claimed { winner: Colour::Black }));
}

fn a_step_of_the_system_clock_charges_nothing_and_ends_nothing(database: &Database) {
    let server = start(database, None);
    let second = (!database.is_sqlite()).then(|| start(database, Some(&server.clock)));
    let [black, white] = near_the_end(&server, second.as_ref().unwrap_or(&server));
    let [_, unhurried] = start_match(&black.device, &white.device, small_rules());
    let code = black.link.code();
    for step in [400 * DAY, -400 * DAY] {
        server.clock.step(step);
        [&black, &white].into_iter().for_each(sees_pause);
        // The time since the last beat is given back.
        assert_shows(black.device.details(code).clocks.unwrap().own, MINUTE + 3_000, false);
        unhurried.link.claim();
        assert!(unhurried.refusal().error.contains("a week"));
        let Some(Hold::Outage { millis }) = black.device.details(code).hold else { panic!() };
        server.clock.shift(millis as i64);
        for seat in [&black, &white] {
            seat.sees(|seen| seen.details.hold.is_none());
        }
    }
    server.clock.shift(MINUTE);
    white.status(|status| status.ending == Some(Ending::Claimed { winner: Colour::White }));
}

fn a_move_into_a_locked_database_is_in_time(database: &Database) {
    let stall = Config::new(([127, 0, 0, 1], 0).into(), String::new()).longest_stall;
    let server = Instance::with(database, |config| config.longest_stall = stall);
    let [black, white] = near_the_end(&server, &server);
    let lock = if database.is_sqlite() {
        "BEGIN IMMEDIATE"
    } else {
        "BEGIN; LOCK matches IN EXCLUSIVE MODE"
    };
    let lock = support::Hold::new(database, lock);
    server.clock.shift(left(&black.device, black.link.code()) - 200);
    // By now the clock would have run out, and the housekeeping has had time to think so.
    thread::sleep(Duration::from_millis(500));
    black.link.play("b3,3".parse().unwrap()).unwrap();
    thread::sleep(stall);
    drop(lock);
    white.sees(|seen| seen.moves.len() == 3 || seen.status.ending.is_some());
    sees_pause(&white);
}

#[test]
fn a_disk_with_no_room_for_a_move_stops_the_clocks() {
    let database = Database::postgres();
    let server = start(&database, None);
    let [black, white] = near_the_end(&server, &server);
    database.run(
        "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
         CREATE TRIGGER no_room BEFORE UPDATE ON matches FOR EACH ROW EXECUTE FUNCTION no_room()",
    );
    black.link.play("b3,3".parse().unwrap()).unwrap();
    sees_pause(&white);
    database.run("DROP TRIGGER no_room ON matches");
    white.sees(|seen| seen.moves.len() == 3);
}

#[test]
fn a_restored_backup_has_the_clocks_as_they_were() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let server = start(&database, None);
    let [black, white] = near_the_end(&server, &server);
    database.run(&format!("VACUUM INTO '{}'", copy.url.trim_start_matches("sqlite://")));
    black.play("b3,3", &white);
    let clock = server.clock.clone();
    drop(server);
    clock.step(5 * DAY);

    let server = start(&copy, Some(&clock));
    let restored = Device::new(server.address, black.device.player).open(black.link.code());
    sees_pause(&restored);
    let seen = restored.sees(|_| true);
    assert!(seen.moves.len() == 2 && seen.clocks().unwrap().own.millis > MINUTE as u64 / 2);
}

#[test]
fn one_instance_stopping_while_another_serves_is_no_outage() {
    let database = Database::postgres();
    let server = start(&database, None);
    let doomed = start(&database, Some(&server.clock));
    let [black, white] = near_the_end(&server, &doomed);
    let code = black.link.code();
    let white = Device::new(server.address, white.device.player);
    drop(doomed);
    // It comes back, and finds that the other has been serving.
    let before = database.run("SELECT seen_at FROM service");
    eventually(|| database.run("SELECT seen_at FROM service") != before);
    let _back = start(&database, Some(&server.clock));
    assert_eq!(white.details(code).hold, None);
    server.clock.shift(MINUTE);
    eventually(|| white.listed(code).stage == Progress::Won);
}

#[test]
fn an_operators_command_during_an_outage_neither_ends_it_nor_charges_it() {
    let database = Database::sqlite();
    let server = Instance::with(&database, |config| config.clock = Clock::default());
    let [black, white] = pair(&server.device(), &server.device(), Pace::Live);
    drop(server);
    database.run("UPDATE service SET seen_at = seen_at - 600000, lost = lost - 600000");
    let seen_at = database.run("SELECT seen_at FROM service");
    let mut command = Process::command(&database.url);
    let removal = command.args(["remove-player", &white.device.player.name]).output().unwrap();
    assert!(removal.status.success(), "{removal:?}");
    assert_eq!(database.run("SELECT seen_at FROM service"), seen_at);

    let server = Instance::with(&database, |config| config.clock = Clock::default());
    assert_eq!(Device::new(server.address, black.device.player).matches()[0].stage, Progress::Won);
}

//! Several instances on one PostgreSQL.

use std::thread;

use serde_json::json;
use tile_protocol::Period;

use crate::support::{
    Database, Device, Instance, Process, RawSocket, small_rules, solved_game, start_match,
};

fn two_instances(database: &Database) -> [Instance; 2] {
    // At once, so that both try to migrate.
    thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| Instance::start(database)))
            .map(|start| start.join().unwrap())
    })
}

#[test]
fn of_two_moves_with_one_number_only_one_is_played() {
    let database = Database::postgres();
    let servers = two_instances(&database);
    let seats = start_match(&servers[0].device(), &servers[1].device(), small_rules());
    for (number, row) in (1..=4).zip(1..) {
        let (seat, colour) = (&seats[(number - 1) % 2], ["w", "b"][number % 2]);
        let accepted = thread::scope(|scope| {
            let attempts = [0, 1].map(|index| {
                let address = servers[index].address;
                let mut socket = RawSocket::hello(address, seat.device.token(), seat.link.code());
                socket.expect("welcome");
                (socket, format!("{colour}{},{row}", index + 1))
            });
            let attempts = attempts.map(|(mut socket, play)| {
                scope.spawn(move || {
                    socket.act(json!({"type": "play", "number": number, "move": play}))
                })
            });
            attempts.map(|attempt| attempt.join().unwrap().is_none())
        });
        assert_ne!(accepted[0], accepted[1]);
    }
    let [black, white] = seats.map(|seat| seat.sees(|seen| seen.moves.len() == 4).moves);
    assert_eq!(black, white);
}

#[test]
fn scores_posted_at_once_keep_the_ranks_true() {
    let database = Database::postgres();
    let servers = two_instances(&database);
    let devices: Vec<_> = (0..10).map(|player| servers[player % 2].device()).collect();
    thread::scope(|scope| {
        for (device, player) in devices.iter().zip(0..) {
            scope.spawn(move || {
                for (seed, pace) in [(1, 3_000), (2, 2_000), (3, 1_000 + player)] {
                    device.post(&solved_game(10 * player + seed, pace)).unwrap();
                }
            });
        }
    });
    for (device, rank) in devices.iter().zip(1..) {
        assert_eq!(device.board(Period::AllTime).own.unwrap().entry.rank, rank);
    }
}

#[test]
fn moves_still_pass_after_the_database_drops_every_connection() {
    let database = Database::postgres();
    let servers = two_instances(&database);
    let [black, white] = start_match(&servers[0].device(), &servers[1].device(), small_rules());
    let dropped = database.run(
        "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    assert!(dropped[0] >= 4);
    black.play("b1,1", &white);
    white.play("w2,2", &black);
}

#[test]
fn the_players_of_a_killed_instance_are_marked_absent() {
    let database = Database::postgres();
    let doomed = Process::start(&mut Process::command(&database.url));
    let survivor = Instance::with(&database, |config| config.clock = Default::default());
    let [black, _white] =
        start_match(&survivor.device(), &Device::register(doomed.address), small_rules());
    drop(doomed);
    survivor.clock.shift(40_000);
    black.status(|status| !status.opponent_present);
}

//! A database that can't be written to for a while, or is set up unusually.

use std::{io::Write, net::TcpStream, process::Command, thread};

use tile_client::CallError;
use tile_protocol::Period;

use crate::support::{
    Database, Hold, Instance, Process, eventually, metric, request, small_rules, solved_game,
    start_match,
};

on_both_databases!(a_player_who_leaves_during_an_outage_is_marked_absent_after_it);

/// Changes a default for new connections, and cuts the present ones.
fn set_default(database: &Database, setting: &str) {
    database.run(&format!(
        "BEGIN READ WRITE;
         DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET {setting}', current_database()); END $$;
         COMMIT"
    ));
}

#[test]
fn health_fails_while_postgres_is_read_only_and_writes_work_again_after() {
    let database = Database::postgres();
    let server = Instance::start(&database);
    let device = server.device();
    let health = || request(server.address, "GET /healthz", None, "").0;
    set_default(&database, "default_transaction_read_only = on");
    database.run(
        "SELECT COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    assert!(matches!(device.post(&solved_game(1, 500)), Err(CallError::TryLater(_))));
    assert_eq!(device.board(Period::AllTime).entries, [], "it can still be read");
    assert_eq!(health(), 503);

    // The connections that were made meanwhile would stay read-only.
    set_default(&database, "default_transaction_read_only = off");
    eventually(|| health() == 200);
    eventually(|| device.post(&solved_game(1, 500)).is_ok());
}

#[test]
fn a_stricter_default_isolation_fails_no_write() {
    let database = Database::postgres();
    set_default(&database, "default_transaction_isolation = serializable");
    let server = Instance::start(&database);
    let devices = [(); 8].map(|()| server.device());
    thread::scope(|scope| {
        for (device, player) in devices.iter().zip(0..) {
            let game = move |round: u64| solved_game(10 * player + round, 900 - 100 * round);
            scope.spawn(move || (0..4).for_each(|round| _ = device.post(&game(round)).unwrap()));
        }
    });
    assert_eq!(metric(server.address, "tile_failed_transactions_total"), 0.0);
}

fn a_player_who_leaves_during_an_outage_is_marked_absent_after_it(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    database.run("ALTER TABLE matches RENAME TO away");
    drop(white);
    eventually(|| metric(server.address, "tile_sockets") == 1.0);
    database.run("ALTER TABLE away RENAME TO matches");
    black.status(|status| !status.opponent_present);
    let present = "SELECT COUNT(black_instance) + COUNT(white_instance) FROM matches";
    assert_eq!(database.run(present), [1]);
}

#[test]
fn a_graceful_stop_finishes_the_writes_whose_callers_have_gone() {
    let database = Database::sqlite();
    let server = Process::start_logged(&mut Process::command(&database.url));
    request(server.address, "GET /healthz", None, "");
    let hold = Hold::new(&database, "BEGIN IMMEDIATE");
    // One is being written, and the other waits behind it.
    for _ in 0..2 {
        let before = metric(server.address, "tile_waiting_writes");
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.write_all(b"POST /api/v1/players HTTP/1.1\r\n\r\n").unwrap();
        eventually(|| metric(server.address, "tile_waiting_writes") > before);
    }
    assert!(Command::new("kill").arg(server.child.id().to_string()).status().unwrap().success());
    eventually(|| TcpStream::connect(server.address).is_err());
    drop(hold);
    let log = server.log_until_exit();
    assert!(!log.contains("ERROR"), "{log}");
    assert_eq!(database.run("SELECT COUNT(*) FROM players"), [2]);
}

//! The program, as its operator meets it.

use std::{fs, net::TcpListener, process::Command};

use tempfile::TempDir;
use tile_client::{CallError, Connection};

use crate::{
    proxy::Proxy,
    support::{
        Database, Device, Instance, Process, RawSocket, metric, refusal_to_start, request,
        request_with, small_rules, solved_game, start_match,
    },
};

on_both_databases!(
    it_stops_gracefully_and_links_wait_for_it,
    health_and_metrics_tell_the_truth,
    what_cannot_be_stored_is_not_acknowledged,
    a_database_from_a_newer_release_is_left_alone,
);

fn it_stops_gracefully_and_links_wait_for_it(database: &Database) {
    let mut server = Process::start(&mut Process::command(&database.url));
    let proxy = Proxy::start(server.address);
    let [black, white] = [(); 2].map(|()| Device::register(proxy.address));
    let [black, white] = start_match(&black, &white, small_rules());
    let mut socket = RawSocket::hello(server.address, white.device.token(), white.link.code());
    socket.expect("welcome");

    proxy.point_at(None);
    assert!(Command::new("kill").arg(server.child.id().to_string()).status().unwrap().success());
    assert_eq!(socket.expect("goodbye")["error"], "The server is restarting.");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(
        database.run("SELECT COUNT(black_instance) + COUNT(white_instance) FROM matches"),
        [0]
    );

    black.until(|state| matches!(state.connection, Connection::Reconnecting(_)));
    black.link.play("b1,1".parse().unwrap()).unwrap();
    let server = Process::start(&mut Process::command(&database.url));
    proxy.point_at(Some(server.address));
    white.sees(|seen| seen.moves.len() == 1);
}

fn health_and_metrics_tell_the_truth(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    black.play("b1,1", &white);
    for _ in 0..2 {
        black.device.post(&solved_game(1, 500)).unwrap();
    }
    let names = ["tile_sockets", "tile_moves_total", "tile_scores_total", "tile_refusals_total"];
    assert_eq!(names.map(|name| metric(server.address, name)), [2.0, 1.0, 1.0, 0.0]);
    assert_eq!(request(server.address, "GET /healthz", None, "").0, 200);
    database.run("DROP TABLE instances");
    assert_eq!(request(server.address, "GET /healthz", None, "").0, 503);
}

fn what_cannot_be_stored_is_not_acknowledged(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let game = solved_game(1, 500);
    database.run("ALTER TABLE tallies RENAME TO a; ALTER TABLE matches RENAME TO b");
    assert!(matches!(black.device.post(&game), Err(CallError::TryLater(_))));
    assert_eq!(database.run("SELECT COUNT(*) FROM standings"), [0], "half a score was kept");
    let numbered = black.link.play("b1,1".parse().unwrap()).unwrap();
    let state = black.until(|state| state.connection != Connection::Live);
    assert_eq!(state.pending_move(), Some(numbered));

    database.run("ALTER TABLE a RENAME TO tallies; ALTER TABLE b RENAME TO matches");
    assert_eq!(black.device.post(&game).unwrap().rank, 1);
    white.sees(|seen| seen.moves == [numbered.play]);
}

fn a_database_from_a_newer_release_is_left_alone(database: &Database) {
    drop(Instance::start(database));
    database.run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
         SELECT 99, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1",
    );
    assert!(refusal_to_start(&mut Process::command(&database.url)).contains("a newer release"));
}

#[test]
fn it_keeps_a_sqlite_file_and_serves_only_the_web_folder() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("web")).unwrap();
    fs::write(folder.path().join("web/index.html"), "<head>the game").unwrap();
    let app_links = ".well-known/apple-app-site-association";
    fs::create_dir(folder.path().join("web/.well-known")).unwrap();
    fs::write(folder.path().join("web").join(app_links), "{}").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tile-server"));
    command.args(["--listen", "127.0.0.1:0", "--web", "web", "--log", "off"]);
    let server = Process::start(command.current_dir(&folder));
    assert!(folder.path().join("tile-server.sqlite").exists());
    let get = |path| request(server.address, &format!("GET {path}"), None, "");
    let marked = r#"<head><meta name="tile-server" />the game"#;
    assert_eq!(get("/?join=123456789"), (200, marked.into()));
    let links = ureq::get(format!("http://{}/{app_links}", server.address)).call().unwrap();
    assert_eq!(links.headers()["content-type"], "application/json");
    assert_eq!(get("/../tile-server.sqlite").0, 404);
    assert_eq!(get("/%2e%2e/tile-server.sqlite").0, 404);
    assert_eq!(get("/api/v1/leaderboards/basic").0, 200);
}

#[test]
fn a_sqlite_path_is_taken_as_typed() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("my tiles #1 100%?.db");
    let _server = Process::start(&mut Process::command(&format!("sqlite://{}", path.display())));
    assert!(path.exists());
}

#[test]
fn the_usual_option_is_no_part_of_a_files_name_unless_it_has_become_one() {
    let folder = TempDir::new().unwrap();
    let start =
        |name| Process::start(Process::command(&format!("sqlite://{name}")).current_dir(&folder));
    let exists = |name| folder.path().join(name).exists();
    drop(start("new?mode=rwc"));
    assert!(exists("new") && !exists("new?mode=rwc"));
    fs::write(folder.path().join("old?mode=rwc"), "").unwrap();
    drop(start("old?mode=rwc"));
    assert!(!exists("old"));
}

#[test]
fn it_warns_of_a_second_server_on_its_file_few_open_files_and_a_silent_proxy() {
    let database = Database::sqlite();
    let first = Process::start_logged(Process::command(&database.url).arg("--behind-proxy"));
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -n 256 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_tile-server")]);
    command.args(Process::command(&database.url).get_args()).arg("--behind-proxy");
    let second = Process::start_logged(&mut command);
    for (server, header) in [(&first, Some(("x-forwarded-for", "192.0.2.1"))), (&second, None)] {
        request(server.address, "GET /healthz", None, "");
        (0..2).for_each(|_| _ = request_with(server.address, "GET /api/v1/ladder", header, ""));
    }
    let [first, second] = [first, second].map(Process::kill_for_log);
    for warning in ["another server is using", "open files is 256", "X-Forwarded-For"] {
        assert_eq!([&first, &second].map(|log| log.matches(warning).count()), [0, 1], "{warning}");
    }
}

#[test]
fn it_says_why_it_cannot_start() {
    let folder = TempDir::new().unwrap();
    let here = folder.path().display();
    fs::write(folder.path().join("notes"), "This is not a database. ".repeat(50)).unwrap();
    for (url, cause) in [
        ("mysql://tiles".to_owned(), "sqlite:// or postgres://"),
        ("sqlite://".to_owned(), "name a file"),
        (format!("sqlite://{here}/missing/tiles.sqlite"), "missing/tiles.sqlite"),
        (format!("sqlite://{here}/tiles?mode=ro"), "no options, such as \"mode=ro\""),
        (format!("sqlite://{here}/notes"), "not a database"),
        (format!("postgres://me:hunter2@localhost/tiles?host={here}"), "localhost/tiles"),
    ] {
        let message = refusal_to_start(&mut Process::command(&url));
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
    let database = Database::sqlite();
    let no_folder = refusal_to_start(Process::command(&database.url).args(["--web", "nowhere"]));
    assert!(no_folder.contains("\"nowhere\" is not a folder"));

    for (flags, cause) in [
        (["--push-contact", "me"], "mailto:"),
        (["--push-origin", "http://127.0.0.1:1/path"], "http://HOST:PORT"),
        (["--push-origin", "http://127.0.0.1:1"], "needs --push-contact"),
    ] {
        assert!(refusal_to_start(Process::command(&database.url).args(flags)).contains(cause));
    }

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tile-server"));
    assert!(refusal_to_start(command.args(["--listen", &address])).contains(&address));
}

//! The operator's commands, run beside a live server.

mod moving;

use std::{fs, process::Command};

use tempfile::TempDir;
use tile_client::CallError;
use tile_protocol::{Period, PlayedGame};
use tile_rules::Design;
use tile_server::Config;

use crate::support::{
    Database, Device, Instance, Process, eventually, refusal_to_start, small_rules, solved_game,
    start_match,
};

on_both_databases!(
    a_player_is_removed_by_name_or_id,
    scores_are_removed_by_condition_and_ranks_are_rebuilt,
    a_backup_can_be_made_twice_and_restored,
);

#[track_caller]
pub fn run(database: &Database, arguments: &[&str]) -> String {
    let output = Process::command(&database.url).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// As many as the database can have, up to two, once they know of each other.
pub fn instances(database: &Database, adjust: impl Fn(&mut Config)) -> Vec<Instance> {
    let count = if database.is_sqlite() { 1 } else { 2 };
    let servers = (0..count).map(|_| Instance::with(database, &adjust)).collect();
    eventually(|| database.run("SELECT COUNT(*) FROM instances") == [count]);
    servers
}

fn rank(device: &Device) -> Option<u32> {
    device.board(Period::AllTime).own.map(|own| own.entry.rank)
}

fn a_player_is_removed_by_name_or_id(database: &Database) {
    // The commands have the real time.
    let server = Instance::with(database, |config| config.clock = Default::default());
    let [cheat, honest] = start_match(&server.device(), &server.device(), small_rules());
    cheat.device.post(&solved_game(1, 200)).unwrap();
    honest.device.post(&solved_game(2, 900)).unwrap();
    let name = &cheat.device.player.name;
    database.run(&format!("INSERT INTO players VALUES (-7, 'x', '{name}')"));
    let refusal =
        |who| refusal_to_start(Process::command(&database.url).args(["remove-player", who]));
    assert!(refusal("Nobody").contains("no player \"Nobody\""));
    assert!(refusal(name).contains("-7 (best score 0)"));

    run(database, &["remove-player", "-7"]);
    run(database, &["remove-player", name]);
    assert_eq!(cheat.device.post(&solved_game(3, 200)), Err(CallError::UnknownToken));
    assert_eq!(rank(&honest.device), Some(1));
    // The server may not have heard, but it doesn't write over what it hasn't seen.
    cheat.link.play("b1,1".parse().unwrap()).ok();
    assert_eq!(honest.sees(|seen| seen.status.ending.is_some()).moves, []);
}

fn scores_are_removed_by_condition_and_ranks_are_rebuilt(database: &Database) {
    let server = Instance::start(database);
    let devices = [(); 4].map(|()| server.device());
    for (device, pace) in devices.iter().zip([200, 500, 2_000, 6_000]) {
        device.post(&solved_game(pace, pace)).unwrap();
    }
    devices[0].post(&PlayedGame { design: Design::Wavy, ..solved_game(1, 200) }).unwrap();
    let ranks = || devices.each_ref().map(rank);
    let everything = Process::command(&database.url).arg("remove-scores").output().unwrap();
    assert_eq!(everything.status.code(), Some(2));

    let said = run(database, &["remove-scores", "--design", "basic", "--at-least", "9000"]);
    assert!(said.contains(": 2."), "all time and the week: {said}");
    devices[0].post(&solved_game(200, 200)).unwrap();
    assert_eq!(ranks(), [None, Some(1), Some(2), Some(3)]);
    run(database, &["remove-scores", "--player", &devices[1].player.name]);
    assert_eq!(ranks(), [None, None, Some(1), Some(2)]);

    database.run("DELETE FROM standings WHERE score = 5000");
    assert_eq!(rank(&devices[3]), Some(2), "a change by hand leaves the tallies wrong");
    run(database, &["rebuild-ranks"]);
    assert_eq!(ranks(), [None, None, None, Some(1)]);
    let wavy = "SELECT players FROM tallies WHERE board = 'wavy/all'";
    assert_eq!(database.run(wavy), [1, 1]);
}

fn a_backup_can_be_made_twice_and_restored(database: &Database) {
    let server = Instance::start(database);
    let (device, folder) = (server.device(), TempDir::new().unwrap());
    let file = folder.path().join("it's a backup");
    for pace in [2_000, 500] {
        device.post(&solved_game(pace, pace)).unwrap();
        run(database, &["backup", file.to_str().unwrap()]);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let restored = if database.is_sqlite() { Database::sqlite() } else { Database::postgres() };
    if let Some(path) = restored.url.strip_prefix("sqlite://") {
        fs::copy(&file, path).unwrap();
        let onto_itself = refusal_to_start(Process::command(&restored.url).args(["backup", path]));
        assert!(onto_itself.contains("the database itself"));
    } else {
        let restore = Command::new("pg_restore").args(["-d", &restored.url]).arg(file).status();
        assert!(restore.unwrap().success());
    }
    let server = Instance::start(&restored);
    let own = Device::new(server.address, device.player).board(Period::AllTime).own;
    assert_eq!(own.unwrap().entry.score, 8000);
}

#[test]
fn a_command_makes_no_database() {
    let refusal = refusal_to_start(Process::command(&Database::sqlite().url).arg("rebuild-ranks"));
    assert!(refusal.contains("there is no database"));
}

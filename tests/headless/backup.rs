//! Carrying everything to another device, by the real command line and by a dropped file.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use temp_dir::TempDir;

use crate::{
    EXAMPLE,
    common::{Report, Server},
    device::Device,
    files::with_samples,
    sharing::drop_file,
};

/// Returns whether it worked, and what it said.
pub fn run(folder: &Path, flag: &str, file: &Path) -> (bool, String) {
    let mut game = Command::new(env!("CARGO_BIN_EXE_tile-rotation"));
    let output = game
        .env_remove("DISPLAY")
        .arg("--data-dir")
        .arg(folder)
        .arg(flag)
        .arg(file)
        .output()
        .unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub fn export(device: Device, flags: &str) -> (Device, Vec<u8>) {
    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.child("backup");
    let device =
        device.restart_after(flags, |folder| assert!(run(folder, "--export", &file).0), |_| {});
    (device, fs::read(file).unwrap())
}

pub fn import(device: Device, backup: &[u8], flags: &str) -> Device {
    let elsewhere = TempDir::new().unwrap();
    fs::write(elsewhere.child("backup"), backup).unwrap();
    device.restart_after(
        flags,
        |folder| assert!(run(folder, "--import", &elsewhere.child("backup")).0),
        |_| {},
    )
}

pub fn contents(backup: &[u8]) -> Value {
    serde_json::to_value(ron::de::from_bytes::<ron::Value>(backup).unwrap()).unwrap()["data"].take()
}

/// Drops a backup on the window, and waits for word of it.
pub fn drop_backup(device: &mut Device, backup: &[u8]) -> Report {
    drop_file(device, backup);
    device.until(|it| it["toast"].is_string())
}

#[test]
fn a_new_phone_carries_on_where_the_old_one_stopped_and_twice_is_once() {
    let mut old = with_samples(Device::new(EXAMPLE), |_| {});
    old.press("menu daily-deal");
    old.solve();
    old.press("new");
    let played = old.turn("1,1+ 2,2-");
    let (_, backup) = export(old, "");

    let mut new = import(Device::with_seed(7, ""), &backup, "");
    for field in ["games", "board", "ranked", "moves"] {
        assert_eq!(new.report()[field], played[field], "{field}");
    }
    let (new, once) = export(new, "");
    let (mut new, twice) = export(import(new, &backup, ""), "--server http://127.0.0.1:1");
    assert_eq!(String::from_utf8(once), String::from_utf8(twice));
    new.press("menu");
    new.assert_shows("1 day in a row");
    assert_eq!(new.press("you leaderboards")["standings"].as_array().unwrap().len(), 2);
    new.press("back");
    new.assert_shows("8\u{a0}×\u{a0}10 · 2 solved");
    new.press("back stones online");
    new.assert_shows("You are Quiet Heron 42");
    new.press("back back settings");
    new.assert_shows("700 ms");
    assert!(
        new.press("back stones friend change-the-rules").button_rect("rules-my-rules-1").is_some()
    );
    new.assert_shows("My rules 1");
}

#[test]
fn a_message_over_a_page_leaves_back_in_reach() {
    for (width, height) in [(320.0, 568.0), (390.0, 844.0), (820.0, 1180.0), (844.0, 390.0)] {
        let mut device = Device::new("--seed 1");
        device.resize(width, height);
        device.press("menu settings");
        let refused = drop_file(&mut device, b"no backup");
        let [back, toast] = ["back", "toast"].map(|id| refused.button_rect(id).unwrap());
        assert!(back[0] + back[2] <= toast[0], "{toast:?} covers {back:?}");
        assert!(toast[0] + toast[2] <= width);
    }
}

#[test]
fn the_sample_of_version_one_opens_whole() {
    let mut device = Device::new("--seed 1");
    let imported = drop_backup(&mut device, include_bytes!("../formats/version-1-backup.ron"));
    assert!(imported.text("toast").contains("3 more games"), "{}", imported.0);
    device.press("toast menu you");
    device.assert_shows("7,168");
}

#[test]
fn a_device_with_its_own_settings_and_player_keeps_them_unless_it_is_told_otherwise() {
    let server = Server::start();
    let [mut here, mut there] = [(1, 800), (2, 900)].map(|(seed, millis)| {
        let device = Device::with_seed(seed, "--seed 1")
            .with_settings(&format!("long_press_millis: {millis}"));
        let mut device = device.restart(&server.flag());
        device.press("menu stones online new-match");
        device.until(|it| it["screen"] == "match");
        device
    });
    let name = |device: &mut Device| {
        device.keys("Back Back Back Back");
        device.press("menu stones online");
        device.texts().into_iter().find(|text| text.starts_with("You are")).unwrap()
    };
    let names = [name(&mut here), name(&mut there)];
    let (_, backup) = export(there, "");

    let mut here = import(here, &backup, &server.flag());
    assert_eq!(name(&mut here), names[0]);
    here.press("back back settings");
    here.assert_shows("800 ms");
    assert_eq!(drop_backup(&mut here, &backup)["screen"], "which-settings");
    assert_eq!(here.press("take-backups-settings")["screen"], "which-player");
    here.press("take-backups-player");
    here.assert_shows("900 ms");
    assert_eq!(name(&mut here.restart(&server.flag())), names[1]);
}

#[test]
fn a_damaged_oversized_or_newer_backup_changes_nothing_and_says_why() {
    let sample = include_str!("../formats/version-1-backup.ron");
    let refusals = [
        (sample[..sample.len() / 2].to_owned(), "damaged"),
        (sample.replace("\"w3,2\"", "\"w1,1\""), "damaged"),
        (sample.replacen("version:1", "version:99", 1), "newer version"),
        (sample.to_owned(), "too large"),
        (String::new(), "not a backup"),
    ];
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    for (text, cause) in refusals {
        fs::write(elsewhere.child("backup"), text).unwrap();
        if cause == "too large" {
            let file = fs::File::options().write(true).open(elsewhere.child("backup")).unwrap();
            file.set_len(tile_model::MAX_BACKUP_BYTES + 1).unwrap();
        }
        let (has_worked, said) = run(folder.path(), "--import", &elsewhere.child("backup"));
        assert!(!has_worked && said.contains(cause), "{said}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
    assert!(run(folder.path(), "--import", &elsewhere.child("none")).1.contains("no such file"));
    assert!(run(folder.path(), "--export", elsewhere.path()).1.contains("it is a folder"));
}

#[test]
fn the_journey_the_daily_clues_and_their_times_are_carried_too() {
    let mut old = Device::new("--level 6");
    old.solve_clues();
    old.press("menu daily-clues");
    old.solve_clues();
    let (_, backup) = export(old, "");
    let mut new = import(import(Device::with_seed(7, ""), &backup, ""), &backup, "");
    new.press("menu");
    new.assert_shows("1 day in a row");
    let chapter = tile_model::Lesson::Level(6).place().unwrap().chapter + 1;
    new.resize(390.0, 2000.0);
    new.press(&format!("puzzle journey chapter-{chapter}"));
    assert!(new.button_label("level-6").contains(" star"));
    new.press("back back you");
    ["2", "Recent average"].into_iter().for_each(|text| new.assert_shows(text));
}

#[test]
fn a_backup_with_clues_the_journey_results_and_a_language_opens_whole() {
    let sample = include_bytes!("../formats/version-1-backup-clues.ron");
    let (mut device, again) = export(import(Device::new(""), sample, ""), "");
    let report = device.report();
    assert_eq!((report.text("language"), &*report.games()[0]), ("uk", "clues 2"));
    let (before, after) = (contents(sample), contents(&again));
    assert_eq!(after["clue_days"], before["clue_days"]);
    let levels = before["journey"]["solved"].as_array().unwrap();
    let starred = after["journey"]["levels"].as_object().unwrap();
    assert!(
        starred.len() == levels.len()
            && levels.iter().all(|it| starred.contains_key(&it.to_string()))
    );
    let seeds_and_times = |backup: &Value| {
        let recent = backup["clue_times"][0]["recent"].as_array().unwrap().iter();
        recent.map(|it| json!([it["seed"], it["day"], it["millis"]])).collect::<Vec<_>>()
    };
    assert_eq!(seeds_and_times(&after), seeds_and_times(&before));
    assert_eq!(after["clue_times"][0]["best_millis"], before["clue_times"][0]["best_millis"]);
    // A count is its remainder, and then a key for each game.
    assert_eq!(after["clue_times"][0]["solved"], "0 1 2 3");
    let record = &after["results"]["records"][0];
    assert_eq!(json!([record["wins"], record["losses"], record["draws"]]), json!(["0", "1", "0"]));
    assert_eq!(record["against"], before["results"]["records"][0]["against"]);
}

#[test]
fn the_sample_of_version_two_opens_whole() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/version-2-backup.ron");
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    assert!(run(folder.path(), "--import", &sample).1.contains("4 more games"));
    assert!(run(folder.path(), "--export", &elsewhere.child("again")).0);
    let [before, after] =
        [sample, elsewhere.child("again")].map(|it| contents(&fs::read(it).unwrap()));
    for part in "games statistics scores players consent waiting clue_times results".split(' ') {
        assert!(!before[part].is_null() && after[part] == before[part], "{part}: {}", after[part]);
    }
}

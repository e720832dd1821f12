//! What is stored opens whole, and what can't be opened is never overwritten.

use std::{fs, path::Path};

use serde_json::json;

use crate::{EXAMPLE, device::Device};

const FORMATS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");
/// Nothing listens there. It makes the game load the file of its online player.
const SERVER: &str = "--server http://127.0.0.1:1";

pub fn samples() -> Vec<(String, Vec<u8>)> {
    samples_in("version-1")
}

pub fn samples_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    let files = fs::read_dir(Path::new(FORMATS).join(folder)).unwrap().map(Result::unwrap);
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
        .collect()
}

pub fn with_samples(device: Device, change: impl FnOnce(&Path)) -> Device {
    let fill = |folder: &Path| {
        fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder)).unwrap();
        samples()
            .into_iter()
            .for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
        change(folder);
    };
    device.restart_after(SERVER, fill, |_| {})
}

/// The first samples, with those of `name` in place of their one game.
pub fn with_later_samples(name: &str) -> Device {
    with_samples(Device::new(EXAMPLE), |folder| {
        fs::remove_file(folder.join("game.ron")).unwrap();
        for (name, bytes) in samples_in(name) {
            fs::write(folder.join(name), bytes).unwrap();
        }
    })
}

#[test]
fn the_files_of_version_one_open_whole() {
    assert_eq!(samples().len(), 8);
    let mut device = with_samples(Device::new(EXAMPLE), |_| {});
    let puzzle = device.report();
    assert_eq!(puzzle["toast"], json!(null));
    assert_eq!(puzzle.games(), ["puzzle 0", "puzzle 4", "stones 2"]);
    let mut device = device.restart(SERVER);
    assert!(
        device.report()["games"] == puzzle["games"] && !device.folder().join("game.ron").exists()
    );
    assert_eq!((puzzle.text("design"), &puzzle["moves"]), ("gender", &json!(0)));
    let replaced = device.press("undo");
    assert_eq!((replaced.text("board"), &replaced["moves"]), ("3102/1320/2013/0231", &json!(4)));
    let stones = device.press("menu stones resume-the-stones");
    assert_eq!(stones.text("stones"), "b.../..w./..../....");

    device.press("menu you leaderboards");
    assert_eq!(
        device.report()["standings"],
        json!([{ "rank": 1, "name": "25 Dec 2026", "score": 7168 }])
    );
    device.press("leaderboard-everyone");
    device.assert_shows("Waiting to be sent: 1 score.");
    device.press("back");
    device.assert_shows("7,168");
    device.press("back stones online");
    device.assert_shows("You are Quiet Heron 42");
    device.press("back back settings");
    device.assert_shows("700 ms");
    device.press("back stones computer");
    device.assert_shows("The computer starts");
    assert!(device.press("change-the-rules").button_rect("rules-my-rules-1").is_some());
    device.assert_shows("My rules 1");
}

#[test]
fn a_match_and_a_game_against_the_computer_of_version_one_open_whole() {
    let sample = Path::new(FORMATS).join("version-1-match.ron");
    let mut device = with_samples(Device::bare(EXAMPLE), |folder| {
        fs::copy(sample, folder.join("game.ron")).unwrap();
    });
    let online = device.report();
    assert_eq!(
        online["match"],
        json!({ "code": "012345678", "colour": "white", "opponent": "Bold Otter 7" })
    );
    assert_eq!(online["stones"], "b.../..../..../....");
    assert_eq!(online["rules"], "Custom", "the other player named them");
    let computer = device.keys("z");
    assert_eq!(json!([computer["to_move"], computer["opponents_turn"]]), json!(["white", false]));
    assert_eq!(computer["rules"], "Small");
}

#[test]
fn a_file_cut_short_or_from_a_newer_version_is_set_aside_and_the_others_load() {
    for (name, bytes) in samples() {
        let newer = String::from_utf8(bytes.clone()).unwrap().replacen(
            "version: 1",
            "version: 99, more: Yes(1)",
            1,
        );
        for (spoilt, cause) in
            [(&bytes[..bytes.len() / 2], "damaged"), (newer.as_bytes(), "newer version")]
        {
            let mut device = with_samples(Device::bare(EXAMPLE), |folder| {
                fs::write(folder.join(&name), spoilt).unwrap()
            });
            let (report, aside) = (device.report(), format!("{name}.aside-1"));
            assert!(
                report.text("toast").contains(cause) && report.text("toast").contains(&aside),
                "{}",
                report.0
            );
            assert_eq!(report["design"] == "gender", name != "game.ron");
            assert_eq!(report["screen"], "board");
            device.turn("1,1+");
            let device = device.restart(SERVER);
            assert_eq!(fs::read(device.folder().join(aside)).unwrap(), spoilt);
        }
    }
}

#[test]
fn a_save_that_parses_but_cannot_be_replayed_is_damaged_too() {
    let sample = fs::read_to_string(Path::new(FORMATS).join("version-1/game.ron")).unwrap();
    let edits = [
        ("\"2,1-\"", "\"9,9-\""),
        ("\"w3,2\"", "\"w1,1\""),
        ("burst: None", "burst: Some((square: \"30,1\", taps: 2, millis: 0))"),
        ("burst: None", "burst: Some((square: \"1,1\", taps: 4000000000, millis: 0))"),
        ("data: (", &format!("data: (deep: {}", "[".repeat(100_000))),
    ];
    for (good, bad) in edits {
        assert!(sample.contains(good), "{good}");
        let spoil =
            |folder: &Path| fs::write(folder.join("game.ron"), sample.replace(good, bad)).unwrap();
        assert!(
            with_samples(Device::bare(EXAMPLE), spoil).report().text("toast").contains("damaged")
        );
    }
}

#[test]
fn a_save_with_the_longest_burst_opens_with_all_its_moves() {
    let mut device = Device::bare("--seed 1");
    device.tap("1,1");
    let file = device.game_file();
    let lengthen = |folder: &Path| {
        let save = fs::read_to_string(folder.join(&file)).unwrap();
        fs::write(folder.join(&file), save.replace("taps:1,", "taps:100001,")).unwrap();
    };
    let mut device = device.restart_after("", lengthen, |_| {});
    assert_eq!(device.report()["moves"], 100_000);
    let refused = device.turn("2,2+");
    assert_eq!(refused["moves"], 100_000);
    assert!(refused.text("status").contains("longer than 100000 moves"), "{}", refused.0);
}

#[test]
fn a_second_damaged_file_does_not_overwrite_the_first() {
    let mut device = Device::bare(EXAMPLE);
    for text in ["first", "second"] {
        device = device.restart_after(
            "",
            |folder| fs::write(folder.join("game.ron"), text).unwrap(),
            |_| {},
        );
    }
    let read = |name| fs::read_to_string(device.folder().join(name)).unwrap();
    assert_eq!([read("game.ron.aside-1"), read("game.ron.aside-2")], ["first", "second"]);
}

fn assert_plays_on_and_tells_once(block_writes: impl FnOnce(&Path), cause: &str) {
    let mut device = Device::bare(EXAMPLE);
    device.turn("1,1+");
    let file = device.game_file();
    let mut device = device.restart_after(
        "",
        |folder| block_writes(&folder.join(format!("{file}.new"))),
        |_| {},
    );
    let saved = fs::read(device.folder().join(&file)).unwrap();
    device.turn("3,3+");
    assert!(device.until(|it| it["toast"].is_string()).text("toast").contains(cause));
    device.wait(20_000);
    assert_eq!(device.turn("1,1+ 2,2+")["moves"], 4);
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!(device.settle()["toast"], json!(null));
    assert_eq!(fs::read(device.folder().join(&file)).unwrap(), saved);
}

#[test]
fn a_folder_that_takes_no_writes_is_reported_once() {
    // Permissions wouldn't stop root, which CI may be.
    assert_plays_on_and_tells_once(|draft| fs::create_dir(draft).unwrap(), "can't be saved");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_once() {
    let fill_disk = |draft: &Path| std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    assert_plays_on_and_tells_once(fill_disk, "no space left");
}

#[test]
fn what_a_full_disk_refused_is_saved_when_the_player_is_back_from_making_room() {
    let mut device = Device::bare(EXAMPLE).restart("");
    let file = device.game_file();
    let draft = device.folder().join(format!("{file}.new"));
    device.until_device(|_| fs::create_dir(&draft).is_ok());
    device.turn("2,1- 3,3+ 1,2- 3,1-");
    device.until(|it| it["toast"].is_string());
    // Long enough for every try to have failed.
    std::thread::sleep(std::time::Duration::from_millis(100));
    fs::remove_dir(draft).unwrap();
    device.suspend_for(std::time::Duration::from_secs(60));
    assert_eq!(device.restart("").report()["phase"], "solved");
}

#[test]
fn a_damaged_game_or_list_is_set_aside_and_costs_no_other_game() {
    for place in [Some(0), Some(1), None] {
        let mut device = Device::new(EXAMPLE);
        device.keys("Space n Space Right Space");
        let games = device.report();
        let file =
            place.map_or("games.ron".into(), |place| format!("game-{}.ron", games.game_id(place)));
        let mut device = device.restart_after(
            "",
            |folder| fs::write(folder.join(&file), "(ver").unwrap(),
            |_| {},
        );
        if place == Some(1) {
            device.press(&format!("menu you games game-{}", games.game_id(1)));
        }
        assert!(device.until(|it| it["toast"].is_string()).text("toast").contains("damaged"));
        let mut left = device.report().games();
        left.retain(|game| game != "puzzle 0");
        left.sort();
        let lost = place.map(|place| games.games()[place].clone());
        assert_eq!(
            left,
            ["puzzle 1", "puzzle 2"]
                .into_iter()
                .filter(|it| Some(*it) != lost.as_deref())
                .collect::<Vec<_>>()
        );
        assert_eq!(fs::read(device.folder().join(format!("{file}.aside-1"))).unwrap(), b"(ver");
    }
}

#[test]
fn the_files_that_keep_every_game_open_whole() {
    let mut device = with_later_samples("version-1-games");
    let report = device.report();
    assert_eq!(report.games(), ["puzzle 0", "puzzle 4", "stones 2", "match 1", "stones 1"]);
    assert_eq!((&report["toast"], &report["millis"]), (&json!(null), &json!(61_000)));
    for place in 1..5 {
        let resumed = device.press(&format!("menu you games game-{}", report.game_id(place)));
        assert_eq!(
            (&resumed["games"][0], &resumed["toast"]),
            (&report["games"][place], &json!(null))
        );
    }
    device.app.insert_resource(tile_rotation::Today(20_001));
    device.press("menu");
    device.assert_shows("2 days in a row");
}

#[test]
fn the_files_of_clues_the_journey_results_and_matches_open_whole() {
    let mut device = with_later_samples("version-1-clues");
    let report = device.report();
    assert_eq!(
        json!([report["locked"], report["marked"]]),
        json!([["row-8", "row-9", "column-8"], true])
    );
    assert_eq!(
        json!([report["online"]["your_move"], report["online"]["seeking"]]),
        json!([1, ["slow"]])
    );
    device.resize(390.0, 1500.0);
    device.app.insert_resource(tile_rotation::Today(20_812));
    // By key, since word of the invitation lies over the top of the screen.
    device.keys("Escape");
    for (way, texts) in [
        ("calendar", &["Medium, 8\u{a0}×\u{a0}10 · Begun"][..]),
        ("puzzle journey", &["5 of 7", "5 of 10"]),
        ("you", &["33", "1:23", "1:52", "Won 0 · lost 1 · drawn 0"]),
        ("stones online", &["Bold Otter 7", "Invitation 111 222 333 is waiting for the server."]),
    ] {
        device.press(way);
        texts.iter().for_each(|text| device.assert_shows(text));
        while device.report()["screen"] != "menu" {
            device.keys("Escape");
        }
    }
}

#[test]
fn settings_with_a_language_open_whole() {
    let mut device = with_later_samples("version-1-language");
    assert_eq!(device.report()["language"], "uk");
    device.press("skip menu settings");
    assert!(device.texts().iter().any(|text| text.starts_with("700")));
}

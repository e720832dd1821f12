//! Two devices that were both played on, and years of games: an import loses and miscounts nothing.

use std::{fs, path::Path};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use temp_dir::TempDir;

use crate::{
    EXAMPLE,
    backup::{contents, drop_backup, export, import, run},
    device::Device,
    files::{samples_in, with_samples},
};

/// Two devices with the same game on the board.
fn twins(device: Device) -> [Device; 2] {
    let (here, backup) = export(device, "");
    [here, import(Device::with_seed(7, ""), &backup, "")]
}

fn exchange([here, there]: [Device; 2]) -> [Device; 2] {
    let [(here, ours), (there, theirs)] = [here, there].map(|it| export(it, ""));
    [import(here, &theirs, ""), import(there, &ours, "")]
}

fn scores(device: &mut Device) -> Vec<Value> {
    let report = device.press("menu you leaderboards");
    device.keys("Back Back Back");
    report["standings"].as_array().unwrap().iter().map(|it| it["score"].clone()).collect()
}

/// Opens each game, and gives its moves, its score and whether it is ranked.
fn ranking(device: &mut Device) -> Vec<Value> {
    let listed = device.report();
    let played = (0..listed.games().len()).filter(|&place| listed["games"][place]["moves"] != 0);
    let open = |place| device.press(&format!("menu you games game-{}", listed.game_id(place)));
    let mut games: Vec<_> =
        played.map(open).map(|it| json!([it["moves"], it["score"], it["ranked"]])).collect();
    games.sort_by_key(|it| it[0].as_u64());
    games
}

#[test]
fn a_solved_game_is_not_replaced_by_a_copy_with_more_moves() {
    let [mut here, mut there] = twins(Device::new(EXAMPLE));
    here.turn("2,1- 3,3+ 1,2- 3,1-");
    there.turn("1,1+ 2,2+ 1,1+ 2,2+ 1,1+");
    let (mut there, backup) = export(there, "");
    let imported = drop_backup(&mut here, &backup);
    assert_eq!(imported.games(), ["puzzle 4", "puzzle 5"]);
    assert!(imported["phase"] == "solved" && imported.text("toast").contains("1 more game"));

    there.turn("2,2+");
    let mut here = here.restart("");
    let imported = drop_backup(&mut here, &export(there, "").1);
    assert_eq!(imported.games(), ["puzzle 4", "puzzle 6"]);
    assert!(imported.text("toast").contains("New games: 0. Games with more moves: 1."));
}

#[test]
fn of_a_deal_that_was_solved_in_two_places_only_the_first_is_ranked() {
    let [mut here, mut there] = twins(Device::new("--design arcs"));
    here.turn("1,1+ 1,1-");
    let first = here.solve();
    let second = there.solve();
    assert!(first["score"].as_u64() < second["score"].as_u64());
    for mut device in exchange([here, there]) {
        assert_eq!(scores(&mut device), [first["score"].clone()]);
        let expected = [(&second, false), (&first, true)];
        assert_eq!(
            ranking(&mut device),
            expected.map(|(it, ranked)| json!([it["moves"], it["score"], ranked]))
        );
    }
}

#[test]
fn each_devices_score_for_a_daily_deal_stays_and_both_games_are_counted() {
    let mut devices = [1, 7].map(|seed| Device::with_seed(seed, "--seed 1"));
    devices.iter_mut().for_each(|it| _ = it.press("menu daily-deal"));
    devices[1].turn("1,1+ 1,1-");
    let expected = devices.each_mut().map(|it| it.solve()["score"].clone());
    for mut device in exchange(exchange(devices)) {
        assert_eq!(scores(&mut device), expected);
        device.press("menu you");
        device.assert_shows("8\u{a0}×\u{a0}10 · 2 solved");
    }
}

#[test]
fn a_score_that_waits_to_be_sent_is_in_the_backup() {
    let (_, backup) = export(with_samples(Device::new(EXAMPLE), |_| {}), "");
    let new = import(Device::with_seed(7, ""), &backup, "");
    let mut new = import(new, &backup, "--server http://127.0.0.1:1");
    new.press("menu you leaderboards leaderboard-everyone");
    new.assert_shows("Waiting to be sent: 1 score.");
}

/// A backup of version 1, with the worked example solved once for each id, and `solved` counted.
fn solved_examples(ids: std::ops::Range<u32>, solved: u32) -> Vec<u8> {
    let game = |id| {
        format!(
            r#"(id:{id},day:20000,is_kept:true,session:Puzzle((design:"arcs",origin:Typed,
            board:"3202/1320/2003/0231",solution:"3132/0201/2023/0201",ranked:false,posted:true,millis:4,
            events:[(Turn("2,1-"),1),(Turn("3,3+"),2),(Turn("1,2-"),3),(Turn("3,1-"),4)],burst:None))),"#
        )
    };
    let games: String = ids.map(game).collect();
    format!(
        r#"(version:1,data:(games:[{games}],days:{{}},scores:[],settings:(),presets:[],players:{{}},
        setup:(rules:(),computer_starts:false),
        statistics:(streak:0,longest_streak:0,tallies:[(design:"arcs",size:"4x4",solved:{solved})])))"#
    )
    .into()
}

#[test]
fn old_counts_become_their_kept_games_and_the_larger_remainder_and_outlast_a_deletion() {
    let device = import(Device::new("--seed 1"), &solved_examples(0..3, 5), "");
    let released = r#"(version:1,data:(streak:0,longest_streak:0,tallies:[(design:"arcs",size:"4x4",solved:5)]))"#;
    let as_released = |folder: &Path| fs::write(folder.join("statistics.ron"), released).unwrap();
    let mut device = device.restart_after("", as_released, |_| {});
    device.press("menu you games more-0000000000000002 delete-game");
    let mut device = import(device, &solved_examples(2..5, 7), "");
    device.press("menu you");
    device.assert_shows("4\u{a0}×\u{a0}4 · 9 solved");
}

#[test]
fn the_games_and_counts_of_version_two_open_whole_and_still_know_their_copies() {
    let device = with_samples(Device::new(EXAMPLE), |folder| {
        fs::remove_file(folder.join("game.ron")).unwrap();
        for (name, bytes) in samples_in("version-2-games") {
            fs::write(folder.join(name), bytes).unwrap();
        }
    });
    // The solved copy under its first id, as a released game would back it up.
    let copy = String::from_utf8(solved_examples(1..2, 1)).unwrap();
    let copy =
        (1..5).fold(copy, |text, at| text.replace(&format!("\"),{at})"), &format!("\"),{at}000)")));
    let mut device = import(device, copy.as_bytes(), "");
    let report = device.report();
    assert_eq!(report.games(), ["puzzle 2", "clues 2", "puzzle 4", "puzzle 4"]);
    assert_eq!(report["toast"], json!(null));
    assert_eq!(device.press("menu you games game-00000000000000c9")["phase"], "solved");
    device.resize(390.0, 1500.0);
    device.press("menu you");
    for text in ["4\u{a0}×\u{a0}4 · 3 solved", "1:23", "1:52", "Won 0 · lost 1 · drawn 0"] {
        device.assert_shows(text);
    }
}

#[test]
fn thousands_of_games_are_all_kept_listed_and_exported() {
    let mut device = import(Device::new("--seed 1"), &solved_examples(0..2100, 2100), "");
    device.keys("n Space");
    let (mut device, backup) = export(device, "");
    assert_eq!(device.report().games().len(), 2101);
    assert_eq!(String::from_utf8(backup).unwrap().matches("is_kept:true").count(), 2101);
    assert!(fs::metadata(device.folder().join("games.ron")).unwrap().len() < 100_000);

    device.resize(390.0, 4000.0);
    let older = device.press("menu you games").game_id(300);
    while device.report().button_rect(&format!("more-{older}")).is_none_or(|it| it[3] < 20.0) {
        device.begin_drag((5.0, 3500.0), (5.0, 200.0));
        device.touch(0, bevy::input::touch::TouchPhase::Canceled, (5.0, 200.0));
        device.frame();
    }
    let opened = device.press(&format!("more-{older} close game-{older}"));
    assert_eq!((opened.game_id(0), opened.text("phase")), (older, "solved"));
    assert_eq!(device.restart("").report().games().len(), 2101);
}

#[cfg(target_os = "linux")]
#[test]
fn an_import_that_does_not_fit_changes_nothing_and_says_so() {
    let mut device = Device::new(EXAMPLE);
    let before = device.turn("1,1+");
    let draft = device.folder().join("game-0000000000000001.ron.new");
    std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    let refused = drop_backup(&mut device, &solved_examples(0..3, 3));
    assert!(refused.text("toast").contains("could not be stored"), "{}", refused.0);
    assert_eq!(refused["games"], before["games"]);
    let mut device = device.restart("");
    assert_eq!(device.press("menu you")["games"], before["games"]);
    assert!(device.texts().iter().all(|it| !it.contains("3 solved")));
}

fn play_something(device: Device, chance: &mut ChaCha8Rng) -> Device {
    let start = [
        "--size 4x4",
        "--clues easy --size 4x4",
        "--level 6",
        "--level 7",
        "--stones --size 4x4",
        "",
    ];
    let kind = chance.random_range(0..start.len());
    let mut device = device.restart(start[kind]);
    device.wait(chance.random_range(0..2000));
    match kind {
        0 => _ = device.solve(),
        1..4 => _ = device.solve_clues(),
        4 => {
            while device.place_next_stone()["phase"] == "place" {}
            assert_eq!(device.press("done finish done finish")["phase"], "over");
        }
        _ => {
            device.app.insert_resource(tile_rotation::Today(20_000 + chance.random_range(0..2)));
            if device.press("menu daily-deal")["moves"] == 0 {
                device.solve();
            }
        }
    }
    device
}

/// What two devices must agree on, without the order of a day's games and which copy has which id.
fn state(folder: &Path) -> Value {
    let elsewhere = TempDir::new().unwrap();
    assert!(run(folder, "--export", &elsewhere.child("backup")).0);
    let mut all = contents(&fs::read(elsewhere.child("backup")).unwrap());
    let games = all["games"].as_array_mut().unwrap();
    games.retain(|it| it["is_kept"] == true);
    for game in games.iter_mut().map(|it| it.as_object_mut().unwrap()) {
        let original = game.remove("copy_of").unwrap_or(game["id"].clone());
        game["id"] = original;
    }
    for list in ["games", "scores"] {
        all[list].as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    let parts = ["games", "scores", "days", "clue_days", "journey", "clue_times"];
    json!([parts.map(|part| &all[part]), all["statistics"]["tallies"], all["results"]["records"]])
}

#[test]
fn importing_is_idempotent_and_ends_the_same_in_either_direction() {
    for seed in 0..3 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let device = Device::with_seed(100, "--seed 1").restart("");
        let devices = twins(play_something(device, &mut chance).restart("--size 4x4"));
        let [(here, ours), (there, theirs)] = devices.map(|mut device| {
            device.wait(chance.random_range(0..2000));
            _ = if chance.random() { device.solve() } else { device.turn("1,1+ 2,2-") };
            export((0..4).fold(device, |it, _| play_something(it, &mut chance)), "")
        });
        let elsewhere = TempDir::new().unwrap();
        let [merged, reverse] =
            [(here, [&theirs, &ours]), (there, [&ours, &theirs])].map(|(device, [other, own])| {
                let mut states = Vec::new();
                let import_all = |folder: &Path| {
                    for backup in [other, other, own] {
                        fs::write(elsewhere.child("backup"), backup).unwrap();
                        assert!(run(folder, "--import", &elsewhere.child("backup")).0);
                        states.push(state(folder));
                    }
                };
                device.restart_after("", import_all, |_| {});
                assert_eq!([&states[1], &states[2]], [&states[0]; 2], "seed {seed}");
                states.remove(0)
            });
        assert_eq!(merged, reverse, "seed {seed}");
    }
}

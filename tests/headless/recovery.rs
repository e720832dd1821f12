//! A stored game that stops the start does so only twice, and is kept.

use std::{ffi::OsString, fs, path::Path};

use bevy::{input::InputPlugin, prelude::*};
use temp_dir::TempDir;
use tile_rotation::Options;

use crate::{EXAMPLE, backup::run, device::Device};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// With two games. The one on the board has two moves.
fn played() -> Device {
    let mut device = Device::new(EXAMPLE);
    device.keys("Space n Space Right Space");
    device.settle();
    device
}

/// A start that reads its game, and ends before it has shown it.
fn die_unseen(folder: &Path) {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, InputPlugin, WindowPlugin::default()));
    let arguments: [OsString; 3] = ["".into(), "--data-dir".into(), folder.into()];
    tile_rotation::add_logic(&mut app, Options::parse(arguments).unwrap());
}

fn exported(folder: &Path) -> (String, String) {
    let elsewhere = TempDir::new().unwrap();
    let (has_worked, said) = run(folder, "--export", &elsewhere.child("backup"));
    assert!(has_worked, "{said}");
    (fs::read_to_string(elsewhere.child("backup")).unwrap(), said)
}

#[test]
fn failed_starts_that_are_not_in_a_row_change_nothing() {
    let mut device = played();
    let before = device.report();
    for _ in 0..3 {
        device = device.restart_after("", die_unseen, |_| {});
        let report = device.report();
        assert_eq!((report.text("screen"), &report["games"]), ("board", &before["games"]));
    }
}

#[test]
fn a_game_that_twice_was_never_shown_leaves_the_board_and_stays_in_the_list_and_the_backup() {
    let mut device = played();
    let (before, file) = (device.report(), device.game_file());
    let fail_twice = |folder: &Path| {
        let backup = exported(folder).0;
        for _ in 0..2 {
            die_unseen(folder);
            assert_eq!(exported(folder).0, backup);
        }
    };
    let mut device = device.restart_after("", fail_twice, |_| {});
    let report = device.settle();
    assert_eq!(report.text("screen"), "left-out");
    assert_eq!(report.games(), ["puzzle 0", "puzzle 2", "puzzle 1"]);
    device.assert_shows(&format!("Tile Rotation {VERSION}: Showing {file}"));
    device.assert_text_fits("two failed starts");
    assert!(report.button_rect("fault-details").is_some());

    assert_eq!(device.press("close undo")["board"], before["board"]);
    let mut device = device.restart("");
    assert_eq!(device.report()["board"], before["board"]);
    assert!(device.press("menu settings about").button_rect("fault-details").is_some());
}

/// Starts the real program on a game's file that never ends, and kills it while it reads.
#[cfg(unix)]
fn die_reading(folder: &Path, file: &str) {
    use std::process::Command;
    let (path, elsewhere) = (folder.join(file), TempDir::new().unwrap());
    let saved = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let mut game = Command::new(env!("CARGO_BIN_EXE_tile-rotation"));
    game.arg("--data-dir").arg(folder).arg("--export").arg(elsewhere.child("backup"));
    let mut game = game.spawn().unwrap();
    // This returns when the game has opened the other end.
    let _pipe = fs::File::options().write(true).open(&path).unwrap();
    game.kill().and_then(|()| game.wait()).unwrap();
    fs::remove_file(&path).and_then(|()| fs::write(&path, saved)).unwrap();
}

#[cfg(unix)]
#[test]
fn a_game_that_twice_was_never_read_is_set_aside_and_the_next_version_tries_it_again() {
    let mut device = played();
    let (before, file) = (device.report(), device.game_file());
    let aside = format!("{file}.aside-1");
    let fail_twice = |folder: &Path| {
        let saved = fs::read(folder.join(&file)).unwrap();
        (0..2).for_each(|_| die_reading(folder, &file));
        let (backup, said) = exported(folder);
        assert!(said.contains(&aside) && backup.contains("1,1+"), "{said}");
        assert_eq!(fs::read(folder.join(&aside)).unwrap(), saved);
    };
    let mut device = device.restart_after("", fail_twice, |_| {});
    let report = device.settle();
    assert_eq!(report.text("screen"), "left-out");
    assert_eq!(report.games(), ["puzzle 0", "puzzle 1"]);
    device.assert_shows(&format!("Tile Rotation {VERSION}: Reading {file}"));
    assert!(device.texts().iter().any(|text| text.contains(&aside)));
    device.assert_text_fits("two failed starts");
    let mut device = device.restart("");
    assert_eq!(device.report()["screen"], "board");

    let update = |folder: &Path| {
        let note = fs::read_to_string(folder.join("last-run.ron")).unwrap();
        fs::write(folder.join("last-run.ron"), note.replace(VERSION, "0.0.1")).unwrap();
    };
    let mut device = device.restart_after("", update, |_| {});
    assert!(device.report()["games"].as_array().unwrap().contains(&before["games"][0]));
    assert!(!device.folder().join(aside).exists());
}

#[test]
fn the_note_of_version_one_opens_whole() {
    let mut device = played();
    let (before, file) = (device.report(), device.game_file());
    let put_aside = |folder: &Path| {
        let note = include_str!("../formats/version-1-last-run.ron");
        let note = note.replace("game-0123456789abcdef.ron", &file);
        fs::write(folder.join("last-run.ron"), note).unwrap();
        fs::rename(folder.join(&file), folder.join(format!("{file}.aside-1"))).unwrap();
    };
    let mut device = device.restart_after("", put_aside, |_| {});
    assert_eq!(device.report()["games"], before["games"]);
    let note = fs::read_to_string(device.folder().join("last-run.ron")).unwrap();
    assert!(note.contains(&format!("Tile Rotation 0.0.1: Reading {file}")), "{note}");
}

#[test]
fn the_screens_of_a_failed_start_and_of_a_second_copy_fit_in_every_language() {
    for tag in crate::languages::tags() {
        let fail_twice = |folder: &Path| (0..2).for_each(|_| die_unseen(folder));
        let flags = format!("--text-size 2 --language {tag}");
        let mut device = played().restart_after(&flags, fail_twice, |_| {});
        device.resize(320.0, 568.0);
        assert_eq!(device.settle()["screen"], "left-out");
        device.assert_text_fits(tag);
        let _second = device.second_copy();
        assert_eq!(device.keys("z")["screen"], "other-copy");
        device.assert_text_fits(tag);
    }
}

//! Copies of the game on one folder: the one that started last plays and saves.

use std::{fs, path::Path};

use temp_dir::TempDir;

use crate::{EXAMPLE, backup::run, device::Device};

fn after_a_move() -> Device {
    let mut device = Device::new(EXAMPLE);
    device.turn("1,1+");
    device.restart("")
}

#[test]
fn a_second_copy_carries_on_and_saves_and_the_first_stands_still() {
    let mut first = after_a_move();
    let mut second = first.second_copy();
    assert_eq!(second.report()["moves"], 1);
    let played = second.turn("2,2+ 3,3+");

    // The very tap that wakes it turns nothing.
    first.tap("4,4");
    let covered = first.keys("Escape Space z n");
    assert_eq!((covered.text("screen"), &covered["moves"]), ("other-copy", &1.into()));
    assert!(covered["toast"].is_null() && covered.button_rect("play-here").is_some());
    first.assert_shows("The game has moved to another window");
    first.assert_text_fits("a second copy");

    assert!(second.settle()["toast"].is_null());
    drop(second);
    assert_eq!(first.keys("Escape")["screen"], "other-copy", "its games are out of date");
    let again = first.restart("").report();
    assert_eq!((&again["board"], &again["games"]), (&played["board"], &played["games"]));
}

#[test]
fn an_export_leaves_the_running_copy_playing_and_saving() {
    let (mut device, elsewhere) = (after_a_move(), TempDir::new().unwrap());
    let before = device.files();
    assert!(run(device.folder(), "--export", &elsewhere.child("backup")).0);
    assert_eq!(device.files(), before);
    assert!(fs::read_to_string(elsewhere.child("backup")).unwrap().contains("1,1+"));
    assert_eq!(device.turn("2,2+")["screen"], "board");
    assert_eq!(device.restart("").report()["moves"], 2);
}

#[test]
fn an_import_takes_over_from_the_running_copy() {
    let mut device = after_a_move();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/version-1-backup.ron");
    let (has_worked, said) = run(device.folder(), "--import", &sample);
    assert!(has_worked, "{said}");
    assert_eq!(device.keys("Space")["screen"], "other-copy");
    let games = device.restart("").report().games();
    assert!(games[0] == "puzzle 1" && games.contains(&"stones 2".into()), "{games:?}");
}

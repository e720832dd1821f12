//! Lessons and hints.

use serde_json::json;

use crate::{EXAMPLE_MATCHED, device::Device};

pub fn do_as_told(device: &mut Device) {
    while let Some(task) = device.settle()["lesson"]["task"].as_str() {
        if let Some(tile) = task.strip_prefix(['b', 'w']) {
            let from =
                device.report().button(if task.starts_with('b') { "black" } else { "white" });
            let to = device.under(tile);
            device.drag(from, to);
        } else {
            device.turn(task);
        }
        assert_ne!(device.settle()["lesson"]["task"], task);
    }
}

#[test]
fn the_first_launch_teaches_and_a_ranked_basic_board_is_then_one_tap_away() {
    let mut device = Device::new("");
    assert_eq!(device.report()["lesson"]["step"], 0);
    do_as_told(&mut device);
    assert_eq!(device.report()["phase"], "solved");
    let game = device.press("full-board");
    assert_eq!(
        (game.text("design"), &game["ranked"], game.board().size().tiles()),
        ("basic", &json!(true), 80)
    );
    assert!(game["millis"].as_u64().unwrap() < 50);
    assert_eq!(device.restart("").report()["lesson"], json!(null));
}

#[test]
fn undo_does_not_lead_from_the_first_level_to_the_board_under_the_lesson() {
    let mut device = Device::new("");
    do_as_told(&mut device);
    let level = device.press("play").board();
    assert_eq!(device.keys("z").board(), level);
    assert_eq!(device.restart("").keys("z").board(), level);
}

#[test]
fn a_wrong_move_in_a_lesson_sets_the_step_up_again() {
    let mut device = Device::new("");
    let start = device.report();
    device.hold("1,1", 900);
    let after = device.turn("1,1+ 2,2-");
    assert_eq!((&after["board"], &after["lesson"]), (&start["board"], &start["lesson"]));
}

#[test]
fn a_lesson_can_be_skipped_and_replayed_and_leaves_the_game_as_it_was() {
    let mut device = Device::new("");
    device.press("skip");
    let played = device.turn("1,1+");
    assert_eq!(device.press("menu puzzle how-to-play learn-the-puzzle")["lesson"]["step"], 0);
    device.turn("2,2+");
    assert_eq!(device.press("skip")["board"], played["board"]);
}

#[test]
fn stones_are_taught_the_first_time_that_they_are_opened() {
    let mut device = Device::new(EXAMPLE_MATCHED).restart("");
    assert_eq!(device.hold("1,1", 600)["lesson"]["step"], 0);
    do_as_told(&mut device);
    assert_eq!(device.press("play")["board"], "3102/1320/2013/0231");
    device.press("undo");
    assert_eq!(device.restart("").hold("1,1", 600)["lesson"], json!(null));
}

#[test]
fn hints_alone_solve_in_par_after_one_warning() {
    let mut device = Device::new("--size 6x6");
    assert_eq!(device.keys("h")["screen"], "hint-warning");
    assert_eq!(device.press("not-now")["hint"], json!(null));
    device.press("hint show-hint");
    while let Some(hint) = device.keys("h")["hint"].as_str() {
        let status = device.report().text("status").to_owned();
        assert!(status.contains("row") || status.contains("column"), "{status}");
        assert_eq!(device.turn(hint)["hint"], json!(null));
    }
    let solved = device.report();
    assert_eq!((solved.text("phase"), &solved["moves"]), ("solved", &solved["par"]));
}

#[test]
fn someone_who_comes_by_a_link_is_offered_the_lesson_until_they_take_it() {
    let mut device = Device::new(&crate::games::link(9));
    assert!(device.report()["lesson"].is_null() && device.report().button_rect("learn").is_some());
    let mut device = device.restart("");
    assert_eq!(device.press("learn")["lesson"]["step"], 0);
    assert!(device.press("skip").button_rect("learn").is_none());
}

#[test]
fn watching_stones_starts_no_lesson() {
    let mut device = Device::new("--stones --size 4x4 --rules match");
    (0..16).for_each(|_| _ = device.place_next_stone());
    device.press("done finish done finish");
    let mut device = device.restart("");
    assert_eq!(device.press("watch")["review"]["step"], 0);
    device.wait(2000);
    assert_eq!(device.report()["lesson"], json!(null));
}

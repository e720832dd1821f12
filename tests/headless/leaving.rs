//! Leaving the game and coming back to it.

use std::time::Duration;

use bevy::{input::touch::TouchPhase::*, window::WindowOccluded};
use serde_json::json;
use tile_rotation::Today;

use crate::{EXAMPLE, EXAMPLE_MATCHED, device::Device};

const HOUR: Duration = Duration::from_secs(3600);

/// It wakes the game, which counts the time that it slept.
fn millis(device: &mut Device) -> u64 {
    device.step(Duration::ZERO);
    device.report()["millis"].as_u64().unwrap()
}

#[test]
fn a_killed_game_reopens_on_the_last_move_with_its_undo_history() {
    let mut device = Device::bare(EXAMPLE);
    device.turn("1,1+ 2,2-");
    device.tap("4,4");
    // No frame runs meanwhile, and no time passes in the game.
    let is_saved = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).contains("\"4,4\"");
    let file = device.game_file();
    let saved =
        |device: &Device| device.files().iter().any(|(name, it)| *name == *file && is_saved(it));
    assert!((0..10_000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        saved(&device)
    }));
    let (before, mut device) = (device.report(), device.kill(""));
    for field in ["board", "moves", "millis", "par", "red"] {
        assert_eq!(device.report()[field], before[field], "{field}");
    }
    let undone = device.keys("z z z z");
    assert_eq!((undone.text("board"), &undone["moves"]), ("3202/1320/2003/0231", &json!(6)));
}

#[test]
fn undo_does_not_go_back_into_phase_one() {
    let mut device = Device::bare(EXAMPLE);
    device.turn("2,1- 3,3+ 1,1+");
    let undone = device.keys("z z z");
    assert_eq!((undone.text("board"), &undone["moves"]), ("3102/1320/2013/0231", &json!(4)));
}

#[test]
fn the_clock_counts_while_the_board_is_seen_and_only_then() {
    let mut device = Device::bare(EXAMPLE);
    device.wait(90_000);
    assert_eq!(millis(&mut device), 90_000);

    device.suspend_for(HOUR);
    for occluded in [true, false] {
        let window = device.window;
        device.app.world_mut().write_message(WindowOccluded { window, occluded });
        device.step(if occluded { Duration::ZERO } else { HOUR });
    }
    device.app.world_mut().resource_mut::<Today>().0 += 400;
    device.keys("Escape");
    device.wait(3_600_000);
    device.keys("Escape");
    assert_eq!(millis(&mut device), 90_016, "only the frame that opened the menu counts");
}

#[test]
fn going_to_the_background_saves_the_clock() {
    let mut device = Device::bare(EXAMPLE);
    device.wait(7000);
    device.suspend_for(HOUR);
    assert_eq!(millis(&mut device.restart("")), 7000);
}

#[test]
fn the_score_takes_the_time_of_the_last_tap() {
    let mut device = Device::bare(EXAMPLE);
    device.turn("2,1- 3,3+ 1,2-");
    let so_far = millis(&mut device);
    device.wait(6000 - 32 - so_far);
    let solved = device.turn("3,1-");
    assert_eq!((&solved["millis"], &solved["score"]), (&json!(6000), &json!(5714)));
    assert_eq!(device.restart("").report()["score"], 5714);
}

#[test]
fn restarting_a_deal_starts_clock_and_moves_again_unranked() {
    let mut device = Device::new("--design wavy");
    let dealt = device.report();
    device.turn("1,1+ 2,2+");
    let again = device.press("menu puzzle restart");
    assert_eq!(
        (&again["board"], &again["moves"], &again["ranked"]),
        (&dealt["board"], &json!(0), &json!(false))
    );
    assert!(millis(&mut device) < 50);
}

#[test]
fn turning_the_device_in_mid_touch_moves_the_layout_and_not_the_game() {
    let mut device = Device::bare("--seed 1");
    let (before, at) = (device.report(), device.tile("1,1"));
    device.touch(0, Started, at);
    device.frame();
    device.resize(844.0, 390.0);
    device.touch(0, Ended, at);
    let after = device.settle();
    assert_ne!(after["board_rect"], before["board_rect"]);
    assert_eq!((&after["board"], &after["moves"]), (&before["board"], &json!(0)));
    assert_eq!(device.turn("8,10+")["moves"], 1);
}

#[test]
fn a_board_left_alone_draws_no_frames_in_any_phase() {
    for (flags, turns) in [
        (EXAMPLE, "1,1+"),
        (EXAMPLE_MATCHED, "1,1+"),
        (EXAMPLE_MATCHED, "1,2- 3,1-"),
        ("--stones", "1,1+"),
    ] {
        let mut device = Device::new(flags);
        device.turn(turns);
        device.wait(1500);
        let awake = device.frames;
        device.wait(2000);
        assert!(device.frames - awake <= 3, "until the clock fades, a frame for each second");
        device.wait(1000);
        assert_eq!(device.next_frame(), None, "{flags}");
    }
}

#[test]
fn a_kill_between_any_two_writes_of_a_solved_puzzle_counts_it_once() {
    for written in 0..4 {
        let mut device = Device::new("--design arcs");
        // In the order in which they are written.
        let writes = ["outbox.ron", "scores.ron", "statistics.ron", &device.game_file()];
        let mut solution = device.report().solution();
        let last = solution.split_off(solution.len() - 1);
        device.play(solution);
        let mut device = device.restart("");
        let before = device.files();
        device.play(last.clone());
        let lose_the_rest = |folder: &std::path::Path| {
            for name in &writes[written..] {
                match before.get(std::ffi::OsStr::new(name)) {
                    Some(bytes) => std::fs::write(folder.join(name), bytes).unwrap(),
                    None => std::fs::remove_file(folder.join(name)).unwrap(),
                }
            }
        };
        let mut device = device.restart_after("", lose_the_rest, |_| {});
        assert_eq!(device.play(last)["phase"], "solved");
        assert_eq!(device.press("menu you leaderboards")["standings"].as_array().unwrap().len(), 1);
        device.press("back");
        device.assert_shows("8\u{a0}×\u{a0}10 · 1 solved");
    }
}

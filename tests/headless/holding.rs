//! Long presses, drags and pinches on the puzzle.

use bevy::input::touch::TouchPhase::*;
use serde_json::json;
use tile_rules::Direction;

use crate::{EXAMPLE, common::square, device::Device, touch::assert_board};

#[test]
fn long_presses_step_through_the_designs_with_a_new_board_each() {
    let mut device = Device::new("--seed 1");
    let designs =
        ["side-arrow", "end-arrow", "gradient", "diagonal", "arcs", "gender", "wavy", "basic"];
    for design in designs {
        let (before, after) = (device.report(), device.hold("4,4", 500));
        assert_eq!(
            (after.text("design"), &after["moves"], &after["ranked"]),
            (design, &json!(0), &json!(true))
        );
        assert_ne!(before["board"], after["board"]);
        device.assert_entities_equal_rules();
    }
}

#[test]
fn undo_brings_back_a_game_that_a_resting_finger_replaced_even_after_a_restart() {
    let mut device = Device::new(EXAMPLE);
    device.turn("2,1-");
    device.frame();
    let played = device.report();
    for _ in 0..12 {
        device.hold("1,1", 600);
    }
    let mut device = device.restart("");
    device.wait(60_000);
    let back = device.keys("z z z z z z z z");
    assert_eq!(
        (&back["board"], &back["design"], &back["moves"]),
        (&played["board"], &played["design"], &json!(1))
    );
    assert!(
        back["millis"].as_u64().unwrap().abs_diff(played["millis"].as_u64().unwrap() + 516) < 40
    );

    device.hold("1,1", 600);
    device.turn("1,1+");
    assert_eq!(device.keys("z z")["design"], "side-arrow", "the first move lets the old game go");
}

#[test]
fn gesture_times_are_settings() {
    let mut device =
        Device::new(EXAMPLE).with_settings("long_press_millis: 1000, double_tap_millis: 500");
    device.hold("3,1", 800);
    assert_board(&mut device, "3212/1320/2003/0231", 1);
    device.tap("3,1");
    device.wait(450);
    device.tap("3,1");
    assert_board(&mut device, "3202/1320/2003/0231", 2);
    assert_eq!(device.hold("3,1", 1000)["design"], "side-arrow");
}

#[test]
fn a_drag_scrolls_the_torus_without_end_and_turns_nothing() {
    let mut device = Device::new(EXAMPLE);
    let (from, to) = (device.tile("1,1"), device.report().point_in(square("4,2"), (0.3, 0.6)));
    for _ in 0..3 {
        device.drag(from, to);
        assert_board(&mut device, "3202/1320/2003/0231", 0);
    }
    assert_eq!(device.report()["scroll"], json!([-9.0, -3.0]));
    device.tap_at(from);
    assert_board(&mut device, "3202/1321/2003/0231", 1);
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_turns_nothing() {
    let mut device = Device::new("--seed 1 --size 32x32");
    device.press("reset-view");
    let (before, (x, y)) = (device.report(), device.tile("20,9"));
    device.touch(1, Started, (x - 20.0, y));
    device.touch(2, Started, (x + 20.0, y));
    for spread in [40.0, 60.0, 80.0] {
        device.touch(1, Moved, (x - spread, y));
        device.touch(2, Moved, (x + spread, y));
        device.frame();
    }
    device.touch(1, Ended, (x - 80.0, y));
    device.touch(2, Ended, (x + 80.0, y));
    device.frame();
    assert_board(&mut device, before.text("board"), 0);
    assert!((device.report()["zoom"].as_f64().unwrap() - 4.0).abs() < 0.01);

    device.tap_at((x, y));
    let target = square("20,9");
    assert_eq!(
        device.settle().board()[target],
        before.board()[target].turned(Direction::Clockwise)
    );
}

#[test]
fn the_wrap_strip_takes_no_taps() {
    let mut device = Device::new(EXAMPLE);
    let at = device.report().point_in(square("1,1"), (-0.1, 0.5));
    device.tap_at(at);
    assert_board(&mut device, "3202/1320/2003/0231", 0);
}

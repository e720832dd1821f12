//! The whole game by keyboard alone.

use bevy::{input_focus::InputFocus, prelude::Name};
use serde_json::json;

use crate::{EXAMPLE, EXAMPLE_MATCHED, device::Device};

#[test]
fn keys_solve_the_worked_example() {
    let mut device = Device::bare(EXAMPLE);
    let solved = device.keys("Right Shift+Space Right Down Down Enter Right Right Up Shift+Enter Left Left Up Shift+Space");
    assert_eq!((solved.text("phase"), &solved["moves"]), ("solved", &json!(4)));
}

#[test]
fn each_long_press_has_a_key() {
    assert_eq!(Device::bare(EXAMPLE).keys("d")["design"], "side-arrow");
    let mut device = Device::bare(EXAMPLE_MATCHED);
    let stones = device.keys("s d");
    assert_eq!(
        [stones.text("phase"), stones.text("design"), stones.text("board")],
        ["place", "side-arrow", "3102/1320/2013/0231"]
    );
}

#[test]
fn keys_place_move_and_trash_stones() {
    let mut device = Device::bare("--stones --size 4x4");
    assert_eq!(device.keys("b Space w Right Right Space")["stones"], "b.w./..../..../....");
    assert_eq!(device.keys("m Space Down Down Space")["stones"], "b.../..../..w./....");
    assert_eq!(device.keys("m Space t")["stones"], "b.../..../..../....");
    assert_eq!(device.keys("z z y")["stones"], "b.../..../..w./....");
}

#[test]
fn enter_or_another_h_accepts_the_hint_warning() {
    for keys in ["h Enter", "h h"] {
        assert!(Device::new("--size 4x4").keys(keys)["hint"].is_string(), "{keys}");
    }
}

#[test]
fn keys_work_the_menus() {
    let mut device = Device::new(EXAMPLE);
    device.resize(320.0, 568.0);
    assert_eq!(device.keys("Escape Tab Tab Tab Enter")["screen"], "settings");
    // Backwards from the top is the last button, which must scroll into view.
    assert!(
        device.keys(&("Shift+Tab ".repeat(6) + "Space")).button_rect("long-press-more").is_some()
    );
    device.assert_shows("600 ms");
    assert_eq!(device.keys("Back Escape")["screen"], "board");
    assert!(device.keys("Tab Enter")["hint"].is_string());
}

#[test]
fn the_focus_is_bevys_and_stays_on_a_button_that_moves() {
    let mut device = Device::new(EXAMPLE);
    let focused = |device: &Device| {
        let world = device.app.world();
        world.get::<Name>(world.resource::<InputFocus>().get()?).map(Name::to_string)
    };
    assert_eq!(focused(&device), None);
    device.press("menu stones computer");
    device.keys("Tab Tab Tab Enter");
    assert_eq!(focused(&device).as_deref(), Some("opponent-2"));
    device.keys("Shift+Tab Shift+Tab Escape");
    assert_eq!(focused(&device).as_deref(), Some("back"), "the page before has one too");
    device.keys("Escape Escape");
    assert_eq!(device.app.world().resource::<InputFocus>().get(), None);
}

#[test]
fn a_french_keyboards_digit_row_types_digits_unshifted() {
    let mut device = Device::new("--seed 1 --server http://127.0.0.1:1");
    assert_eq!(device.keys("= = -")["zoom"].as_f64().map(f64::ceil), Some(2.0));
    assert_eq!(device.keys("à")["zoom"], 1.0);
    device.press("menu stones online join-with-a-code");
    device.keys("& é - à 7");
    assert!(device.texts().concat().contains("12607"), "{:?}", device.texts());
}

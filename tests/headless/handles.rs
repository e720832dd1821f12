//! Handles turn lines.

use bevy::{input::touch::TouchPhase::*, prelude::*};
use serde_json::json;

use crate::{EXAMPLE, EXAMPLE_MATCHED, common::rect, device::Device};

#[test]
fn handles_come_with_phase_two_and_each_is_one_move() {
    let mut device = Device::new(EXAMPLE);
    let before = rect(&device.report()["board_rect"]);
    assert!(device.report().button_rect("row-1").is_none());
    let after = rect(&device.turn("2,1- 3,3+")["board_rect"]);
    assert_eq!(after[1..], before[1..], "the board only slides aside");

    assert_eq!(device.press("row-2")["board"], "3102/0231/2013/0231");
    assert_eq!(device.press("undo")["board"], "3102/1320/2013/0231");
    let solved = device.press("row-2 column-3");
    assert_eq!((solved.text("phase"), &solved["moves"]), ("solved", &json!(6)));
    assert!(device.restart("").report().button_rect("row-1").is_none());
}

#[test]
fn keys_turn_the_cursors_row_and_column() {
    assert_eq!(Device::new(EXAMPLE_MATCHED).keys("Down Right Right r c")["phase"], "solved");
    assert_eq!(Device::new(EXAMPLE).keys("r c")["moves"], 0);
}

#[test]
fn a_handle_is_as_large_as_a_tile_and_follows_scrolling_and_zoom() {
    let mut device = Device::new("--stones");
    let start = device.report();
    let tile = rect(&start["board_rect"])[2] / 8.0;
    assert!(tile >= 42.0, "{tile}");
    for id in ["row-1", "row-10", "column-1", "column-8"] {
        let [x, y, width, height] = start.button_rect(id).unwrap();
        assert!(x >= 0.0 && y >= 0.0 && width.min(height) >= tile - 1.0, "{id}: {}", start.0);
    }
    let (from, to) = (device.tile("1,1"), device.tile("3,2"));
    device.drag(from, to);
    let scrolled = device.settle();
    assert_eq!(scrolled.button_rect("row-1"), start.button_rect("row-2"));
    assert_eq!(scrolled.button_rect("column-7"), start.button_rect("column-1"));

    let zoomed = device.keys("= = =");
    let rows = zoomed["buttons"].as_object().unwrap().keys().filter(|id| id.starts_with("row-"));
    assert!((5..=6).contains(&rows.count()), "{}", zoomed.0);
    let mut board = zoomed.board();
    board.turn_line(board.turn_of(tile_rules::Line::Row(4)));
    assert_eq!(device.press("row-5").board(), board);
}

/// The handles that are drawn larger than the rest.
fn lit(device: &mut Device) -> Vec<String> {
    let world = device.app.world_mut();
    let mut buttons = world.query::<(&Name, &Children)>();
    let is_thick =
        |pill: &Entity| world.get::<ComputedNode>(*pill).unwrap().size.min_element() > 16.0;
    let ids =
        buttons.iter(world).filter(|(_, children)| is_thick(&children[0])).map(|it| it.0.as_str());
    let mut ids: Vec<_> = ids
        .filter(|id| id.starts_with("row-") || id.starts_with("column-"))
        .map(String::from)
        .collect();
    ids.sort();
    ids
}

#[test]
fn wrong_lines_light_up_and_so_does_the_line_under_a_finger() {
    assert_eq!(lit(&mut Device::new(EXAMPLE_MATCHED)), ["column-3", "row-2"]);
    let mut device = Device::new("--stones --board 3102/1320/2013/0231");
    let at = device.tile("1,2");
    // A tap there turns its column, and a double-tap its row.
    for line in ["column-1", "row-2"] {
        device.touch(0, Started, at);
        device.frame();
        assert_eq!(lit(&mut device), [line]);
        device.touch(0, Ended, at);
        device.frame();
    }
    assert!(lit(&mut device).is_empty());
}

#[test]
fn a_hint_shows_the_line_that_it_turns() {
    let mut device = Device::new(crate::EXAMPLE_MATCHED);
    let hinted = device.keys("h");
    let id = match hinted.board().line_of(hinted.text("hint").parse().unwrap()) {
        tile_rules::Line::Row(row) => format!("row-{}", row + 1),
        tile_rules::Line::Column(column) => format!("column-{}", column + 1),
    };
    assert!(lit(&mut device).contains(&id));
    assert_eq!(device.press(&id).squares("yellow").len(), 4);
}

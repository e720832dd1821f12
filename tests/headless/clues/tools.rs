//! When the tools show, tied lines, and what a screen reader hears of them.

use serde_json::{Value, json};

use super::{MEDIUM, handle, level_teaching, wrong_lines};
use crate::device::Device;

fn tools(device: &mut Device) -> Vec<&'static str> {
    let report = device.until(|it| it["clues"].is_array());
    ["lock", "tie", "mark"].into_iter().filter(|id| report.button_rect(id).is_some()).collect()
}

/// Every label of the screen reader's tree, each on a line.
fn heard(device: &mut Device) -> String {
    fn labels(items: &Value) -> String {
        let item =
            |it: &Value| format!("{}\n{}", it["label"].as_str().unwrap(), labels(&it["children"]));
        items.as_array().unwrap().iter().map(item).collect()
    }
    labels(&device.settle()["access_tree"]["items"])
}

fn assert_hears(device: &mut Device, words: &str) {
    let heard = heard(device);
    assert!(heard.contains(words), "{words} is not in\n{heard}");
}

#[test]
fn each_tool_shows_from_the_level_that_teaches_it() {
    for (topic, count) in [("pins", 0), ("locks", 1), ("ties", 2), ("what-if", 3)] {
        assert_eq!(tools(&mut level_teaching(topic)), ["lock", "tie", "mark"][..count], "{topic}");
    }
}

#[test]
fn outside_the_journey_a_tool_shows_when_it_is_taught_needed_or_used() {
    const EASY: &str = "--clues easy --size 6x6 --seed 1";
    assert_eq!(tools(&mut Device::new(MEDIUM)).len(), 3);
    let mut device = Device::new(EASY);
    assert_eq!(tools(&mut device), [""; 0]);
    device.keys("h h h");
    assert_eq!(tools(&mut device), ["lock"]);
    let mut device = level_teaching("ties");
    device.solve_clues();
    assert_eq!(tools(&mut device.restart(EASY)), ["lock", "tie"]);
}

#[test]
fn tied_lines_turn_together_after_a_restart_and_come_apart_by_key() {
    let mut device = Device::new("--level 22");
    let start = device.report().board();
    assert_eq!(device.press("tie row-1 column-3")["tied"], json!([["row-1", "column-3"]]));
    let mut device = device.restart("");
    let turned = wrong_lines(&start, &device.press("column-3").board());
    assert_eq!(turned.into_iter().map(handle).collect::<Vec<_>>(), ["row-1", "column-3"]);
    assert_eq!(device.keys("t r r")["tied"], json!([]));
    assert_eq!(wrong_lines(&start, &device.press("row-1").board()).len(), 1);
}

#[test]
fn a_pinned_line_cannot_be_tied_and_says_why() {
    let mut device = Device::new("--level 9");
    let refused = device.press("tie row-3");
    assert!(refused.text("status").contains("pin"), "{}", refused.0);
    assert_eq!(device.press("row-1 row-2")["tied"], json!([["row-1", "row-2"]]));
}

#[test]
fn a_what_if_is_spoken_and_return_announces_every_line_that_it_turns() {
    let mut device = Device::new("--level 22");
    device.use_screen_reader().press("mark row-1 column-2 row-3");
    assert_hears(&mut device, "Changed in this what-if: row 1, row 3, column 2.");
    assert_hears(&mut device, "Turn row 3, changed in this what-if");
    device.press("return-to-mark");
    assert_hears(&mut device, "Turned row 1, row 3, column 2.");
}

#[test]
fn the_lines_and_clues_of_a_hint_are_spoken_and_so_is_how_a_clue_is_broken() {
    let mut device = level_teaching("halves");
    device.use_screen_reader();
    assert_hears(&mut device, "twin of column 3, row 3: broken, only rows agree");
    device.press("hint hint");
    assert_hears(&mut device, "The hint points at column 2, row 4: twin of column 3, row 3, row 3");
    assert_hears(&mut device, "Turn row 3, in the hint");
    let mut device = level_teaching("flower");
    assert_hears(device.use_screen_reader(), "pink loop of 12: broken, now 4");
}

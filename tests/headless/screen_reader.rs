//! The tree that a screen reader gets. Real ones read it in the window's and the browser's tests.

use std::collections::HashSet;

use bevy::a11y::AccessibilityRequested;
use serde_json::Value;

use crate::{EXAMPLE, device::Device, prospects::shared_game};

impl Device {
    pub fn use_screen_reader(&mut self) -> &mut Self {
        self.app.world().resource::<AccessibilityRequested>().set(true);
        self.frame();
        self.frame();
        self
    }

    /// Every item, each before its children.
    fn heard(&mut self) -> Vec<Value> {
        self.wait(200);
        let mut to_visit = vec![self.report()["access_tree"]["items"].clone()];
        let mut items = Vec::new();
        while let Some(next) = to_visit.pop() {
            if let Some(list) = next.as_array() {
                to_visit.extend(list.iter().rev().cloned());
            } else {
                to_visit.push(next["children"].as_array().unwrap().clone().into());
                items.push(next);
            }
        }
        items
    }

    pub fn label(&mut self, key: &str) -> Value {
        self.heard().iter().find(|item| item["key"] == key).expect(key)["label"].clone()
    }

    fn last_said(&mut self) -> Value {
        self.heard().pop().unwrap()["label"].clone()
    }

    /// Whatever can be pressed can be found, by a name, and no two items can be confused.
    pub fn assert_can_be_heard(&mut self, context: &str) {
        let (items, report, mut keys) = (self.heard(), self.report(), HashSet::new());
        for item in &items {
            assert!(keys.insert(item["key"].as_str().unwrap()), "twice after {context}: {item}");
            let is_group = ["row", "log", "alert", "status"].iter().any(|it| item["role"] == *it);
            assert!(is_group || item["label"] != "", "no name after {context}: {item}");
        }
        let buttons = report["buttons"].as_object().unwrap();
        assert!(buttons.keys().all(|id| keys.contains(id.as_str())), "{context}");
        let titles = items.iter().filter(|item| item["role"] == "title");
        assert_eq!(titles.count(), 1, "{context}");
    }
}

#[test]
fn until_a_screen_reader_asks_there_is_no_tree_and_afterwards_no_frame_at_rest() {
    let mut device = Device::new("--stones");
    assert!(device.settle()["access_tree"].is_null());
    device.use_screen_reader();
    device.until(|it| it["longest"].is_object());
    assert!(device.settle()["access_tree"].is_object());
    assert_eq!(device.next_frame(), None);
}

#[test]
fn a_tile_says_its_place_rotation_and_mask_and_each_turn_is_announced() {
    let mut device = Device::new(EXAMPLE);
    device.use_screen_reader();
    assert_eq!(device.label("square-2,1"), "column 2, row 1, black bottom and right, red");
    let red = device.turn("2,1-").squares("red").len();
    let said = format!("Turned column 2, row 1, now black top and right. Red tiles: {red}.");
    assert_eq!(device.last_said(), said);
    let aligning = device.turn("3,3+");
    assert_eq!(aligning["phase"], "align");
    assert!(
        device.heard().iter().any(|it| it["role"] == "status" && it["label"] == aligning["status"])
    );
    let yellow = device.press("row-2").squares("yellow");
    assert_eq!(device.last_said(), format!("Turned row 2. Yellow tiles: {}.", yellow.len()));
    assert!(device.label(&format!("square-{}", yellow[0])).as_str().unwrap().ends_with("yellow"));
}

#[test]
fn stones_masks_and_captures_are_said() {
    let rules = "(size: (4, 4), mask_turns: 0, free_at: 0, capture: Sandwich)";
    let mut device = Device::new(&shared_game(rules, "b1,1 w2,1"));
    device.use_screen_reader();
    assert!(device.label("square-2,1").as_str().unwrap().ends_with(", white stone"));
    device.press("black");
    device.tap("3,1");
    device.settle();
    assert_eq!(device.last_said(), "Black plays column 3, row 1. Stones taken: 1.");

    let mut device = Device::new(&shared_game("(size: (4, 4), free_at: 0)", "b1,1"));
    device.use_screen_reader();
    assert!(device.label("square-4,4").as_str().unwrap().contains(", closed"));
}

#[test]
fn a_switch_says_its_state_and_a_dialog_hides_what_is_under_it() {
    let mut device = Device::new("--design basic");
    device.use_screen_reader();
    device.press("hint");
    assert_eq!(device.heard()[0]["role"], "dialog");
    assert!(device.heard().iter().all(|item| item["role"] != "gridcell"));
    let sound = |device: &mut Device| {
        let item = device.heard().into_iter().find(|item| item["key"] == "sound").unwrap();
        ["role", "label", "is_on"].map(|field| item[field].to_string()).join(" ")
    };
    device.press("not-now menu settings");
    assert_eq!(sound(&mut device), r#""switch" "Sound" true"#);
    device.press("sound");
    assert_eq!(sound(&mut device), r#""switch" "Sound" false"#);
}

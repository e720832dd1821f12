//! What the puzzle says while it teaches.

use tile_rotation::Today;
use tile_rules::journey;

use super::level_teaching;
use crate::{EXAMPLE, device::Device};

#[test]
fn a_hint_gives_the_majority_as_its_reason() {
    let mut device = level_teaching("majority");
    device.assert_shows("First turns");
    device.assert_shows("5 of 6");
    assert!(device.press("hint").text("status").starts_with("In row 2, 5 of the 8 tiles agree"));
}

#[test]
fn a_tip_about_matching_gives_way_when_lines_begin_to_turn() {
    let mut device = level_teaching("both");
    assert!(device.report().text("status").starts_with("Now the whole puzzle"));
    while device.report()["phase"] == "match" {
        let hint = device.press("hint").text("hint").to_owned();
        device.turn(&hint);
    }
    assert!(device.report().text("status").starts_with("Now whole lines turn"));
}

#[test]
fn par_shows_once_it_is_taught_and_its_first_part_never_moves() {
    assert!(!level_teaching("tap").texts().contains(&"Par".into()));
    let mut device = Device::new(EXAMPLE);
    device.assert_shows("2 + ?");
    device.turn("2,1-");
    device.turn("3,3+");
    device.assert_shows("2 + 2");
}

#[test]
fn a_past_days_puzzle_shows_its_date() {
    // 20,003 was 7 October 2024.
    for daily in ["daily-deal", "daily-clues"] {
        let mut device = Device::new("--seed 1");
        device.app.insert_resource(Today(20_003));
        device.press(&format!("menu {daily}"));
        device.until(|it| it["seed"] != "1");
        device.assert_shows("Today’s puzzle");
        device.app.insert_resource(Today(20_004));
        device.frame();
        device.assert_shows("7 Oct 2024");
    }
}

#[test]
fn every_tip_can_be_read_on_the_smallest_phone() {
    let mut device = level_teaching("tap");
    device.resize(320.0, 568.0);
    for number in journey::order().take_while(|&it| journey::since("chains").nth(1) != Some(it)) {
        let report = device.report();
        assert_eq!(report["level"], number);
        assert!(device.assert_text_fits(report.text("status")) >= 12.0, "{number}");
        device.keys("n");
    }
}

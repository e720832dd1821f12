//! The first launch, and hints.

use serde_json::json;
use tile_model::{Course, Lesson};

use crate::{EXAMPLE_MATCHED, device::Device};

#[test]
fn the_first_launch_asks_over_a_ranked_basic_board_and_later_ones_open_on_the_board() {
    let mut device = Device::new("");
    let asked = device.report();
    assert_eq!(
        json!([asked["screen"], asked["design"], asked["ranked"], asked.board().size()]),
        json!(["welcome", "basic", true, "8x10"])
    );
    let skipped = device.press("skip");
    assert_eq!((skipped.text("screen"), skipped.board()), ("board", asked.board()));
    assert_eq!(device.restart("").report()["screen"], "board");
    assert_eq!(Device::new("").restart("").report()["screen"], "board", "even with no answer");
}

#[test]
fn either_answer_leads_into_its_course_and_undo_does_not_lead_out() {
    let Some(Lesson::Level(first)) = Course::Journey.lessons().next() else { panic!() };
    for (answer, field, wanted) in [("puzzle", "/level", first), ("stones", "/problem/number", 1)] {
        let mut device = Device::new("");
        let lesson = device.press(answer);
        assert_eq!(
            (lesson.0.pointer(field), lesson.text("screen")),
            (Some(&json!(wanted)), "board")
        );
        assert_eq!(device.keys("z").board(), lesson.board());
        assert_eq!(device.restart("").keys("z").board(), lesson.board());
    }
}

#[test]
fn a_flag_or_a_link_goes_straight_to_its_board_and_so_does_a_long_press_into_stones() {
    for flags in [&crate::games::link(9), "--stones", "--problem 3", "--level 2"] {
        assert_eq!(Device::new(flags).report()["screen"], "board", "{flags}");
    }
    let stones = Device::new(EXAMPLE_MATCHED).restart("").hold("1,1", 600);
    assert_eq!(json!([stones["phase"], stones["board"]]), json!(["place", "3102/1320/2013/0231"]));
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

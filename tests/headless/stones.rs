//! The stone game on one device.

mod opponents;

use bevy::input::touch::TouchPhase::*;
use serde_json::json;
use tile_rules::{Colour, Scoring, best};

use crate::{
    EXAMPLE_MATCHED,
    common::{Report, square},
    device::Device,
};

fn drop_stone(device: &mut Device, colour: &str, tile: &str) -> Report {
    let (from, to) = (device.report().button(colour), device.under(tile));
    let report = device.drag(from, to);
    device.assert_entities_equal_rules();
    report
}

fn fill_board(device: &mut Device) -> Report {
    while device.until(|it| !it.text("status").contains("thinking"))["phase"] == "place" {
        device.place_next_stone();
        device.assert_entities_equal_rules();
    }
    device.report()
}

#[test]
fn a_long_press_in_phase_two_keeps_the_board_and_the_puzzle() {
    let mut device = Device::new(EXAMPLE_MATCHED);
    let puzzle = device.turn("1,2-");
    let stones = device.hold("2,2", 500);
    assert_eq!((stones.text("phase"), &stones["board"]), ("place", &puzzle["board"]));
    device.assert_entities_equal_rules();
    let placed = drop_stone(&mut device, "white", "1,1");
    let redesigned = device.hold("3,3", 500);
    assert_eq!(
        (redesigned.text("design"), &redesigned["stones"]),
        ("side-arrow", &placed["stones"])
    );

    let mut device = device.restart("");
    let resumed = device.press("menu puzzle resume-the-puzzle");
    assert_eq!((&resumed["board"], &resumed["moves"]), (&puzzle["board"], &json!(1)));
    assert_eq!(device.press("menu stones resume-the-stones")["stones"], placed["stones"]);
}

#[test]
fn a_board_too_large_for_stones_says_so() {
    let board = tile_rules::Board::matched_from_seed("14x4".parse().unwrap(), 1);
    let solution = tile_rules::Board::matched_from_seed(board.size(), 2);
    let refused = Device::bare(&format!("--board {board} --solution {solution}")).hold("1,1", 500);
    assert!(refused["phase"] == "align" && refused.text("status").contains("12"), "{}", refused.0);
}

#[test]
fn a_setting_makes_stones_the_start() {
    let mut device = Device::bare("--seed 1").with_settings("start_in_stones: true");
    assert_eq!(device.report()["phase"], "place");
}

#[test]
fn masks_cross_the_seam_last_two_turns_and_refuse_a_drop_with_the_reason() {
    let mut device = Device::new("--stones");
    let first = drop_stone(&mut device, "white", "1,1");
    assert!(
        first.squares("masked").contains(&square("8,10")) && first.squares("masked").len() == 8
    );
    let refused = drop_stone(&mut device, "black", "8,10");
    assert_eq!(
        (&refused["stones"], refused.text("status")),
        (&first["stones"], "That tile is closed this turn: it is next to a new stone.")
    );
    assert_eq!(drop_stone(&mut device, "white", "4,4")["status"], "It is Black’s turn.");
    assert_eq!(drop_stone(&mut device, "black", "4,4").squares("masked").len(), 16);
    device.settle();
    device.assert_picture_is_true();
    assert!(!drop_stone(&mut device, "white", "4,8").squares("masked").contains(&square("8,10")));
}

#[test]
fn either_colour_can_be_dragged_elsewhere_or_into_the_trash() {
    let mut device = Device::new("--stones --size 4x4");
    drop_stone(&mut device, "black", "1,1");
    let (from, to) = (device.tile("1,1"), device.under("3,3"));
    assert_eq!(device.drag(from, to)["stones"], "..../..../..b./....");
    let (from, trash) = (device.tile("3,3"), device.report().button("trash"));
    let trashed = device.drag(from, trash);
    assert_eq!([trashed.text("stones"), trashed.text("to_move")], ["..../..../..../....", "white"]);
    assert_eq!(device.restart("").press("undo undo redo")["stones"], "..../..../..b./....");
}

#[test]
fn tap_then_tap_works_as_a_drag_does_and_other_taps_turn_lines() {
    let mut device = Device::new("--stones --size 4x4");
    device.press("black");
    device.tap("1,1");
    device.press("move");
    device.tap("1,1");
    device.tap("3,3");
    let moved = device.settle();
    assert_eq!(moved["stones"], "..../..../..b./....");
    let turned = device.turn("3,3+");
    assert!(turned["board"] != moved["board"] && turned["to_move"] == moved["to_move"]);
    device.press("move");
    device.tap("3,3");
    assert_eq!(device.press("trash")["stones"], "..../..../..../....");
}

#[test]
fn resting_on_a_stone_is_no_long_press_and_a_drag_from_a_fixed_one_scrolls() {
    let mut device = Device::new("--stones --size 4x4");
    drop_stone(&mut device, "black", "1,1");
    assert_eq!(device.hold("1,1", 2000)["design"], "basic");

    let mut device = Device::new("--stones --rules match");
    let placed = drop_stone(&mut device, "black", "1,1");
    let (from, to) = (device.tile("1,1"), device.tile("3,1"));
    device.drag(from, to);
    assert_eq!(
        (&device.settle()["stones"], &device.report()["scroll"]),
        (&placed["stones"], &json!([-2.0, 0.0]))
    );
}

#[test]
fn a_cancelled_drag_or_a_turned_device_leaves_no_stone_hanging() {
    for resizes in [false, true] {
        let mut device = Device::new("--stones --size 4x4");
        let (before, to) = (device.report(), device.under("2,2"));
        device.begin_drag(before.button("black"), to);
        assert_eq!(device.report()["status"], "Drop it on a free tile.");
        if resizes {
            device.resize(844.0, 390.0);
        }
        device.touch(0, if resizes { Ended } else { Canceled }, to);
        device.frame();
        let after = device.settle();
        assert_eq!((&after["stones"], &after["status"]), (&before["stones"], &before["status"]));
    }
}

#[test]
fn the_confirm_step_holds_a_stone_back() {
    let mut device = Device::new("--stones --size 4x4").with_settings("confirm_stones: true");
    assert_eq!(drop_stone(&mut device, "black", "2,2")["stones"], "..../..../..../....");
    device.press("cancel");
    drop_stone(&mut device, "black", "2,2");
    device.tap("1,1");
    assert_eq!(device.press("confirm")["stones"], "b.../..../..../....");
}

#[test]
fn each_arranges_unseen_and_the_result_shows_both_and_the_best() {
    let mut device = Device::new("--stones --size 4x4 --seed 1");
    let full = fill_board(&mut device);
    let black = device.turn("1,1+ 2,3-");
    device.press("done finish");
    let mut device = device.restart("");
    assert_eq!(
        (&device.report()["board"], device.report().text("phase")),
        (&full["board"], "arrange")
    );
    let white = device.turn("4,4+");
    device.press("done finish");

    let mut device = device.restart("");
    let over =
        device.until(|it| it.button_rect("best-black").and(it.button_rect("best-white")).is_some());
    assert_eq!(
        [&over["result"]["black"], &over["result"]["white"]],
        [&black["black"], &white["white"]]
    );
    for (colour, arranged) in Colour::ALL.into_iter().zip([black, white]) {
        let expected = best(&full.text("stones").parse().unwrap(), colour, Scoring::Power(10));
        assert_eq!(
            device.press(&format!("best-{colour}")).text(&colour.to_string()),
            expected.score.to_string()
        );
        assert_eq!(device.press(&format!("score-{colour}"))["board"], arranged["board"]);
    }
    assert_eq!(device.press("score-white")["screen"], "strings");
}

#[test]
fn the_computer_plays_a_whole_game_on_either_side_and_undo_takes_back_its_answer() {
    for starter in ["", "the-computer-starts "] {
        let mut device = Device::new("--seed 1");
        device.press("menu stones computer change-the-rules columns-less columns-less rows-less rows-less rows-less");
        device.press(&format!("back {starter}start"));
        let my_turn = |it: &Report| !it.text("status").contains("thinking");
        let before = device.until(my_turn);
        device.place_next_stone();
        device.until(my_turn);
        assert_eq!(device.press("undo")["stones"], before["stones"]);

        fill_board(&mut device);
        device.until(|it| it["searching"].is_null());
        if device.press("done")["screen"] == "confirm-done" {
            device.press("finish");
        }
        assert!(device.until(|it| it["phase"] == "over")["result"].is_object());
    }
}

#[test]
fn a_tester_changes_every_field_and_saves_a_preset() {
    let mut device = Device::new("--seed 1");
    device.press(
        "menu stones friend change-the-rules columns-less rows-less mask-four-tiles turns-it-lasts-less",
    );
    device.press("last-tiles-unmasked-less move-your-own trash trashing-takes-a-turn base-less tile-2,1 save-as-preset");
    let mut device = device.restart("--seed 1");
    let saved = std::fs::read_to_string(device.folder().join("presets.ron")).unwrap();
    let fields =
        "size: (6, 8)|mask_turns: 1|Four|free_at: 8|Own|trash: false|turn: false|Power(9)|(2, 1)";
    fields.split('|').for_each(|field| assert!(saved.contains(field), "{field} in {saved}"));

    let started =
        device.press("menu stones friend change-the-rules rules-duel rules-my-rules-1 play");
    assert!(
        started.text("stones").starts_with(".#..../") && started.button_rect("trash").is_none()
    );
    assert_eq!(drop_stone(&mut device, "black", "4,4").squares("masked").len(), 4);
}

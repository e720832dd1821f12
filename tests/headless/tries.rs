//! Several tries at one puzzle, and links to the player's own games.

use serde_json::json;
use tile_rotation::Today;

use crate::{common::Report, device::Device, games::link, prospects::shared_game};

fn fresh_clues() -> (Device, Report) {
    let mut device = Device::new("--seed 1");
    device.press("menu puzzle clues size-4-×-4 deal");
    let dealt = device.until(|it| it["clues"].is_array() && it["screen"] == "board");
    (device, dealt)
}

fn has_a_best_time(device: &mut Device) -> bool {
    assert_eq!(device.solve_clues()["phase"], "solved");
    device.texts().iter().any(|it| it.contains("Your best"))
}

#[test]
fn a_hint_or_a_move_in_a_restart_keeps_the_first_trys_time_out_of_the_records() {
    for (in_restart, counts) in [("i", true), ("h", false), ("h h", false), ("m", false)] {
        let (mut device, first) = fresh_clues();
        device.keys("m k");
        device.press("menu puzzle restart");
        device.keys(in_restart);
        let mut device = device.restart("");
        device.press(&format!("menu you games game-{}", first.game_id(0)));
        assert_eq!(has_a_best_time(&mut device), counts, "{in_restart}");
    }
    let (mut device, first) = fresh_clues();
    assert_eq!(device.press("menu puzzle restart hint hint undo").game_id(0), first.game_id(0));
    assert!(!has_a_best_time(&mut device));
    device.assert_shows("With a hint");
}

#[test]
fn a_link_to_a_deal_in_progress_returns_to_it_and_it_stays_ranked() {
    let mut device = Device::new("--design arcs");
    let own = device.turn("1,1+");
    let own_link = link(own.text("seed").parse().unwrap());
    for between in ["", "new", "menu puzzle restart"] {
        between.split_whitespace().for_each(|button| _ = device.press(button));
        device = device.restart(&own_link);
        let back = device.turn("2,2+");
        assert_eq!(
            (back.game_id(0), &back["ranked"], back.text("design")),
            (own.game_id(0), &json!(true), "arcs")
        );
    }
}

#[test]
fn a_link_to_a_clue_puzzle_or_a_level_in_progress_returns_to_it() {
    let (mut device, own) = fresh_clues();
    device.keys("m k");
    let seed = own.text("seed");
    for flags in [
        format!("--code https://tiles.example/?size=4x4&seed={seed}&clues=easy"),
        format!("--size 4x4 --seed {seed} --clues easy"),
    ] {
        device = device.restart("--seed 1").restart(&flags);
        assert_eq!(device.keys("m k").game_id(0), own.game_id(0), "{flags}");
    }
    assert!(has_a_best_time(&mut device));

    let mut device = device.restart("--level 11");
    let level = device.keys("r");
    assert_eq!(device.restart("--seed 1").restart("--level 11").report()["board"], level["board"]);
}

#[test]
fn a_link_to_a_stone_game_returns_to_it_unless_the_link_has_other_moves() {
    let link = |moves| shared_game("(size: (4, 4), mask_turns: 0)", moves);
    let mut device = Device::new(&link("b1,1 w3,1"));
    let own = device.place_next_stone();
    let mut device = device.restart("--seed 1").restart(&link("b1,1 w3,1"));
    assert_eq!(device.report().game_id(0), own.game_id(0));
    let other = device.restart(&link("b1,1 w3,1 b4,4")).report();
    assert_eq!((other.text("stones"), other.game_id(1)), ("b.w./..../..../...b", own.game_id(0)));
}

#[test]
fn solved_daily_clues_show_their_result() {
    let mut device = Device::new("--seed 1");
    device.app.insert_resource(Today(20_003));
    device.press("menu daily-clues");
    let solved = device.solve_clues();
    device.press("menu puzzle resume-the-puzzle menu daily-clues");
    let again = device.until(|it| it["clues"].is_array() && it["screen"] == "board");
    assert_eq!((again.game_id(0), again.text("phase")), (solved.game_id(0), "solved"));
}

#[test]
fn a_retry_from_the_first_position_lets_the_computer_start_again_and_is_not_counted() {
    fn finish(device: &mut Device) {
        while device.until(|it| it["opponents_turn"] == false)["phase"] == "place" {
            device.stall(400);
            device.place_next_stone();
        }
        device.press("done finish");
        device.until(|it| it["phase"] == "over");
    }
    fn statistics(device: &mut Device) -> Vec<String> {
        device.press("menu you");
        let texts = device.texts();
        device.press("back");
        device.keys("Back");
        texts
    }
    let mut device = Device::new("--seed 1").restart("");
    crate::sharing::drop_file(&mut device, b"(size: (4, 4), move_stones: Never, trash: false)");
    device.press("back computer the-computer-starts start");
    finish(&mut device);
    let counted = statistics(&mut device);
    let retry = device.press("watch pause retry");
    assert!(retry["opponents_turn"] == true || retry["games"][0]["moves"] == 1, "{}", retry.0);
    finish(&mut device);
    assert_eq!(statistics(&mut device), counted);
}

//! What the board's cards, prompts and toasts say is so.

use crate::{
    EXAMPLE_MATCHED,
    device::Device,
    prospects::{MOVES, shared_game},
};

#[test]
fn a_line_that_is_right_by_luck_is_named_before_a_hint_locks_it() {
    let mut device = Device::new("--clues hard --size 6x6 --seed 3");
    let (mut before, mut stays) = (device.report(), 0);
    while before["phase"] != "solved" {
        let (after, said) = (device.keys("h"), before.text("status"));
        let locked = |it: &crate::common::Report| it["locked"].as_array().unwrap().clone();
        for id in locked(&after).iter().filter(|id| !locked(&before).contains(id)) {
            let name = id.as_str().unwrap().replace('-', " ");
            assert!(said.contains(&name) || said.contains("numbered lines"), "{name}: {said}");
        }
        stays += usize::from(said.ends_with("This one stays."));
        before = after;
    }
    assert!(stays > 0);
}

#[test]
fn only_the_side_that_is_arranging_has_a_score_on_its_card() {
    let mut device = Device::new(&shared_game("(size: (4, 4), mask_turns: 0)", MOVES));
    let cards = |device: &mut Device| {
        let report = device.settle();
        let scores = device.texts().into_iter().filter(|it| it == "1,100").count();
        (["score-black", "score-white"].map(|id| report.button_rect(id).is_some()), scores)
    };
    assert_eq!(cards(&mut device), ([true, false], 1));
    device.until(|it| it.button_rect("arrange-for-me").is_some());
    device.press("arrange-for-me done finish");
    assert_eq!(cards(&mut device), ([false, true], 1));
    assert!(!device.texts().contains(&"100,000".into()), "Black's result is not given away");
    device.press("done finish");
    device.assert_shows("100,000");
}

#[test]
fn prompts_offer_only_what_the_rules_allow_with_a_stone() {
    let (trash, tile) = ("Tap the trash to remove this stone.", "Tap a free tile.");
    let (either, to_trash) = ("Tap the stone to move or trash.", "Drop it in the trash.");
    let drop = "Drop it on a free tile.";
    for (rules, stone, prompts) in [
        ("move_stones: Never", "1,1", ["Tap the stone to trash.", trash, to_trash]),
        ("trash: false", "1,1", ["Tap the stone to move.", tile, drop]),
        ("move_stones: Own", "3,1", [either, trash, to_trash]),
        ("move_stones: Own", "1,1", [either, "Tap a free tile, or the trash.", drop]),
    ] {
        let mut device =
            Device::new(&shared_game(&format!("(size: (4, 4), {rules})"), "b1,1 w3,1"));
        let picking = device.keys("m");
        device.tap(stone);
        let held = device.report();
        device.stall(610);
        let (from, to) = (device.tile(stone), device.tile("2,4"));
        device.begin_drag(from, to);
        let said = [picking, held, device.report()];
        assert_eq!(said.each_ref().map(|it| it.text("status")), prompts, "{rules}");
    }
    let fixed = "(size: (4, 4), move_stones: Never, trash: false)";
    let refused = Device::new(&shared_game(fixed, "b1,1")).keys("m");
    assert_eq!(refused["status"], "Stones can't be moved in this game.");
}

#[test]
fn a_long_press_on_a_board_too_large_for_stones_says_so_and_nothing_else() {
    let [board, solution] =
        [1, 2].map(|seed| tile_rules::Board::matched_from_seed("14x4".parse().unwrap(), seed));
    let mut device = Device::new(&format!("--board {board} --solution {solution}"));
    let held = device.hold("2,2", 600);
    assert!(held["toast"].is_null() && held["phase"] == "align", "{}", held.0);
    assert_eq!(held["status"], "Stones need a board with at most 12 tiles on a side.");
    assert_eq!(device.keys("s")["status"], held["status"]);
}

#[test]
fn the_toast_names_undo_only_while_undo_goes_back() {
    let mut device = Device::new("").restart("--seed 1").restart(EXAMPLE_MATCHED).restart("");
    assert!(device.hold("1,1", 600).text("toast").contains("Undo goes back"));
    assert!(device.keys("b Space")["toast"].is_null(), "the first move lets the old game go");
}

#[test]
fn hints_that_name_several_lines_fit_the_smallest_phone_in_every_language() {
    for tag in crate::languages::tags() {
        let mut device = Device::new(&format!("--level 40 --language {tag}"));
        device.resize(320.0, 568.0);
        while device.keys("h")["phase"] != "solved" {
            device.assert_text_fits(&format!("a hint in {tag}"));
        }
    }
}

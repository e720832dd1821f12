//! Going through a game again.

use serde_json::json;
use tile_rules::{Level, Move, Placing, Rules, Thinker, reasons::reason};

use crate::{
    EXAMPLE,
    device::Device,
    prospects::{MOVES, shared_game},
};

#[test]
fn a_puzzle_plays_by_itself_to_its_end_and_waits_there() {
    let mut device = Device::new(EXAMPLE);
    let solved = device.turn("2,1- 3,3+ 1,2- 3,1-");
    let mut boards = vec![device.press("watch").text("board").to_owned()];
    while device.report()["review"]["playing"] == true {
        device.tap("4,4");
        boards.push(device.report().text("board").to_owned());
    }
    boards.push(device.settle().text("board").to_owned());
    boards.dedup();
    assert_eq!((boards.len(), boards[0].as_str()), (5, "3202/1320/2003/0231"));
    assert_eq!(device.next_frame(), None);
    assert_eq!(device.press("stop")["score"], solved["score"]);
}

#[test]
fn it_pauses_steps_and_scrubs_by_touch_and_by_key() {
    let mut device = Device::new(EXAMPLE);
    device.turn("2,1- 3,3+ 1,2- 3,1-");
    device.press("watch pause");
    assert_eq!(device.settle()["review"], json!({ "step": 0, "steps": 4, "playing": false }));
    assert_eq!(device.press("step-forward step-forward step-back")["board"], "3102/1320/2003/0231");
    let [x, y, width, _] = device.report().button_rect("timeline").unwrap();
    device.begin_drag((x + 5.0, y + 9.0), (x + 0.75 * width, y + 9.0));
    assert_eq!(device.assert_entities_equal_rules()["board"], "3102/0231/2013/0231");
    device.touch(0, bevy::input::touch::TouchPhase::Canceled, (0.0, 0.0));
    assert_eq!(device.keys("Left Left Right")["review"]["step"], 2);
    device.keys("Space");
    assert_eq!(device.settle()["phase"], "solved");
}

#[test]
fn a_clue_puzzle_is_reviewed_with_its_locks_and_counts_once() {
    let mut device = Device::new("--level 11");
    device.keys("Shift+r Shift+r");
    device.solve_clues();
    assert_eq!(device.press("watch step-forward")["locked"], json!(["row-1"]));
    device.keys("Space");
    device.wait(5000);
    device.press("stop menu you");
    device.assert_shows("1");
}

#[test]
fn a_stone_game_shows_the_moves_that_decided_it_and_is_retried_from_one() {
    let rules = "(size: (4, 4), mask_turns: 0, move_stones: Never, trash: false)";
    let mut device = Device::new(&shared_game(rules, MOVES)).restart("");
    let finished = device.press("done finish done finish");
    device.press("watch pause");
    device.until(|it| it["review"]["key_moves"].is_array());
    device.wait(50);
    device.press("key-move");
    let key = device.until(|it| it["longest"].is_object());
    let step = key["review"]["step"].as_u64().unwrap();
    assert!(
        key["review"]["key_moves"][0] == step && key["review"]["better"].is_string(),
        "{}",
        key.0
    );
    assert!(key.text("status").starts_with(&format!("Move {step}, crossed out")));

    let retry = device.press("retry");
    assert!(
        retry["review"].is_null() && retry.text("status").starts_with("Your turn"),
        "{}",
        retry.0
    );
    assert_eq!(
        (&retry["games"][0]["moves"], retry.game_id(1)),
        (&json!(step - 1), finished.game_id(0))
    );
    device.place_next_stone();
    device.until(|it| it["games"][0]["moves"] == step + 1);
}

#[test]
fn a_deciding_move_is_shown_on_the_board_as_it_was_before_it_with_its_reason() {
    let rules = "(size: (6, 6), move_stones: Never, trash: false)";
    let mut positions = vec![Placing::new(Rules::from_ron(rules).unwrap()).unwrap()];
    while let Some(mut next) = positions.last().filter(|it| !it.is_full()).cloned() {
        let mut thinker = Thinker::new(&next, Level::Easy, 1);
        next.play(std::iter::repeat_with(|| thinker.step()).flatten().next().unwrap()).unwrap();
        positions.push(next);
    }
    let moves: Vec<_> = positions[36].moves().iter().map(Move::to_string).collect();
    let mut device = Device::new(&shared_game(rules, &moves.join(" ")));
    device.press("done finish done finish watch pause");
    let studied = device.until(|it| it["review"]["key_moves"].is_array());
    device.wait(50);
    let key_moves = studied["review"]["key_moves"].as_array().unwrap();
    assert!(!key_moves.is_empty());
    for number in key_moves {
        let shown = device.press("key-move");
        let before = &positions[number.as_u64().unwrap() as usize - 1];
        assert_eq!(shown["stones"], before.stones().to_string());
        assert_eq!(shown.squares("masked"), before.masked());
        let better = shown["review"]["better"].as_str().unwrap().parse().unwrap();
        assert_eq!(shown["reason"], json!(reason(before, better).map(|it| it.kind.name())));
    }
}

#[test]
fn a_game_that_was_lost_in_arranging_shows_the_arrangement_that_would_have_won() {
    let mut device = Device::new(&shared_game("(size: (4, 4), mask_turns: 0)", MOVES));
    device.press("done finish");
    device.until(|it| it.button_rect("arrange-for-me").is_some());
    assert_eq!(device.press("arrange-for-me done finish")["result"]["winner"], "white");
    device.press("watch pause");
    let studied = device.until(|it| it["review"]["key_moves"].is_array());
    assert_eq!(studied["review"]["misarranged"], json!(["black"]));
    device.wait(50);
    for _ in studied["review"]["key_moves"].as_array().unwrap() {
        device.press("key-move");
    }
    let shown = device.press("key-move");
    assert!(shown.text("status").ends_with("would have given Black the win."), "{}", shown.0);
    assert_eq!(shown["black"], "100000");
}

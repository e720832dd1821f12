//! Seeing who is winning at stones: the longest strings, the target, hints and the statistics.

use serde_json::json;
use tile_rules::{Board, Move, Placing, Rules, Shared, StonesEvent};

use crate::device::Device;

/// They end on the worked example's stones, where Black's best is 5 and White's two of 3.
pub const MOVES: &str =
    "b1,1 w3,1 b2,1 w4,1 b1,2 w3,2 b2,2 w1,3 b4,2 w2,3 b3,3 w4,3 b2,4 w1,4 b4,4 w3,4";

pub fn shared_game(rules: &str, moves: &str) -> String {
    let events = moves.split(' ').map(|it| StonesEvent::Move(it.parse().unwrap())).collect();
    let rules = Rules::from_ron(rules).unwrap();
    let example: Board = "3132/0201/2023/0201".parse().unwrap();
    let board = if rules.size == example.size() {
        example
    } else {
        Board::matched_from_seed(rules.size, 1)
    };
    format!("--code {}", Shared::Game { rules, board, events })
}

fn after(moves: usize) -> Device {
    let moves: Vec<_> = MOVES.split(' ').take(moves).collect();
    Device::new(&shared_game("(size: (4, 4), mask_turns: 0)", &moves.join(" ")))
}

#[test]
fn each_sides_longest_string_is_shown_and_a_tap_traces_it() {
    let mut device = after(15);
    let start = device.until(|it| it["longest"].is_object());
    let found = tile_rules::longest(&start.text("stones").parse().unwrap());
    assert_eq!(start["longest"], json!({ "black": 5, "white": found.white.length }));
    let traced = device.press("longest-black");
    assert!(
        traced.text("status").ends_with("Black would have this string of 5.")
            && traced["board"] == start["board"]
    );
    assert!(device.press("longest-white").text("status").contains("White would"));
    assert_eq!(device.press("score-white")["screen"], "strings");
    assert_eq!(device.press("close")["status"], start["status"]);
    device.assert_shows("Can make 5");
}

#[test]
fn arranging_shows_its_target_hides_the_other_side_and_can_be_left_to_the_game() {
    let mut device = after(16);
    let start = device.until(|it| it.button_rect("arrange-for-me").is_some());
    device.assert_shows("3 of a possible 5");
    let strings = device.texts().into_iter().filter(|it| it.starts_with("String of"));
    assert_eq!(strings.collect::<Vec<_>>(), ["String of 3"]);
    assert!(start.text("status").starts_with("The lit stones"), "{}", start.0);
    device.press("done");
    device.assert_shows(
        "You could still make a string of 5. Your arrangement is hidden and can’t be changed. \
         Then pass the board to White.",
    );
    device.press("not-yet");
    let hinted = device.keys("h");
    assert!(
        hinted["hint"].is_string() && hinted.text("status").starts_with("Turn the marked line")
    );
    let arranged = device.press("arrange-for-me");
    assert!(arranged["black"] == "100000" && arranged.button_rect("arrange-for-me").is_none());
    device.assert_shows("5 of a possible 5");
    assert_ne!(device.press("undo")["board"], arranged["board"]);
    device.press("redo done finish");
    assert!(!device.texts().contains(&"String of 5".into()), "Black's result is not given away");
}

#[test]
fn the_setting_hides_all_of_it() {
    let mut device = after(16);
    device.press("menu settings aids-never back back");
    let hidden = device.settle();
    assert!(hidden.button_rect("arrange-for-me").is_none());
    assert!(!device.texts().iter().any(|it| it.starts_with("String of")));
    device.assert_shows("Black arranges");
}

#[test]
fn a_hint_is_a_legal_move_gives_its_reason_and_goes_with_the_position() {
    let mut device = after(6);
    device.press("hint");
    let hint: Move = device.until(|it| it["hint"].is_string()).text("hint").parse().unwrap();
    let mut placing =
        Placing::new(Rules::from_ron("(size: (4, 4), mask_turns: 0)").unwrap()).unwrap();
    MOVES.split(' ').take(6).for_each(|it| placing.play(it.parse().unwrap()).unwrap());
    assert_eq!(placing.check(hint), Ok(()));
    let (reason, shown) = (tile_rules::reasons::reason(&placing, hint).unwrap(), device.settle());
    assert_eq!(shown["reason"], reason.kind.name());
    let status = shown.text("status");
    assert!(status.starts_with("Try the framed tile. It "), "{status}");
    assert!(status.contains(&format!("of {}", reason.length)), "{status}");
    let undone = device.press("undo");
    assert!(undone["hint"].is_null() && undone["reason"].is_null());
}

#[test]
fn a_string_that_the_edges_cut_is_scrolled_whole_and_the_game_then_rests() {
    let moves = "b4,1 w2,2 b1,1 w3,3 b1,4 w2,3";
    let mut device = Device::new(&shared_game("(size: (4, 4), mask_turns: 0)", moves));
    assert_eq!(device.until(|it| it["longest"].is_object())["longest"]["black"], 3);
    device.press("longest-white");
    assert_eq!(device.settle()["scroll"], json!([0.0, 0.0]));
    device.press("longest-black");
    device.wait(2000);
    device.assert_shows("The board slid to show the string");
    assert_eq!(device.report()["scroll"], json!([-1.0, -1.0]));
    assert_eq!(device.next_frame(), None);
}

#[test]
fn a_capture_is_animated_counted_kept_and_undone() {
    let rules = "(size: (4, 4), mask_turns: 0, free_at: 0, capture: Sandwich)";
    let mut device = Device::new(&shared_game(rules, "b3,1 w4,1 b2,3 w1,1"));
    device.press("black");
    device.tap("2,1");
    device.wait(600);
    assert!(
        device.next_frame().is_some_and(|it| it.as_millis() <= 16),
        "the prisoners are still leaving"
    );
    let mut device = device.restart("");
    let taken = device.assert_entities_equal_rules();
    assert_eq!(
        (taken.text("stones"), &taken["prisoners"]["black"]),
        (".bb./..../.b../....", &json!(2))
    );
    device.assert_shows("2 taken");
    assert_eq!(device.press("undo")["stones"], "w.bw/..../.b../....");
}

#[test]
fn wins_and_losses_are_counted_once_by_opponent() {
    let mut device = Device::new("--stones --size 4x4 --rules match").restart("");
    (0..16).for_each(|_| _ = device.place_next_stone());
    let winner = device.press("done finish done finish")["result"]["winner"].clone();
    let mut device = device.restart(&shared_game("(size: (4, 4), mask_turns: 0)", MOVES));
    device.press("done finish done finish menu you");
    let [black, white, drawn] =
        [json!("black"), json!("white"), json!(null)].map(|it| u8::from(it == winner));
    device.assert_shows(&format!("Black won {black} · White won {white} · drawn {drawn}"));
}

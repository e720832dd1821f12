//! What `tile-lab review` says of reasons and of arranging.

use std::process::{Command, Output};

use serde_json::{Value, json};
use tile_rules::reasons::reason_to_prefer;
use tile_rules::{Move, Placing, Rules};

const RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rule-files/open.ron");

/// Ends in `bbww/bbwb/wwbw/wbwb`.
const GAME: &str =
    "b1,1 w3,1 b2,1 w4,1 b1,2 w3,2 b2,2 w1,3 b4,2 w2,3 b3,3 w4,3 b2,4 w1,4 b4,4 w3,4";

/// Black has 1,100 of a possible 100,000, and White has its best, 2,000.
const BOARDS: &str = "--black-board 3132/0201/2023/0201 --white-board 0232/2010/1323/2010";

fn review(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tile-lab"));
    command.args(["review", "--rules", RULES]).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn a_review_gives_reasons_and_finds_a_game_lost_in_arranging() {
    let output = review(&format!("--json {BOARDS} {GAME}"));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [lost] = &report["misarranged"].as_array().unwrap()[..] else { panic!("{report}") };
    let fields = ["by", "scored", "best", "would_win"].map(|key| &lost[key]);
    assert_eq!(json!(fields), json!(["black", "1100", "100000", true]));

    let rules = Rules::from_bytes(&std::fs::read(RULES).unwrap()).unwrap();
    let (mut placing, mut explained) = (Placing::new(rules).unwrap(), 0);
    for entry in report["moves"].as_array().unwrap() {
        let read = |key| entry[key].as_str().map(|it| it.parse::<Move>().unwrap());
        let played = read("move").unwrap();
        let reason = read("better").and_then(|better| reason_to_prefer(&placing, better, played));
        assert_eq!(entry["reason"]["kind"], json!(reason.as_ref().map(|it| it.kind.name())));
        assert_eq!(entry["reason"]["length"], json!(reason.as_ref().map(|it| it.length)));
        explained += usize::from(reason.is_some());
        placing.play(played).unwrap();
    }
    assert!(explained > 0);
}

#[test]
fn arrangements_that_do_not_fit_the_game_are_refused() {
    let unmatched = BOARDS.replace("3132", "0000");
    for (arguments, why) in [
        (format!("{BOARDS} b1,1"), "fill the board first"),
        (format!("{unmatched} {GAME}"), "is not matched"),
        (format!("--black-board 3132/0201/2023/0201 {GAME}"), "--white-board"),
    ] {
        let Output { status, stderr, .. } = review(&arguments);
        assert!(!status.success() && String::from_utf8_lossy(&stderr).contains(why), "{why}");
    }
}

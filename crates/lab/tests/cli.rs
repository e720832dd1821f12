//! The built binary, as a script or a person meets it.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tile_rules::{RuleTest, Rules};

const PUZZLE: &str = "puzzle --board 3202/1320/2003/0231 --solution 3132/0201/2023/0201";
const STONES: &str = "--stones bbww/bbwb/wwbw/wbwb";

/// Fills the board of `small.ron`.
const FULL: &str =
    "b1,1 w2,3 b3,1 w4,3 b2,1 w4,1 b1,3 w3,3 b1,2 w2,2 b3,2 w4,2 b1,4 w2,4 b3,4 w4,4";

/// Runs in the folder of the sample rule files.
fn run(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tile-lab"))
        .args(arguments.split(' '))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rule-files"))
        .output()
        .unwrap()
}

fn text(arguments: &str) -> String {
    let Output { status, stdout, stderr } = run(arguments);
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn deal_gives_the_pinned_deal() {
    let pinned = json!({ "board": "3112/0310/3321/3023", "solution": "3102/1320/3102/1320" });
    assert_eq!(json("deal --size 4X4 --seed 1"), pinned);
    assert_eq!(text("--json deal --size 4×4 --seed 1"), format!("{pinned}\n"));
}

#[test]
fn puzzle_plays_the_worked_example() {
    assert_eq!(
        json(&format!("{PUZZLE} 2,1-")),
        json!({
            "phase": "match", "board": "3102/1320/2003/0231", "red": [[2, 3], [3, 3], [4, 3]],
            "yellow": [], "moves": 1, "par": 2, "score": null,
        })
    );
    let aligning = json(&format!("{PUZZLE} 2,1- 3,3+ 1,2-"));
    assert_eq!(aligning["phase"], "align");
    assert_eq!(aligning["yellow"], json!([[3, 1], [3, 2], [3, 3], [3, 4]]));
    let solved = json(&format!("{PUZZLE} --millis 6000 2,1- 3,3+ 1,2- 3,1-"));
    assert_eq!((&solved["phase"], &solved["score"]), (&json!("solved"), &json!(5714)));
}

#[test]
fn solve_counts_solutions() {
    assert_eq!(
        json("solve --size 4x4 pin:3,1=0 corner:1,4=4 light:2,2=4"),
        json!({ "solutions": 1, "board": "3202/0131/3202/0131", "needs": "direct" })
    );
    assert_eq!(json("solve --size 4x4 pin:3,1=0"), json!({ "solutions": 2 }));
    assert_eq!(json("solve --size 4x4 pin:3,1=0 pin:3,1=1"), json!({ "solutions": 0 }));
}

#[test]
fn solve_explains_its_steps() {
    assert_eq!(
        text("solve --size 4x4 --steps pin:1,1=0 twin:1,1=3,1"),
        "several solutions\ncolumn 3 dark, by twin:1,1=3,1 with column 1 dark\n"
    );
    let clues = "pin:3,5=0 dark:3,5=4 twin:3,3=4,1 light:4,5=12 corner:6,3=1";
    let steps = json(&format!("solve --size 6x6 --steps {clues}"))["steps"].take();
    assert_eq!(steps.as_array().unwrap().len(), 10);
    assert!(steps.to_string().contains("for suppose") && steps.to_string().contains("can't hold"));
}

#[test]
fn clues_gives_a_puzzle_that_solve_solves() {
    for (grade, needs) in [("easy", "direct"), ("medium", "what-if"), ("hard", "what-if")] {
        let command = format!("clues --size 6x8 --grade {grade} --seed 3");
        let puzzle = json(&command);
        let clues =
            serde_json::from_value::<Vec<String>>(puzzle["clues"].clone()).unwrap().join(" ");
        assert_eq!(
            json(&format!("solve --size 6x8 {clues}")),
            json!({ "solutions": 1, "board": puzzle["solution"], "needs": needs })
        );
        assert_ne!(puzzle["board"], puzzle["solution"]);
        assert!(text(&command).contains(&clues));
    }
}

#[test]
fn stones_shows_masks_and_whose_turn_it_is() {
    assert_eq!(json("stones")["to_move"], "either");
    assert_eq!(
        json("stones --rules small.ron b1,1 w2,3 b3,1 w4,3"),
        json!({
            "phase": "place", "stones": "b.b./..../.w.w/....", "to_move": "black",
            "masked": [[1, 2], [3, 2], [4, 2], [1, 3], [3, 3], [1, 4], [3, 4], [4, 4]],
            "prisoners": { "black": 0, "white": 0 },
        })
    );
    assert_eq!(
        json(&format!("stones --rules small.ron {FULL}")),
        json!({
            "phase": "arrange", "stones": "bbbw/bwbw/bwww/bwbw", "to_move": null, "masked": [],
            "prisoners": { "black": 0, "white": 0 },
        })
    );
}

#[test]
fn stones_counts_prisoners() {
    let command = "stones --rules sandwich.ron b3,1 w4,1 b2,3 w1,1 b2,1";
    assert_eq!(json(command)["prisoners"], json!({ "black": 2, "white": 0 }));
    assert!(text(command).contains("black has taken 2, white 0"));
}

#[test]
fn review_has_an_entry_for_each_move() {
    let command = "review --rules sandwich.ron b3,1 w4,1 b2,3 w1,1 b2,1";
    let moves = json(command)["moves"].take();
    let column =
        |key| moves.as_array().unwrap().iter().map(|it| it[key].clone()).collect::<Value>();
    assert_eq!(column("move"), json!(["b3,1", "w4,1", "b2,3", "w1,1", "b2,1"]));
    assert_eq!(
        (column("black"), column("white")),
        (json!([0, 0, 0, 0, 2]), json!([0, 0, 0, 2, 0]))
    );
    assert!(moves[0].get("better").is_some());
    assert_eq!(text(command).lines().count(), 6);
}

#[test]
fn selfplay_finds_what_the_rule_test_finds() {
    let report = json("selfplay --rules quick --games 24 --first medium --second medium --seed 4");
    let mut test = RuleTest::new(Rules::preset("quick").unwrap(), 24, 4).unwrap();
    let findings = std::iter::repeat_with(|| test.step()).flatten().next().unwrap();
    for (key, value) in json!(findings).as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
    let says_so = |rules| {
        let command = format!("selfplay --rules {rules} --games 1 --first easy --second easy");
        text(&command).contains("Placement doesn't matter")
    };
    assert_eq!(["small.ron", "quick"].map(says_so), [true, false]);
}

#[test]
fn score_and_best_take_only_the_scoring_from_the_rules() {
    let score = format!("score --board 3132/0201/2023/0201 {STONES}");
    assert_eq!(
        json(&format!("{score} --rules Tournament")),
        json!({ "black": "1100", "white": "1100" })
    );
    assert_eq!(json(&format!("{score} --rules small.ron")), json!({ "black": "3", "white": "3" }));
    let best = json(&format!("best {STONES} --colour black"));
    assert!(best["score"] == "100000" && best["micros"].is_u64(), "{best}");
    let board = best["board"].as_str().unwrap();
    assert_eq!(json(&format!("score --board {board} {STONES}"))["black"], "100000");
}

#[test]
fn suggest_gives_a_legal_move() {
    for options in [
        "random",
        "easy",
        "medium --seed 9",
        "hard",
        "hard --think-ms 0",
        "1",
        "8",
        "8 --think-ms 0",
    ] {
        let suggested = json(&format!("suggest --rules duel --level {options} w1,1"));
        let next =
            json(&format!("stones --rules duel w1,1 {}", suggested["move"].as_str().unwrap()));
        assert_eq!(next["to_move"], "white");
    }
}

#[test]
fn selfplay_repeats_for_a_seed_and_counts_every_game() {
    let series = "selfplay --rules duel --games 8 --first random --second medium --seed";
    let report = json(&format!("{series} 1"));
    assert_eq!(report, json(&format!("{series} 1")));
    assert_ne!(report, json(&format!("{series} 2")));
    let counts = ["first_wins", "second_wins", "draws", "unfinished"].map(|key| &report[key]);
    assert_eq!(counts, [0, 8, 0, 0]);
    assert_eq!(report["turns"]["counts"], json!({ "64": 8 }));
    assert!(report["second_longest"]["mean"].as_f64() > report["first_longest"]["mean"].as_f64());
}

#[test]
fn selfplay_gives_up_on_a_game_that_does_not_end() {
    let report = json("selfplay --games 2 --first random --second random");
    assert_eq!((&report["unfinished"], &report["turns"]), (&json!(2), &Value::Null));
}

#[test]
fn without_json_the_board_is_drawn() {
    assert!(
        text("deal --size 4x4 --seed 1").contains("solution 3102/1320/3102/1320\n    1  2  3  4\n")
    );
    assert!(text(PUZZLE).contains(" 1  ◣  ◢* ◤  ◢\n"));
    assert!(text("stones --rules small.ron b1,1").contains(" 1  b  *  .  *\n"));
    let scored = text(&format!("score --board 2023/1310/2023/1310 {STONES}"));
    assert!(scored.contains("b──b") && scored.contains("black 100000 (strings: 5)"), "{scored}");
    assert!(
        text("selfplay --rules duel --games 1 --first easy --second easy").contains("interval")
    );
}

#[test]
fn a_refusal_quotes_the_value_and_says_why() {
    let unmatched = "3202/1320/2003/0231";
    for (arguments, value, why) in [
        ("deal --size 7x10 --seed 1", "7x10", "even"),
        ("deal --seed -1", "-1", "invalid digit"),
        (&format!("{PUZZLE} 2,1"), "2,1", "clockwise"),
        (&format!("{PUZZLE} 5,1+"), "5,1+", "off the 4x4 board"),
        (&format!("{PUZZLE} 2,1- 3,3+ 1,2- 3,1- 1,1+"), "1,1+", "solved"),
        (&format!("puzzle --board {unmatched} --solution {unmatched}"), unmatched, "matched"),
        (&format!("score --board {unmatched} {STONES}"), unmatched, "not matched"),
        (&format!("best {STONES} --colour red"), "red", "black, white"),
        ("clues --size 14x8 --grade easy", "14x8", "from 4 to 12"),
        ("clues --grade fiendish", "fiendish", "easy, medium, hard"),
        ("solve --size 4x16", "4x16", "from 4 to 12"),
        ("solve --size 4x4 pin:1,1", "pin:1,1", "as in corner:2,3=1"),
        ("solve --size 4x4 corner:1,1=5", "corner:1,1=5", "from 0 to 4"),
        ("solve --size 4x4 twin:1,1=5,1", "twin:1,1=5,1", "off the board"),
        ("solve --size 4x4 dark:1,1=20", "dark:1,1=20", "from 4 to 16"),
        (&format!("solve{}", " pin:1,1=0".repeat(301)), "301", "300"),
        ("stones b1,1 w2,2", "w2,2", "masked"),
        ("stones --rules chess", "chess", "classic, match, duel, tournament"),
        ("stones --rules mistake.ron", "mistake.ron", "line 3, field `scoring`"),
        ("review b1,1 w2,2", "w2,2", "masked"),
        (&format!("review{}", " b1,1 1,1:trash".repeat(2501)), "5002", "5000"),
        ("suggest --level expert", "expert", "random, easy, medium, hard"),
        ("suggest --level 9", "\"9\"", "from 1 to 8"),
        ("suggest --level hard --think-ms 60001", "60001", "60000"),
        (&format!("suggest --rules small.ron --level easy {FULL}"), "bbbw/bwbw", "full"),
        ("selfplay --games 0 --first easy --second easy", "\"0\"", "1..=1000000"),
    ] {
        let Output { status, stdout, stderr } = run(arguments);
        let message = String::from_utf8(stderr).unwrap();
        assert_eq!(
            (status.code(), stdout.len(), message.lines().count()),
            (Some(1), 0, 1),
            "{message}"
        );
        assert!(message.contains(value) && message.contains(why), "{arguments}: {message}");
    }
}

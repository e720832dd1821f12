//! `tile-lab problems`.

use std::process::{Command, Output};

use serde_json::{Value, json};
use tile_rules::problems::{DailyProblem, problems};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tile-lab")).arg("problems").args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn listed(arguments: &[&str]) -> Value {
    serde_json::from_str::<Value>(&printed(arguments)).unwrap()["problems"].take()
}

#[test]
fn the_course_is_listed_by_number_in_the_notation() {
    let listed = listed(&["--json"]);
    assert_eq!(listed, json!(problems()));
    let first = json!({
        "kind": "arrange",
        "board": "2323/0101/2323/1010",
        "stones": ".bb./..b./..../....",
        "length": 3,
        "answer": "3232/0101/2323/1010",
    });
    assert_eq!(listed[0], first);
    let win = ["kind", "length", "answer"].map(|field| &listed[6][field]);
    assert_eq!(win, [&json!("win"), &Value::Null, &json!("b2,3")]);
    assert!(printed(&[]).starts_with("1 (turns). Turn lines until Black has a string of 3.\n"));
}

#[test]
fn a_day_is_listed_alone() {
    assert_eq!(listed(&["--day", "20823", "--json"]), json!([DailyProblem::new(20_823).finish()]));
    assert!(printed(&["--day", "20823"]).starts_with("Black to play and win.\n"));
}

#[test]
fn a_day_that_is_no_day_is_refused_in_one_line() {
    for day in ["-1", "monday", "4294967296"] {
        let output = run(&["--day", day]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        assert!(message.contains(&format!("\"{day}\"")), "{message}");
    }
}

#[test]
fn the_plan_makes_the_file_again() {
    assert!(printed(&["--make"]).lines().eq(include_str!("../../../assets/problems.ron").lines()));
}

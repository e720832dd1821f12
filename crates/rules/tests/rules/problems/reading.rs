//! Problems that come from a file.

use serde_json::{Value, json};
use tile_rules::Board;
use tile_rules::problems::{Attempt, Hint, Problem, ProblemError, State, problems};

use crate::parse;

fn read(kind: &str, stones: &str, length: Value, answer: &str) -> Result<Problem, String> {
    let board = Board::matched_from_seed(parse::<tile_rules::Stones>(stones).size(), 1);
    let fields =
        json!({"kind": kind, "board": board, "stones": stones, "length": length, "answer": answer});
    serde_json::from_value(fields).map_err(|error| error.to_string())
}

#[test]
fn every_problem_is_read_back_as_it_was_written() {
    for problem in problems() {
        assert_eq!(&ron::from_str::<Problem>(&ron::to_string(problem).unwrap()).unwrap(), problem);
    }
}

#[test]
fn the_example_in_the_rules_is_won_by_its_answer() {
    let problem = read("win", "bwb.b./bwwbw./wwbwbb/.bw.bw/w.wwbb/bw.wwb", Value::Null, "b6,1");
    assert_eq!(Attempt::new(problem.unwrap()).hint(), Some(Hint::Place(parse("6,1"))));
}

#[test]
fn a_problem_that_is_malformed_or_over_a_limit_is_refused() {
    let few = "bb../b.../..../....";
    let (wide, crowded) = ("........../".repeat(4), "bbbbbb/".repeat(5) + "bbb...");
    for (kind, stones, length, answer, why) in [
        ("extend", &wide[..], json!(2), "b1,1", ProblemError::TooLarge),
        ("extend", "bb../b.../..../...#", json!(4), "b2,2", ProblemError::Blocked),
        ("win", &crowded, Value::Null, "b6,6", ProblemError::TooManyStones),
        ("win", few, Value::Null, "b2,2", ProblemError::TooManyEmpty),
        ("extend", few, json!(4), "b1,1", ProblemError::Task),
        ("extend", few, json!(4), "b32,32", ProblemError::Task),
        ("extend", few, json!(5), "b2,2", ProblemError::Task),
        ("extend", few, Value::Null, "b2,2", ProblemError::Task),
        ("arrange", few, json!(3), "b2,2", ProblemError::Task),
        ("arrange", few, json!(3), "0000/0000/0000/0000", ProblemError::Task),
    ] {
        assert_eq!(read(kind, stones, length, answer), Err(why.to_string()));
    }
    let mut problem = read("extend", few, json!(4), "b2,2").unwrap();
    for board in [parse("0000/0000/0000/0000"), Board::matched_from_seed(parse("6x6"), 1)] {
        problem.board = board;
        assert_eq!(problem.check(), Err(ProblemError::Board));
    }
}

#[test]
fn a_false_answer_is_not_believed() {
    let problem = read("win", "wwww/wwww/bw.w/wb..", Value::Null, "b3,3").unwrap();
    let mut attempt = Attempt::new(problem);
    assert_eq!(attempt.hint(), None);
    attempt.place(parse("3,3")).unwrap();
    assert_eq!(attempt.state(), State::Wrong);
}

//! Making a date's problem, and the calls of a try at the course's problems beside the same
//! endings scored one by one with `best`.
//!
//! Times are CPU time, so other work on the machine counts for little.

mod timing;

use std::hint::black_box;

use serde_json::json;
use tile_rules::problems::{Attempt, DailyProblem, Hint, Kind, Problem, problems};
use tile_rules::{Board, Colour, Scoring, Stones, best};
use timing::{spread, timed};

/// Monday, 4 January 2027.
const MONDAY: u32 = 20_822;
const WEEKS: u32 = 200;

fn main() {
    println!("{WEEKS} weeks, in ms: the median, the 99th percentile and the most");
    println!("{:14}{:>27}{:>27}{:>27}", "", "a problem", "a step", "a move or a hint");
    let weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    for (name, first) in weekdays.into_iter().zip(MONDAY..) {
        let [mut days, mut steps, mut calls] = [const { Vec::new() }; 3];
        for week in 0..WEEKS {
            let mut daily = DailyProblem::new(first + 7 * week);
            let finish = || (0..).find_map(|_| timed(&mut steps, || daily.step()));
            solve(&timed(&mut days, finish).expect("a problem"), &mut calls);
        }
        println!("{name:14}{}{}{}", spread(days), spread(steps), spread(calls));
    }

    let [mut calls, mut hints, mut plain] = [const { Vec::new() }; 3];
    for problem in problems() {
        solve(problem, &mut calls);
        if problem.kind == Kind::Win {
            timed(&mut hints, || Attempt::new(problem.clone()).hint());
            timed(&mut plain, || score_every_ending(&problem.stones));
        }
    }
    println!("\nthe course\n{:41}{}", "a move, a hint or a verdict", spread(calls));
    println!("{:41}{}", "the first hint of a problem to win", spread(hints));
    println!("{:41}{}", "its endings, scored with `best`", spread(plain));

    // Solid blocks have the most strings to walk.
    let stones = "bbbbbbbb/".repeat(3) + "bbb...../....wwww" + &"/wwwwwwww".repeat(3);
    let board = Board::matched_from_seed("8x8".parse().expect("a size"), 1);
    let fields = json!({ "kind": "win", "board": board, "stones": stones, "answer": "b4,4" });
    let attempt = Attempt::new(serde_json::from_value(fields).expect("within the limits"));
    let mut blocks = Vec::new();
    timed(&mut blocks, || attempt.hint());
    println!("\na hint at the limits, on two solid blocks: {:.0} ms", blocks[0]);
}

fn solve(problem: &Problem, millis: &mut Vec<f64>) {
    let mut attempt = Attempt::new(problem.clone());
    while let Some(hint) = timed(millis, || attempt.hint()) {
        let step = || match hint {
            Hint::Turn(turn) => attempt.turn(turn),
            Hint::Place(square) => attempt.place(square),
        };
        timed(millis, step).expect("a hint is legal");
    }
    timed(millis, || attempt.verdict());
}

fn score_every_ending(stones: &Stones) {
    let text = stones.to_string();
    let empty = text.matches('.').count() as u32;
    for share in (0..1u32 << empty).filter(|share| share.count_ones() == empty.div_ceil(2)) {
        let stone = |place: u32| if share >> place & 1 == 1 { "b" } else { "w" };
        let full = (0..empty).fold(text.clone(), |text, at| text.replacen('.', stone(at), 1));
        let full = full.parse().expect("a full board");
        black_box(Colour::ALL.map(|colour| best(&full, colour, Scoring::Power(10))));
    }
}

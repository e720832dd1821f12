//! Generating clue puzzles beside Net, of Simon Tatham's puzzles; what the puzzles are like; and
//! the solver on typed-in clues.
//!
//! Times are CPU time, so other work on the machine counts for little. An argument `speed`,
//! `puzzles` or `solve` runs that part alone.

#[path = "../tests/support/clue_play.rs"]
mod clue_play;
mod timing;

use std::path::Path;
use std::process::Command;

use tile_rules::clues::{Clue, ClueDeal, Clues, Generator, Grade, Solutions, Technique, generate};
use tile_rules::{Board, Colour, Size};
use timing::{spread, timed};

const TIMED_SEEDS: u64 = 1_000;
const PLAYED_SEEDS: u64 = 200;
const GREEDY_GAMES: usize = 25;
const TYPED_SEEDS: u64 = 10;

fn main() {
    let parts: [(&str, fn()); 3] = [("speed", speed), ("puzzles", puzzles), ("solve", solve)];
    let is_named = |name| std::env::args().any(|word| word == name);
    let runs_all = !parts.iter().any(|&(name, _)| is_named(name));
    parts.iter().filter(|&&(name, _)| runs_all || is_named(name)).for_each(|(_, run)| run());
}

fn sizes<const N: usize>(sizes: [&str; N]) -> [Size; N] {
    sizes.map(|size| size.parse().expect("a valid size"))
}

fn speed() {
    println!("\n{TIMED_SEEDS} seeds, in ms: the median, the 99th percentile and the most");
    println!("{:14}{:>27}{:>27}{:>27}", "", "a puzzle", "a step", "a hint");
    for size in sizes(["4x4", "4x12", "8x10", "12x12"]) {
        for &grade in Grade::ALL {
            let [mut puzzles, mut steps, mut hints] = [const { Vec::new() }; 3];
            for seed in 0..TIMED_SEEDS {
                let mut generator = Generator::new(size, grade, seed).expect("a size for clues");
                let finish = || (0..).find_map(|_| timed(&mut steps, || generator.step()));
                let deal = timed(&mut puzzles, finish).expect("a puzzle");
                let mut known = Vec::new();
                while let Some(step) = timed(&mut hints, || deal.clues.hint(&known)) {
                    known.push(step.setting);
                }
            }
            let [puzzles, steps, hints] = [puzzles, steps, hints].map(spread);
            println!("{:6}{grade:8}{puzzles}{steps}{hints}", size.to_string());
        }
        println!("{:6}{:8}{}", size.to_string(), "Net", spread(net(size)));
    }
}

/// Net's own CPU time for each of as many wrapping puzzles, each with one solution.
fn net(size: Size) -> Vec<f64> {
    let debian = Path::new("/usr/games/sgt-net");
    let output = Command::new(if debian.exists() { debian } else { "sgt-net".as_ref() })
        .args(["--time-generation", "--generate", &TIMED_SEEDS.to_string(), &format!("{size}w#1")])
        .output()
        .expect("the baseline is sgt-net, from the package sgt-puzzles");
    let text = String::from_utf8_lossy(&output.stdout);
    let seconds = text.lines().filter_map(|line| line.rsplit(' ').next()?.parse::<f64>().ok());
    let millis: Vec<_> = seconds.map(|seconds| seconds * 1e3).collect();
    assert_eq!(millis.len() as u64, TIMED_SEEDS, "{}", String::from_utf8_lossy(&output.stderr));
    millis
}

fn puzzles() {
    println!("\nMeans of {PLAYED_SEEDS} seeds, with {GREEDY_GAMES} greedy games on each");
    let headings =
        ["clues", "pins", "twins", "corners", "loops", "what-ifs", "longest", "greedy %"];
    println!("{:14}{}", "", headings.map(|it| format!("{it:>9}")).concat());
    for size in sizes(["4x4", "6x6", "8x10", "12x12"]) {
        for &grade in Grade::ALL {
            let mut sums = [0; 8];
            for seed in 0..PLAYED_SEEDS {
                let deal = generate(size, grade, seed).expect("a size for clues");
                sums.iter_mut().zip(measure(&deal, seed)).for_each(|(sum, one)| *sum += one);
            }
            let means = sums.map(|sum| format!("{:9.1}", sum as f64 / PLAYED_SEEDS as f64));
            println!("{:6}{grade:8}{}", size.to_string(), means.concat());
        }
    }
}

fn measure(deal: &ClueDeal, seed: u64) -> [usize; 8] {
    let list = deal.clues.list();
    let count = |is_kind: fn(&&Clue) -> bool| list.iter().filter(is_kind).count();
    let what_ifs: Vec<_> = (deal.clues.steps().iter())
        .filter_map(|step| match &step.technique {
            Technique::WhatIf(chain) => Some(chain.len()),
            _ => None,
        })
        .collect();
    [
        list.len(),
        count(|it| matches!(it, Clue::Pin(..))),
        count(|it| matches!(it, Clue::Twin(..))),
        count(|it| matches!(it, Clue::Corner(..))),
        count(|it| matches!(it, Clue::Loop(..))),
        what_ifs.len(),
        what_ifs.into_iter().max().unwrap_or(0),
        100 * clue_play::greedy_wins(deal, GREEDY_GAMES, seed) / GREEDY_GAMES,
    ]
}

/// Long loops are the slow case: their ways of running are too many to list.
fn solve() {
    let [size] = sizes(["12x12"]);
    println!("\n`solutions` on {TYPED_SEEDS} sets of loops at {size}, in ms, as above");
    for (name, every, shortest) in [("some", 19, 4), ("all", 1, 4), ("all over 20 tiles", 1, 24)] {
        let mut millis = Vec::new();
        for seed in 0..TYPED_SEEDS {
            let board = Board::matched_from_seed(size, seed);
            let true_loop = |at, colour| {
                let length = Clue::Loop(at, colour, 4).squares(&board).len();
                (length >= shortest).then_some(Clue::Loop(at, colour, length as u8))
            };
            let squares = size.squares().step_by(every);
            let list = squares.flat_map(|at| Colour::ALL.map(|colour| true_loop(at, colour)));
            let clues = Clues::new(size, list.flatten().collect::<Vec<_>>()).expect("true clues");
            assert_ne!(timed(&mut millis, || clues.solutions()), Solutions::None);
        }
        println!("{name:18}{}", spread(millis));
    }
}

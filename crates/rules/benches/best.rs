//! `best` beside exhaustive search, and on the hardest 12×12 positions that we know.
//!
//! Times are the thread's CPU time, so other work on the machine counts for little. The
//! argument `standard` leaves 12×12 out.

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use cpu_time::ThreadTime;
use support::{clumped, exhaustive, pattern, scattered};
use tile_rules::{BestSearch, Colour, Scoring, Size, Square, Stones, best};

const SCORINGS: [Scoring; 4] =
    [Scoring::Power(10), Scoring::Power(2), Scoring::Stones, Scoring::Links];
const POSITIONS: u64 = 500;
const EXHAUSTIVE_POSITIONS: usize = 5;

fn main() {
    standard_board();
    if !std::env::args().any(|word| word == "standard") {
        largest_board();
    }
}

fn millis<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

fn standard_board() {
    println!(
        "8x10, 40 stones: mean of {POSITIONS} positions ({EXHAUSTIVE_POSITIONS} exhaustively)"
    );
    println!(
        "{:12}{:12}{:>10}{:>16}{:>8}",
        "stones", "scoring", "best, ms", "exhaustive, ms", "ratio"
    );
    for (name, clumps) in [("scattered", 40), ("four clumps", 4), ("one clump", 1)] {
        let positions: Vec<_> =
            (0..POSITIONS).map(|seed| clumped(Size::STANDARD, 40, clumps, seed)).collect();
        for scoring in SCORINGS {
            let search = |stones| best(stones, Colour::Black, scoring).score;
            let (fast, found) = millis(|| positions.iter().map(search).collect::<Vec<_>>());
            let try_all = |stones| exhaustive::best_score(stones, Colour::Black, scoring);
            let few = &positions[..EXHAUSTIVE_POSITIONS];
            let (slow, expected) = millis(|| few.iter().map(try_all).collect::<Vec<_>>());
            assert_eq!(found[..EXHAUSTIVE_POSITIONS], expected);
            let (fast, slow) = (fast / POSITIONS as f64, slow / EXHAUSTIVE_POSITIONS as f64);
            let (scoring, ratio) = (format!("{scoring:?}"), slow / fast);
            println!("{name:12}{scoring:12}{fast:10.3}{slow:16.1}{ratio:8.0}");
        }
    }
}

fn largest_board() {
    let size = Size::new(12, 12).expect("a valid size");
    println!("\n12x12: the slowest of each kind, under any of {SCORINGS:?}");
    println!("{:24}{:>10}{:>10}{:>12}  slowest", "stones", "positions", "best, ms", "a step, ms");
    for black in [72, 90, 100, 110, 120, 130, 136, 140, 144] {
        slowest(&format!("{black} scattered"), (0..4).map(|seed| scattered(size, black, seed)));
    }
    for black in [72, 100, 120] {
        slowest(&format!("{black} in one clump"), (0..4).map(|seed| clumped(size, black, 1, seed)));
    }
    let rectangles = [(12, 11), (11, 12), (11, 11), (12, 10), (10, 10)];
    let rectangle = |(columns, rows)| pattern(size, |at| at.column < columns && at.row < rows);
    slowest("rectangles", rectangles.into_iter().map(rectangle));
    let blocks = |period: u8| pattern(size, |at| at.column % period > 0 && at.row % period > 0);
    slowest("repeated blocks", [3, 4, 6].into_iter().map(blocks));
    let lattices = (3..=8).flat_map(|period| (1..=3).map(move |slant| (period, slant)));
    let gaps = |(period, slant): (u8, u8)| {
        pattern(size, |Square { column, row }| (column + slant * row) % period > 0)
    };
    slowest("lattices of gaps", lattices.map(gaps));
    let devised = include_str!("slow-positions.txt").lines();
    slowest("bred to be slow", devised.map(|line| line.parse().expect("a position")));
}

fn slowest(name: &str, positions: impl Iterator<Item = Stones>) {
    let positions: Vec<_> = positions.collect();
    let runs = positions.iter().flat_map(|stones| SCORINGS.map(|scoring| (stones, scoring)));
    let timed = runs.map(|(stones, scoring)| {
        let mut search = BestSearch::new(stones, Colour::Black, scoring);
        let (total, steps) = millis(|| (1..).find(|_| search.step().is_some()).unwrap_or(1));
        (total, total / f64::from(steps), scoring)
    });
    if let Some((total, step, scoring)) = timed.max_by(|a, b| a.0.total_cmp(&b.0)) {
        println!("{name:24}{:10}{total:10.1}{step:12.2}  {scoring:?}", positions.len());
    }
}

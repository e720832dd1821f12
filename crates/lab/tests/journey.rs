//! The levels of `assets/journey.ron`, as `tile-lab journey` lists them.

use std::{collections::HashSet, process::Command};

use serde::Deserialize;
use tile_rules::{
    Board, Deal, Direction, Puzzle, PuzzlePhase, Turn,
    clues::{Clue, Clues, DESIGNS, Needs, Solutions},
};

#[derive(Deserialize)]
struct Journey {
    levels: Vec<Level>,
    order: Vec<usize>,
}

#[derive(Clone, Debug, Deserialize)]
struct Level {
    board: Board,
    solution: Board,
    clues: Vec<Clue>,
    chapter: String,
    teaches: Option<String>,
    design: tile_rules::Design,
    effort: u32,
}

fn journey() -> Journey {
    let output =
        Command::new(env!("CARGO_BIN_EXE_tile-lab")).args(["journey", "--json"]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// As the player meets them.
fn levels() -> Vec<Level> {
    let Journey { levels, order } = journey();
    order.iter().map(|number| levels[number - 1].clone()).collect()
}

impl Level {
    fn needs(&self) -> Needs {
        match Clues::new(self.board.size(), &self.clues[..]).unwrap().solutions() {
            Solutions::One { board, needs } if board == self.solution => needs,
            other => panic!("{self:?} has {other:?}"),
        }
    }

    /// Of its clues other than pins.
    fn kinds(&self) -> HashSet<&'static str> {
        let kind = |clue: &Clue| match clue {
            Clue::Pin(..) => None,
            Clue::Corner(..) => Some("corner"),
            Clue::Loop(..) => Some("loop"),
            _ => Some("twin"),
        };
        self.clues.iter().filter_map(kind).collect()
    }

    /// The turns that hints make, each with its phase.
    fn turns(&self) -> Vec<(PuzzlePhase, Turn)> {
        let deal = Deal { board: self.board.clone(), solution: self.solution.clone() };
        let mut puzzle = Puzzle::new(deal).unwrap();
        let next =
            || Some((puzzle.phase(), puzzle.hint()?)).inspect(|it| puzzle.turn(it.1).unwrap());
        std::iter::from_fn(next).collect()
    }
}

#[test]
fn each_level_has_one_solution_needs_no_guess_and_starts_unsolved() {
    let levels = levels();
    assert!(levels.len() >= 100);
    for level in &levels {
        assert!(level.solution.is_matched() && level.board != level.solution, "{level:?}");
        if !level.clues.is_empty() {
            assert_ne!(level.needs(), Needs::Guess, "{level:?}");
            let mut pins = level.clues.iter().filter(|it| matches!(it, Clue::Pin(..)));
            assert!(level.board.is_matched() && pins.all(|it| it.holds(&level.board)), "{level:?}");
            assert!(DESIGNS.contains(&level.design), "{level:?}");
        }
    }
}

#[test]
fn the_released_levels_keep_their_numbers_and_contents() {
    let line = |Level { design, board, solution, clues, .. }: &Level| {
        let clues: String = clues.iter().map(|it| format!(" {it}")).collect();
        format!("{design} {board} {solution}{clues}\n")
    };
    let text: String = journey().levels[..110].iter().map(line).collect();
    // FNV-1a, of the file as it was released.
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix), 0xdb95_8e40_78ba_22f0);
}

#[test]
fn the_player_meets_each_level_once_and_each_lesson_once() {
    let Journey { levels, mut order } = journey();
    order.sort();
    assert_eq!(order, Vec::from_iter(1..=levels.len()));
    let mut topics = HashSet::new();
    assert!(levels.iter().filter_map(|it| it.teaches.as_ref()).all(|it| topics.insert(it)));
}

#[test]
fn a_tap_comes_first_then_a_double_tap_then_all_of_matching_and_only_then_lines() {
    let levels = levels();
    let directions = |level: &Level| Vec::from_iter(level.turns().iter().map(|it| it.1.direction));
    assert_eq!(directions(&levels[0]), [Direction::Clockwise]);
    assert_eq!(directions(&levels[1]), [Direction::Anticlockwise]);
    let needs = |level: &Level, phase| level.turns().iter().any(|it| it.0 == phase);
    let lines = levels.iter().position(|it| needs(it, PuzzlePhase::Align)).unwrap();
    let topics: Vec<_> = levels[..=lines].iter().filter_map(|it| it.teaches.as_deref()).collect();
    assert_eq!(
        topics,
        ["tap", "double-tap", "wrap", "alternate", "majority", "half-turn", "lines"]
    );
    assert!(!needs(&levels[lines], PuzzlePhase::Match));
}

#[test]
fn each_kind_of_clue_and_the_what_if_has_a_chapter_with_nothing_else_but_pins() {
    let levels = levels();
    let first = |is_new: &dyn Fn(&Level) -> bool| levels.iter().position(is_new).unwrap();
    let [loops, twins, corners] =
        ["loop", "twin", "corner"].map(|kind| first(&|it| it.kinds().contains(kind)));
    let what_ifs = first(&|it| !it.clues.is_empty() && it.needs() == Needs::WhatIf);
    let firsts = [loops, twins, corners, what_ifs];
    assert!(loops < 15 && firsts.is_sorted(), "{firsts:?}");
    for first in firsts.map(|it| &levels[it]) {
        assert!(first.teaches.is_some() && first.board.size().tiles() == 16, "{first:?}");
        for level in levels.iter().filter(|it| it.chapter == first.chapter) {
            assert!(level.kinds().len() == 1 && level.kinds() == first.kinds(), "{level:?}");
        }
    }
}

#[test]
fn effort_rises_between_lessons_and_over_the_whole_journey() {
    let levels = levels();
    for run in
        levels.chunk_by(|a, b| a.chapter == b.chapter && a.teaches.is_none() && b.teaches.is_none())
    {
        let efforts: Vec<_> = run.iter().map(|it| it.effort).collect();
        assert!(efforts.is_sorted(), "{}: {efforts:?}", run[0].chapter);
    }
    let sums: Vec<u32> =
        levels.chunks_exact(21).map(|part| part.iter().map(|it| it.effort).sum()).collect();
    assert!(sums.is_sorted_by(|a, b| a < b), "{sums:?}");
}

#[test]
fn no_two_levels_have_one_solution_or_one_size_with_the_same_kinds_of_clue() {
    let (mut solutions, mut mixes) = (HashSet::new(), HashSet::new());
    for level in levels() {
        let kind = |clue: &Clue| match *clue {
            Clue::Corner(_, dark) => format!("corner {}", dark % 4 == 0),
            Clue::Loop(.., length) => format!("loop {length}"),
            _ => clue.to_string()[..3].into(),
        };
        let mut mix: Vec<_> = level.clues.iter().map(kind).collect();
        mix.sort();
        assert!(solutions.insert(level.solution.clone()), "{level:?}");
        assert!(mix.is_empty() || mixes.insert((level.board.size(), mix)), "{level:?}");
    }
}

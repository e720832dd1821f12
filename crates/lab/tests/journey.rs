//! The levels of `assets/journey.ron`, as `tile-lab journey` lists them.

use std::{collections::HashSet, process::Command};

use serde::Deserialize;
use tile_rules::{
    Board,
    clues::{Clue, Clues, DESIGNS, Needs, Solutions},
};

#[derive(Deserialize)]
struct Journey {
    levels: Vec<Level>,
}

#[derive(Debug, Deserialize)]
struct Level {
    board: Board,
    solution: Board,
    clues: Vec<Clue>,
    chapter: String,
    teaches: Option<String>,
    design: tile_rules::Design,
    effort: u32,
}

fn levels() -> Vec<Level> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_tile-lab")).args(["journey", "--json"]).output().unwrap();
    serde_json::from_slice::<Journey>(&output.stdout).unwrap().levels
}

impl Level {
    fn needs(&self) -> Needs {
        match Clues::new(self.board.size(), &self.clues[..]).unwrap().solutions() {
            Solutions::One { board, needs } if board == self.solution => needs,
            other => panic!("{self:?} has {other:?}"),
        }
    }

    fn has(&self, kind: &str) -> bool {
        self.clues.iter().any(|clue| clue.to_string().starts_with(kind))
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
fn it_starts_with_the_original_and_teaches_each_new_thing_in_its_turn() {
    let levels = levels();
    let original: Vec<_> = levels.iter().take_while(|it| it.clues.is_empty()).collect();
    let mut sizes: Vec<_> = original.iter().map(|it| it.board.size().to_string()).collect();
    sizes.dedup();
    assert_eq!(sizes, ["4x4", "6x6"]);
    let first = |is_new: &dyn Fn(&Level) -> bool| {
        let (place, level) =
            levels.iter().enumerate().skip(original.len()).find(|it| is_new(it.1)).unwrap();
        (place, level.teaches.as_deref())
    };
    let firsts = [
        first(&|it| it.has("twin") && it.has("pin")),
        first(&|it| it.has("corner")),
        first(&|it| it.needs() == Needs::WhatIf),
        first(&|it| it.has("dark") || it.has("light")),
    ];
    assert!(firsts.is_sorted(), "{firsts:?}");
    assert_eq!(firsts.map(|it| it.1), ["twins", "corners", "what-if", "rings"].map(Some));
}

#[test]
fn effort_rises_between_lessons_and_over_the_whole_journey() {
    let levels = levels();
    for run in
        levels.chunk_by(|a, b| a.chapter == b.chapter && a.teaches.is_none() && b.teaches.is_none())
    {
        assert!(run.is_sorted_by_key(|it| it.effort), "{run:?}");
    }
    let sums: Vec<u32> =
        levels.chunks_exact(20).map(|part| part.iter().map(|it| it.effort).sum()).collect();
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

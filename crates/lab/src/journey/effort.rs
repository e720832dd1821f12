//! How much work a level is, by the solver's measure.

use tile_rules::{
    Board, Deal, Puzzle, PuzzleError,
    clues::{Clue, Step, Technique},
};

/// What it takes to find the line that is worth supposing.
const WHAT_IF: u32 = 6;

/// The moves that hints take to solve a deal of the original puzzle.
pub fn of_deal(board: &Board, solution: &Board) -> Result<u32, PuzzleError> {
    let mut puzzle = Puzzle::new(Deal { board: board.clone(), solution: solution.clone() })?;
    while let Some(turn) = puzzle.hint() {
        puzzle.turn(turn)?;
    }
    Ok(puzzle.moves())
}

pub fn of_steps(steps: &[Step]) -> u32 {
    steps.iter().map(of_step).sum()
}

fn of_step(step: &Step) -> u32 {
    let reading = match step.clue {
        Clue::Corner(_, 1..=3) => 2,
        Clue::Loop(_, _, length) => 1 + u32::from(length) / 4,
        _ => 1,
    };
    // What follows from a supposition has to be kept in mind, so it counts double.
    chain(step).map_or(reading, |chain| WHAT_IF + reading + 2 * of_steps(chain))
}

/// The direct steps inside a what-if.
pub fn chain(step: &Step) -> Option<&[Step]> {
    if let Technique::WhatIf(chain) = &step.technique { Some(chain) } else { None }
}

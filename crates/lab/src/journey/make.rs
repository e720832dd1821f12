//! Writes `assets/journey.ron`, with the boards that the plan asks for.

use rayon::prelude::*;
use tile_rules::{
    Board, Design, Size,
    course::Chapter,
    journey::{self, JourneyLevel},
};

use super::{
    draft::{Draft, draft, kind_of},
    plan::{BATCHES, Level},
};
use crate::Failure;

const HEADING: &str = "// `tile-lab journey --make` makes the boards of levels 1 to 110, and keeps \
    all the rest as it is.";
/// A gentle level is the least work of so many drafts.
const GENTLE_CHOICES: usize = 12;
const SEEDS_AT_ONCE: u64 = 16;
const MOST_SEEDS: u64 = 100_000;

/// What would make two levels feel alike: the size, and how many there are of each kind of clue.
type Feel = (Size, Vec<String>);

pub fn file() -> Result<String, Failure> {
    let mut levels = journey::levels().to_vec();
    for (level, (design, draft)) in levels.iter_mut().zip(planned()?) {
        (level.board, level.solution) = (draft.board, draft.solution);
        (level.design, level.clues) = (design, draft.clues);
    }
    let chapter = |Chapter { id, levels }: &Chapter| format!("(id: {id:?}, levels: {levels:?}),\n");
    let chapters: String = journey::chapters().iter().map(chapter).collect();
    let levels: String = levels.iter().map(line).collect();
    Ok(format!("{HEADING}\n(version: 2, chapters: [\n{chapters}], levels: [\n{levels}])"))
}

/// By number.
fn planned() -> Result<Vec<(Design, Draft)>, Failure> {
    let mut all = Vec::new();
    let mut made: Vec<(Feel, Board)> = Vec::new();
    for &(design, levels) in BATCHES {
        let mut drafts = Vec::new();
        for level in levels {
            let number = made.len() as u64 + 1;
            let is_new = |draft: &Draft| {
                !made.iter().any(|(other, solution)| {
                    *solution == draft.solution || !draft.clues.is_empty() && *other == feel(draft)
                })
            };
            let draft = choose(level, number, is_new).ok_or_else(|| {
                Failure::Value(format!("level {number} can't be made as planned"))
            })?;
            made.push((feel(&draft), draft.solution.clone()));
            drafts.push((level, draft));
        }
        for run in drafts.chunk_by_mut(|_, (next, _)| !next.is_gentle) {
            run.sort_by_key(|(level, draft)| (!level.is_gentle, draft.effort));
        }
        all.extend(drafts.into_iter().map(|(level, it)| (level.design.unwrap_or(design), it)));
    }
    Ok(all)
}

fn line(level: &JourneyLevel) -> String {
    let JourneyLevel { teaches, design, board, solution, clues, .. } = level;
    let teaches = teaches.as_ref().map(|it| format!("teaches: Some({it:?}), ")).unwrap_or_default();
    let clues: Vec<_> = clues.iter().map(ToString::to_string).collect();
    format!(
        "({teaches}design: \"{design}\", board: \"{board}\", solution: \"{solution}\", \
         clues: {clues:?}),\n"
    )
}

fn feel(draft: &Draft) -> Feel {
    let mut kinds: Vec<_> = draft.clues.iter().map(|&it| format!("{:?}", kind_of(it))).collect();
    kinds.sort();
    (draft.board.size(), kinds)
}

fn choose(level: &Level, number: u64, is_new: impl Fn(&Draft) -> bool + Sync) -> Option<Draft> {
    let size = Size::new(level.sides.0, level.sides.1).ok()?;
    let batch = |first: u64| -> Vec<Draft> {
        let seeds = (first..first + SEEDS_AT_ONCE).into_par_iter();
        seeds.filter_map(|seed| draft(level, size, number << 32 | seed)).filter(&is_new).collect()
    };
    let drafts = (0..MOST_SEEDS).step_by(SEEDS_AT_ONCE as usize).flat_map(batch);
    let choices = if level.is_gentle { GENTLE_CHOICES } else { 1 };
    drafts.take(choices).min_by_key(|draft| (draft.effort, draft.clues.len()))
}

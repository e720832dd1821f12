//! Makes `assets/journey.ron` from the plan.

use rayon::prelude::*;
use tile_rules::{Board, Design, Size};

use super::{
    draft::{Draft, draft, kind_of},
    plan::{CHAPTERS, Level},
};
use crate::Failure;

/// A level that teaches is the least work of so many drafts.
const CHOICES_TO_TEACH: usize = 12;
const SEEDS_AT_ONCE: u64 = 16;
const MOST_SEEDS: u64 = 100_000;

/// What would make two levels feel alike: the size, and how many there are of each kind of clue.
type Feel = (Size, Vec<String>);

pub fn file() -> Result<String, Failure> {
    let mut text = String::from("// Made by `tile-lab journey --make`.\n(version: 1, levels: [\n");
    let mut made: Vec<(Feel, Board)> = Vec::new();
    for &(chapter, design, levels) in CHAPTERS {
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
        for run in drafts.chunk_by_mut(|_, (next, _)| next.teaches.is_none()) {
            run.sort_by_key(|(level, draft)| (level.teaches.is_none(), draft.effort));
        }
        text.extend(drafts.iter().map(|(level, draft)| line(chapter, design, level, draft)));
    }
    Ok(text + "])")
}

fn line(chapter: &str, design: Design, level: &Level, draft: &Draft) -> String {
    let Draft { board, solution, clues, .. } = draft;
    let design = level.design.unwrap_or(design);
    let teaches = level.teaches.map(|it| format!(" teaches: Some({it:?}),")).unwrap_or_default();
    let clues: Vec<_> = clues.iter().map(ToString::to_string).collect();
    format!(
        "(chapter: {chapter:?},{teaches} design: \"{design}\", board: \"{board}\", \
         solution: \"{solution}\", clues: {clues:?}),\n"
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
    let choices = if level.teaches.is_some() { CHOICES_TO_TEACH } else { 1 };
    drafts.take(choices).min_by_key(|draft| (draft.effort, draft.clues.len()))
}

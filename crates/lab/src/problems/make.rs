//! Makes `assets/problems.ron` from the plan.

use std::collections::HashSet;

use tile_rules::Size;
use tile_rules::course::Chapter;
use tile_rules::problems::{Idea, Miner, Problem, Recipe, file_of};

use super::plan::{CHAPTERS, Run};
use crate::Failure;

/// The slices that a run may take, before its plan counts as impossible.
const MOST_SLICES: usize = 20_000;

pub fn file() -> Result<String, Failure> {
    let (mut chapters, mut problems, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for &(idea, runs) in CHAPTERS {
        let first = problems.len() as u16 + 1;
        for run in runs {
            let number = problems.len() + 1;
            let found = mine(idea, run, number as u64, |problem| seen.insert(problem.likeness()));
            let unmade = || Failure::Value(format!("problem {number} can't be made as planned"));
            problems.extend(found.ok_or_else(unmade)?);
        }
        let levels = (first..=problems.len() as u16).collect();
        chapters.push(Chapter { id: idea.id().into(), levels });
    }
    Ok(file_of(&chapters, &problems))
}

fn mine(
    idea: Idea,
    run: &Run,
    seed: u64,
    is_new: impl FnMut(&Problem) -> bool,
) -> Option<Vec<Problem>> {
    let (count, (columns, rows), task, lengths) = run.clone();
    let size = Size::new(columns, rows).ok()?;
    let is_flat = matches!(idea, Idea::Turns | Idea::Longest);
    let recipe = Recipe { size, task, lengths, idea: Some(idea), is_flat, is_subtle: false };
    let mut miner = Miner::new(recipe, seed).ok()?;
    let found = (0..MOST_SLICES).filter_map(|_| miner.step());
    let mut found: Vec<_> = found.filter(is_new).take(count).collect();
    found.sort_by_key(|problem| problem.length);
    (found.len() == count).then_some(found)
}

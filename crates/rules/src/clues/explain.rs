//! The easiest next step, with its reasons. The grades are measured in these steps, so a change
//! to the choice among them changes the puzzle that a seed gives.

use super::constraint::Constraint;
use super::deduce::Solver;
use super::known::{Known, all_lines};
use super::{Setting, Step, Technique};

/// A direct step, before its reasons are worked out.
struct Found<'a> {
    setting: Known,
    by: &'a Constraint,
    from: Known,
}

impl<'a> Solver<'a> {
    /// A direct step by the simplest clue that has one, or else the shortest what-if that it finds.
    pub fn next_step(&self, known: Known) -> Option<Step> {
        let mut first = None;
        for by in self.constraints {
            let new = self.narrow(by, known)?.without(known.lines).each().next();
            first = first.or(new.map(|setting| Found { setting, by, from: known }));
        }
        if let Some(found) = first {
            return Some(self.direct_step(&found, &[]).0);
        }
        let unknown = Known::new(all_lines(self.size) & !known.lines, 0);
        (unknown.each().flat_map(|light| [light, light.flipped()]))
            .filter_map(|supposed| self.what_if(known, supposed))
            .min_by_key(Step::length)
    }

    /// Every direct step by one clue, each from `known` alone.
    pub fn steps_by(&self, by: &Constraint, known: Known) -> Vec<Step> {
        let new = self.narrow(by, known).unwrap_or(known).without(known.lines);
        new.each()
            .map(|setting| self.direct_step(&Found { setting, by, from: known }, &[]).0)
            .collect()
    }

    /// Follows `supposed` in rounds, so that the nearest contradiction is met first.
    fn what_if(&self, known: Known, supposed: Known) -> Option<Step> {
        let mut trail = Vec::new();
        let (mut reached, mut new_lines) = (known.and(supposed), supposed.lines);
        while new_lines != 0 {
            let from = reached;
            for by in self.constraints.iter().filter(|it| it.lines & new_lines != 0) {
                let Some(narrowed) = self.narrow(by, from) else {
                    return Some(self.refutation(supposed, &trail, by, from));
                };
                // If two clues disagree about a line, the second breaks in the next round.
                for setting in narrowed.without(reached.lines).each() {
                    trail.push(Found { setting, by, from });
                    reached = reached.and(setting);
                }
            }
            new_lines = reached.lines & !from.lines;
        }
        None
    }

    /// Keeps of `trail` only the steps that the contradiction rests on.
    fn refutation(&self, supposed: Known, trail: &[Found], by: &Constraint, from: Known) -> Step {
        let given = self.reasons(by, from, Known::default(), trail);
        let mut needed = given.lines;
        let mut chain = Vec::new();
        for found in trail.iter().rev() {
            if needed & found.setting.lines != 0 {
                let (step, given) = self.direct_step(found, trail);
                needed |= given.lines;
                chain.push(step);
            }
        }
        chain.reverse();
        self.step(supposed.flipped(), by, given, Technique::WhatIf(chain))
    }

    fn direct_step(&self, found: &Found, trail: &[Found]) -> (Step, Known) {
        let given = self.reasons(found.by, found.from, found.setting.flipped(), trail);
        (self.step(found.setting, found.by, given, Technique::Direct), given)
    }

    /// A part of `from`, with none to spare, under which the clue rules out `denied`. The latest
    /// steps of `trail` are the first to be left out, which keeps a chain short.
    fn reasons(&self, by: &Constraint, from: Known, denied: Known, trail: &[Found]) -> Known {
        let mut given = from.without(!by.lines);
        let mut untried = given.lines;
        for setting in trail.iter().rev().map(|found| found.setting).chain(given.each()) {
            let fewer = given.without(setting.lines);
            if untried & setting.lines != 0 && self.narrow(by, fewer.and(denied)).is_none() {
                given = fewer;
            }
            untried &= !setting.lines;
        }
        given
    }

    fn step(&self, setting: Known, by: &Constraint, given: Known, technique: Technique) -> Step {
        let public = |known| Setting::from_known(self.size, known);
        let given = given.each().map(public).collect();
        Step { setting: public(setting), clue: by.clue, given, technique }
    }
}

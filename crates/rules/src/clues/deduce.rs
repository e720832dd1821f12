//! How far direct and what-if steps lead. A step that can be taken stays possible as more becomes
//! known, so the order of the steps makes no difference to where they end.

use std::cell::Cell;

use super::constraint::Constraint;
use super::known::{Known, all_lines};
use crate::Size;

pub(super) struct Solver<'a> {
    pub size: Size,
    pub constraints: &'a [Constraint],
    /// The cases looked at so far.
    pub work: Cell<usize>,
}

impl<'a> Solver<'a> {
    pub fn new(size: Size, constraints: &'a [Constraint]) -> Self {
        Self { size, constraints, work: Cell::new(0) }
    }

    pub fn narrow(&self, constraint: &Constraint, known: Known) -> Option<Known> {
        // Getting to a clue costs about as much as a few of its cases.
        self.work.set(self.work.get() + constraint.work() + 8);
        constraint.narrow(known)
    }

    pub fn is_complete(&self, known: Known) -> bool {
        known.lines == all_lines(self.size)
    }

    /// All that direct steps find, or `None` if they reach a contradiction.
    pub fn direct(&self, known: Known) -> Option<Known> {
        let after = self.constraints.iter().try_fold(known, |known, it| self.narrow(it, known))?;
        self.spread(after, after.lines & !known.lines)
    }

    /// [`Self::direct`] with `more` settings, when it has nothing to add to `known` alone.
    pub fn suppose(&self, known: Known, more: Known) -> Option<Known> {
        self.spread(known.and(more), more.lines & !known.lines)
    }

    fn spread(&self, mut known: Known, mut new_lines: u32) -> Option<Known> {
        while new_lines != 0 {
            let before = known.lines;
            for constraint in self.constraints {
                if constraint.lines & (new_lines | known.lines & !before) != 0 {
                    known = self.narrow(constraint, known)?;
                }
            }
            new_lines = known.lines & !before;
        }
        Some(known)
    }

    /// All that direct and what-if steps find. Only a setting that `solution` lacks can lead to
    /// a contradiction, so no other is supposed.
    pub fn with_what_ifs(&self, known: Known, solution: u32) -> Option<Known> {
        let mut known = self.direct(known)?;
        let mut fruitless = 0;
        loop {
            let untried = all_lines(self.size) & !known.lines & !fruitless;
            let Some(wrong) = Known::new(untried, !solution).each().next() else {
                return Some(known);
            };
            match self.suppose(known, wrong) {
                // Supposing one of its consequences would lead no further.
                Some(reached) => fruitless |= reached.lines & (reached.dark ^ solution),
                None => (known, fruitless) = (self.suppose(known, wrong.flipped())?, 0),
            }
        }
    }
}

//! Counts solutions exactly, as far as two, by trying each case of each clue in turn.

use super::constraint::Constraint;
use super::deduce::Solver;
use super::known::{Known, all_lines};
use super::loops::Visitor;
use crate::Size;

/// The settings of up to two boards that fit. `constraints` has the listed ones first.
pub(super) fn first_two(size: Size, constraints: &[Constraint]) -> Vec<u32> {
    let mut found = Vec::new();
    let mut search = Search { size, rest: constraints, before: None, found: &mut found };
    search.visit(Known::default());
    found
}

struct Search<'a> {
    size: Size,
    /// The clues that have no case chosen yet.
    rest: &'a [Constraint],
    /// What was known before the latest case was chosen.
    before: Option<Known>,
    found: &'a mut Vec<u32>,
}

impl Visitor for Search<'_> {
    fn wants(&self, _: Known) -> bool {
        self.found.len() < 2
    }

    fn visit(&mut self, known: Known) {
        let Some((next, rest)) = self.rest.split_first() else {
            let free = all_lines(self.size) & !known.lines;
            self.found.push(known.dark);
            if free != 0 && self.found.len() < 2 {
                self.found.push(known.dark | free);
            }
            return;
        };
        // Direct steps cut the search short, but on a long loop they cost more than they save.
        let listed = &self.rest[..self.rest.partition_point(Constraint::is_listed)];
        let solver = Solver::new(self.size, listed);
        let narrowed = match self.before {
            Some(before) => solver.suppose(before, known),
            None => solver.direct(known),
        };
        if let Some(known) = narrowed {
            let mut deeper = Search { size: self.size, rest, before: narrowed, found: self.found };
            next.visit_cases(known, &mut deeper);
        }
    }
}

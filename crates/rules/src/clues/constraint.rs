//! A clue as the solver sees it: a list of *cases*. A case sets just the lines that it takes to
//! make the clue hold, and every board on which the clue holds falls under exactly one.

use super::Clue;
use super::clue::corner_edges;
use super::known::{Known, all_lines};
use super::loops::{LoopSearch, Visitor};
use crate::{Edge, Rotation, Size, Square};

/// A longer loop can have too many cases to keep, so they are searched for each time.
const LONGEST_LISTED_LOOP: u8 = 20;
/// The most boards that are tried before such a search.
const MOST_SAMPLES: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Constraint {
    pub clue: Clue,
    /// The lines that can matter to it.
    pub lines: u32,
    size: Size,
    cases: Option<Vec<Known>>,
}

impl Constraint {
    pub fn new(size: Size, clue: Clue) -> Self {
        let cases = list_cases(size, clue);
        let lines = (cases.as_ref())
            .map_or(all_lines(size), |cases| cases.iter().fold(0, |all, case| all | case.lines));
        Self { clue, lines, size, cases }
    }

    pub fn is_listed(&self) -> bool {
        self.cases.is_some()
    }

    /// What it costs to look at, in cases.
    pub fn work(&self) -> usize {
        self.cases.as_ref().map_or(0, Vec::len)
    }

    /// Orders clues by how much thought they take, and so by how much time.
    pub fn difficulty(&self) -> u8 {
        match self.clue {
            Clue::Pin(..) => 0,
            Clue::Twin(..) => 1,
            Clue::Corner(..) => 2,
            Clue::Loop(_, _, length) => length,
        }
    }

    /// Visits `known` with each case that agrees with it.
    pub fn visit_cases(&self, known: Known, visitor: &mut impl Visitor) {
        if let Some(cases) = &self.cases {
            for case in cases.iter().filter(|case| case.agrees(known)) {
                if visitor.wants(known.and(*case)) {
                    visitor.visit(known.and(*case));
                }
            }
        } else if let Clue::Loop(square, colour, length) = self.clue {
            LoopSearch::new(self.size, square, colour, length).run(known, visitor);
        }
    }

    /// `known` with all that this clue alone adds to it, or `None` if the clue can't hold.
    pub fn narrow(&self, known: Known) -> Option<Known> {
        let mut shared = Agreed(None);
        if !self.is_listed() {
            self.visit_samples(known, &mut shared);
        }
        self.visit_cases(known, &mut shared);
        shared.0
    }

    /// A search meets like cases together. A few unlike boards that fit show much sooner that a
    /// line is free, and leave the search only the lines that may not be.
    fn visit_samples(&self, known: Known, shared: &mut Agreed) {
        let free = self.lines & !known.lines;
        let mut bits = 1u64;
        for _ in 0..MOST_SAMPLES.min((1 << free.count_ones()) / 8) {
            if !shared.wants(known) {
                break;
            }
            bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1);
            self.visit_cases(known.and(Known::new(free, (bits >> 32) as u32)), shared);
        }
    }
}

/// The settings that all the cases so far have.
struct Agreed(Option<Known>);

impl Visitor for Agreed {
    fn wants(&self, settings: Known) -> bool {
        !self.0.is_some_and(|shared| settings.includes(shared))
    }

    fn visit(&mut self, case: Known) {
        self.0 = Some(self.0.map_or(case, |shared| shared.shared(case)));
    }
}

fn list_cases(size: Size, clue: Clue) -> Option<Vec<Known>> {
    let tile = |square: Square, rotation: Rotation| {
        let [row, column] = [Edge::Left, Edge::Top]
            .map(|edge| Known::edge(size, square, edge, rotation.is_dark(edge)));
        row.and(column)
    };
    Some(match clue {
        Clue::Pin(square, rotation) => vec![tile(square, rotation)],
        Clue::Twin(first, second) => (Rotation::ALL.into_iter())
            .filter_map(|rotation| Known::all_of([tile(first, rotation), tile(second, rotation)]))
            .collect(),
        Clue::Corner(square, dark) => (0..16u8)
            .filter(|shades| shades.count_ones() == dark.into())
            .filter_map(|shades| {
                let edges = corner_edges(size, square).into_iter().zip([1, 2, 4, 8]);
                Known::all_of(
                    edges.map(|((at, edge), bit)| Known::edge(size, at, edge, shades & bit != 0)),
                )
            })
            .collect(),
        Clue::Loop(square, colour, length @ ..=LONGEST_LISTED_LOOP) => {
            let mut cases = Vec::new();
            LoopSearch::new(size, square, colour, length).run(Known::default(), &mut cases);
            cases
        }
        Clue::Loop(..) => return None,
    })
}

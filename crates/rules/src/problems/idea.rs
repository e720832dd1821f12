//! The six ideas, and what it means for a problem to need one.

use super::Kind;
use super::endgame::{Endgame, Lead};
use super::grid::{Grid, Tiles, each};
use crate::{ByColour, Colour, Line};

/// What a player must learn. A problem needs one of the first four when a player who lacks it,
/// and is otherwise perfect, prefers another tile to the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// A string turns at every stone. Without it, any chain of touching stones is a string.
    Turns,
    /// Only the longest string really counts. Without it, every linked stone counts the same.
    Longest,
    /// The edges wrap. Without it, they are walls.
    Wrap,
    /// A string that returns to a line must return in step. Without it, any staircase links.
    InStep,
    /// Leave two ways to join. The answer alone makes sure of so long a string, by either of two
    /// joining tiles, though another tile gains more at once.
    Gaps,
    /// Take the tile that joins their strings. The answer is the one that White would gain most
    /// by, though another tile gains Black more.
    Blocking,
}

/// A stone that adds this many to the longest string has stones on both sides of it.
const JOIN: u8 = 2;

impl Idea {
    /// The id of its chapter.
    pub fn id(self) -> &'static str {
        match self {
            Self::Turns => "turns",
            Self::Longest => "longest",
            Self::Wrap => "wrap",
            Self::InStep => "in-step",
            Self::Gaps => "gaps",
            Self::Blocking => "blocking",
        }
    }

    /// Whether it takes this idea to arrange Black's longest string from `settings`.
    pub(super) fn is_needed_to_arrange(self, grid: &Grid, black: Tiles, settings: u64) -> bool {
        let length = grid.longest(black);
        match self {
            // Three stones make a corner; a stone that is left over must be a false trail.
            Self::Turns if u32::from(length) == black.count_ones() => length >= 3,
            Self::Turns | Self::Wrap | Self::InStep => self.measure_without(grid)(black) != length,
            Self::Longest => {
                let linked = |settings| grid.linked(black, settings).count_ones();
                let solves = |&settings: &u64| grid.turns_to_longest(black, settings) == 0;
                !all_settings(grid)
                    .filter(|&it| linked(it) >= linked(settings))
                    .any(|it| solves(&it))
            }
            Self::Gaps | Self::Blocking => false,
        }
    }

    /// Whether it takes this idea to find `answer`.
    pub(super) fn is_needed_to_place(
        self,
        grid: &Grid,
        kind: Kind,
        stones: ByColour<Tiles>,
        answer: Tiles,
    ) -> bool {
        let empty = grid.all() & !stones.black & !stones.white;
        let is_alone_best = |worth: &dyn Fn(Tiles) -> u8| {
            let most = worth(answer);
            each(empty ^ answer).all(|tile| worth(tile) < most)
        };
        match self {
            Self::Gaps => {
                let sure = |first: Tiles| {
                    let with = |next| grid.longest(stones.black | first | next);
                    let mut lengths: Vec<_> = each(empty ^ first).map(with).collect();
                    lengths.sort_unstable();
                    lengths.into_iter().nth_back(1).unwrap_or(0)
                };
                is_subtle(grid, stones, answer)
                    && sure(answer) >= grid.longest(stones.black | answer) + JOIN
                    && is_alone_best(&sure)
            }
            Self::Blocking => {
                let theirs = |tile| grid.longest(stones.white | tile);
                is_subtle(grid, stones, answer)
                    && theirs(answer) >= theirs(0).max(1) + JOIN
                    && is_alone_best(&theirs)
            }
            _ if kind == Kind::Win => {
                let measure = self.measure_without(grid);
                let ahead =
                    |it: ByColour<Tiles>| measure(it.black) as Lead - measure(it.white) as Lead;
                let moves = Endgame::new(grid, stones, Colour::Black).judged_by(ahead).moves();
                let of_answer = moves.iter().find(|it| it.0 == answer).map(|it| it.1);
                moves.iter().any(|it| Some(it.1) > of_answer)
            }
            _ => {
                let measure = self.measure_without(grid);
                let of_answer = measure(stones.black | answer);
                each(empty).any(|tile| measure(stones.black | tile) > of_answer)
            }
        }
    }

    /// What a side's stones seem to be worth to a player who lacks the idea.
    fn measure_without(self, grid: &Grid) -> impl Fn(Tiles) -> u8 {
        let grid = match self {
            // These two come before the player knows that the edges wrap.
            Self::Turns | Self::Longest | Self::Wrap => grid.flat(),
            Self::InStep => grid.out_of_step(),
            Self::Gaps | Self::Blocking => grid.clone(),
        };
        move |stones| match self {
            Self::Turns => each(stones).map(|first| chain(&grid, stones, first)).max().unwrap_or(0),
            Self::Longest => {
                let linked = |settings| grid.linked(stones, settings).count_ones() as u8;
                all_settings(&grid).map(linked).max().unwrap_or(0)
            }
            _ => grid.longest(stones),
        }
    }
}

/// Whether another tile would lengthen Black's string more than `answer` does.
pub(super) fn is_subtle(grid: &Grid, stones: ByColour<Tiles>, answer: Tiles) -> bool {
    let of_answer = grid.longest(stones.black | answer);
    let mut empty = each(grid.all() & !stones.black & !stones.white);
    empty.any(|tile| grid.longest(stones.black | tile) > of_answer)
}

fn all_settings(grid: &Grid) -> impl Iterator<Item = u64> {
    0..1 << Line::all(grid.size).count()
}

/// The longest chain of touching stones from `first`, whether it turns or not.
fn chain(grid: &Grid, stones: Tiles, first: Tiles) -> u8 {
    let ([in_row, in_column], others) = (grid.neighbours(first), stones ^ first);
    1 + each((in_row | in_column) & others).map(|next| chain(grid, others, next)).max().unwrap_or(0)
}

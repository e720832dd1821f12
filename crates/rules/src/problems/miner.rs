//! Plays games until one has a position that makes a sound problem.

use std::ops::RangeInclusive;

use super::endgame::{Endgame, Lead, lead, lead_by_length};
use super::grid::{Grid, Tiles, each};
use super::idea::is_subtle;
use super::{Answer, Idea, Kind, Problem, ProblemError, source};
use crate::dice::Dice;
use crate::{Board, ByColour, Colour, Size};

/// A kind of problem, with how much is on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// An `arrange` problem.
    Arrange {
        /// How many stones each side has.
        stones: ByColour<usize>,
        /// The fewest turns that solve it.
        turns: u32,
    },
    /// An `extend` problem.
    Extend {
        /// How many stones each side has.
        stones: ByColour<usize>,
        /// Whether the lines start so that the right stone links at once.
        is_arranged: bool,
    },
    /// A `win` problem.
    Win {
        /// How many tiles are left to play.
        empty: usize,
    },
}

/// What to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Columns and rows.
    pub size: Size,
    /// The kind, and its stones.
    pub task: Task,
    /// The length of Black's longest string once the answer is played.
    pub lengths: RangeInclusive<u8>,
    /// The idea that it must need.
    pub idea: Option<Idea>,
    /// Whether no string that counts may need to cross an edge of the board.
    pub is_flat: bool,
    /// Whether another tile must lengthen Black's string more than the answer does.
    pub is_subtle: bool,
}

/// The work in one slice, about a millisecond. The unit is about a microsecond.
const SLICE_OF_WORK: usize = 1_000;

/// Finds the problems that follow from a recipe and a seed, in slices. They are the same on every
/// platform. If no position fits the recipe, it never finds one.
#[derive(Clone, Debug)]
pub struct Miner {
    recipe: Recipe,
    grid: Grid,
    dice: Dice,
    proof: Option<Proof>,
}

/// A position on its way to being a `win` problem.
#[derive(Clone, Debug)]
struct Proof {
    stones: ByColour<Tiles>,
    endgame: Endgame,
    /// The endings that are not yet judged by their longest strings.
    unseen: Vec<usize>,
    /// Those that it takes the scores to judge. They count as draws until then.
    close: Vec<usize>,
    /// Whether the position was still worth proving once all were seen.
    is_promising: bool,
}

impl Miner {
    /// Does no work yet. Refuses a recipe that is over a problem's limits.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, ProblemError> {
        if recipe.size.columns().max(recipe.size.rows()) > Problem::MAX_SIDE {
            return Err(ProblemError::TooLarge);
        }
        match recipe.task {
            Task::Win { empty } if empty > Problem::MAX_EMPTY => Err(ProblemError::TooManyEmpty),
            Task::Arrange { stones, .. } | Task::Extend { stones, .. }
                if stones.black.max(stones.white) > Problem::MAX_STONES =>
            {
                Err(ProblemError::TooManyStones)
            }
            _ => {
                let (grid, dice) = (Grid::new(recipe.size), Dice::new(seed, b"problem"));
                Ok(Self { recipe, grid, dice, proof: None })
            }
        }
    }

    /// Works for about a millisecond, and gives a problem if it found one. It can go on for more.
    pub fn step(&mut self) -> Option<Problem> {
        // Roughly what one longest string costs on a board that is nearly full.
        let walk = self.grid.size.tiles().pow(2) / 256;
        let mut work = 0;
        while work < SLICE_OF_WORK {
            let (walks, found) = match self.proof.take() {
                Some(proof) => self.prove(proof),
                None => self.try_a_game(),
            };
            if found.is_some() {
                return found;
            }
            work += walks * walk;
        }
        None
    }

    /// Gives its work, counted in longest strings, and what it found.
    fn try_a_game(&mut self) -> (usize, Option<Problem>) {
        let counts = match self.recipe.task {
            Task::Arrange { stones, .. } | Task::Extend { stones, .. } => stones,
            Task::Win { empty } => {
                let placed = self.grid.size.tiles() - empty;
                ByColour { black: placed / 2, white: placed.div_ceil(2) }
            }
        };
        let stones = source::play(&self.grid, &mut self.dice, counts);
        match self.recipe.task {
            Task::Arrange { turns, .. } => (8, self.arrange(stones, turns)),
            Task::Extend { is_arranged, .. } => (12, self.extend(stones, is_arranged)),
            Task::Win { .. } => {
                let endgame = Endgame::new(&self.grid, stones, Colour::Black);
                let (unseen, close) = (endgame.endings(), Vec::new());
                self.proof = Some(Proof { stones, endgame, unseen, close, is_promising: false });
                (4, None)
            }
        }
    }

    fn arrange(&mut self, stones: ByColour<Tiles>, turns: u32) -> Option<Problem> {
        let settings = self.dice.word().into();
        let Self { grid, recipe, .. } = self;
        let length = Some(grid.longest(stones.black)).filter(|it| recipe.lengths.contains(it))?;
        let lines = grid.turns_to_longest(stones.black, settings);
        let fits = lines != 0
            && lines.count_ones() == turns
            && !(recipe.is_flat && touches_across_an_edge(grid, stones.black))
            && recipe.idea.is_none_or(|it| it.is_needed_to_arrange(grid, stones.black, settings));
        fits.then(|| Problem {
            kind: Kind::Arrange,
            board: Board::from_settings(grid.size, settings),
            stones: grid.stones_on(stones),
            length: Some(length),
            answer: Answer::Board(Board::from_settings(grid.size, settings ^ lines)),
        })
    }

    fn extend(&mut self, stones: ByColour<Tiles>, is_arranged: bool) -> Option<Problem> {
        let grid = &self.grid;
        let empty = each(grid.all() & !stones.black & !stones.white);
        let lengths: Vec<_> = empty.map(|tile| (tile, grid.longest(stones.black | tile))).collect();
        let length = lengths.iter().map(|it| it.1).max()?;
        let answer = only(lengths.iter().filter(|it| it.1 == length))?.0;
        let fits = length > grid.longest(stones.black)
            && !(self.recipe.is_flat && touches_across_an_edge(grid, stones.black | answer))
            && self.suits(Kind::Extend, stones, answer);
        let shown = if is_arranged { stones.black | answer } else { stones.black };
        fits.then(|| self.pose(Kind::Extend, stones, shown, Some(length), answer))
    }

    /// Takes a proof one step on. Gives its work, as [`Self::try_a_game`] does.
    fn prove(&mut self, mut proof: Proof) -> (usize, Option<Problem>) {
        let Proof { stones, endgame, unseen, close, is_promising } = &mut proof;
        let work = if let Some(ending) = unseen.pop() {
            match lead_by_length(&self.grid, endgame.filled(ending)) {
                Some(lead) => endgame.judge(ending, lead),
                None => close.push(ending),
            }
            2
        } else if *is_promising && let Some(ending) = close.pop() {
            endgame.judge(ending, lead(&self.grid, endgame.filled(ending)));
            16
        } else {
            let moves = endgame.moves();
            let work = moves.len().pow(2);
            let Some(answer) = only_win(&moves) else { return (work, None) };
            if *is_promising {
                return (work, Some(self.pose(Kind::Win, *stones, stones.black, None, answer)));
            }
            let is_flat = || {
                let (flat, grid) = (self.grid.flat(), &self.grid);
                let mut endings = endgame.endings().into_iter().map(|it| endgame.filled(it));
                let is_same = |side| flat.longest(side) == grid.longest(side);
                endings.all(|full| is_same(full.black) && is_same(full.white))
            };
            if self.recipe.is_flat && !is_flat() || !self.suits(Kind::Win, *stones, answer) {
                return (work, None);
            }
            *is_promising = true;
            work
        };
        self.proof = Some(proof);
        (work, None)
    }

    fn suits(&self, kind: Kind, stones: ByColour<Tiles>, answer: Tiles) -> bool {
        let Self { grid, recipe, .. } = self;
        recipe.lengths.contains(&grid.longest(stones.black | answer))
            && (!recipe.is_subtle || is_subtle(grid, stones, answer))
            && recipe.idea.is_none_or(|idea| idea.is_needed_to_place(grid, kind, stones, answer))
    }

    /// The problem, on a board that is set for the longest string of the black stones `shown`.
    fn pose(
        &mut self,
        kind: Kind,
        stones: ByColour<Tiles>,
        shown: Tiles,
        length: Option<u8>,
        answer: Tiles,
    ) -> Problem {
        let (grid, settings) = (&self.grid, u64::from(self.dice.word()));
        let settings = settings ^ grid.turns_to_longest(shown, settings);
        let board = Board::from_settings(grid.size, settings);
        let (stones, answer) = (grid.stones_on(stones), Answer::Place(grid.square(answer)));
        Problem { kind, board, stones, length, answer }
    }
}

/// The move that wins, if no other does and it wins by the longer string.
fn only_win(moves: &[(Tiles, Lead)]) -> Option<Tiles> {
    only(moves.iter().filter(|it| it.1 > 0)).filter(|it| it.1 > 1).map(|it| it.0)
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn touches_across_an_edge(grid: &Grid, stones: Tiles) -> bool {
    let flat = grid.flat();
    let touched = |grid: &Grid, tile| grid.neighbours(tile).map(|beside| beside & stones);
    each(stones).any(|tile| touched(grid, tile) != touched(&flat, tile))
}

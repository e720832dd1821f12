//! The clues of one puzzle, and what can be asked of them.

use super::constraint::Constraint;
use super::deduce::Solver;
use super::known::Known;
use super::{Clue, Needs, Setting, Step, count};
use crate::{Board, Line, Size};

/// Clues that have been checked against a size. They may still conflict, or fit several boards.
///
/// ```
/// use tile_rules::clues::{Clues, Needs, Solutions};
///
/// let list = ["pin:3,1=0".parse()?, "corner:1,4=4".parse()?, "light:2,2=4".parse()?];
/// let clues = Clues::new("4x4".parse()?, list)?;
/// let board = "3202/0131/3202/0131".parse()?;
/// assert!(clues.broken(&board).is_empty());
/// assert_eq!(clues.solutions(), Solutions::One { board, needs: Needs::Direct });
/// // The pin gives two of the eight lines.
/// assert_eq!((clues.pinned().len(), clues.steps().len()), (2, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    size: Size,
    list: Vec<Clue>,
    /// The simplest first, and each once.
    constraints: Vec<Constraint>,
}

/// How many matched boards fit some [`Clues`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The clues conflict.
    None,
    /// They are a puzzle.
    One {
        /// The board that fits.
        board: Board,
        /// What it takes to find it.
        needs: Needs,
    },
    /// Two or more.
    Several,
}

/// Why clues, or a size for them, can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClueError {
    /// A side is over [`Clues::MAX_SIDE`].
    #[error("\"{0}\" is too large for clues: each side must be from 4 to {max}", max = Clues::MAX_SIDE)]
    TooLarge(Size),
    /// There are this many, which is over [`Clues::MAX_CLUES`].
    #[error("there are {0} clues, and the limit is {max}", max = Clues::MAX_CLUES)]
    TooMany(usize),
    /// A clue is off the board or out of range.
    #[error("\"{clue}\" is not a clue for the size {size}: {why}")]
    #[non_exhaustive]
    Unfit {
        /// The first such clue.
        clue: Clue,
        /// The size that it was checked against.
        size: Size,
        /// The cause, in English.
        why: String,
    },
}

impl Clues {
    /// The longest side of a board with clues.
    pub const MAX_SIDE: u8 = 12;
    /// The most clues in a puzzle.
    pub const MAX_CLUES: usize = 300;

    /// Refuses a size that is too large, too many clues, and one off the board or out of range.
    pub fn new(size: Size, list: impl Into<Vec<Clue>>) -> Result<Self, ClueError> {
        check_size(size)?;
        let list = list.into();
        if list.len() > Self::MAX_CLUES {
            return Err(ClueError::TooMany(list.len()));
        }
        let mut constraints = Vec::new();
        for (index, &clue) in list.iter().enumerate() {
            let unfit = |why| ClueError::Unfit { clue, size, why };
            if let Some(square) = clue.square_off(size) {
                return Err(unfit(format!("{square} is off the board")));
            }
            clue.check_value(size.tiles()).map_err(unfit)?;
            if !list[..index].contains(&clue) {
                constraints.push(Constraint::new(size, clue));
            }
        }
        Ok(Self { list, ..Self::from_constraints(size, constraints) })
    }

    pub(super) fn from_constraints(size: Size, mut constraints: Vec<Constraint>) -> Self {
        constraints.sort_by_key(Constraint::difficulty);
        Self { size, list: constraints.iter().map(|it| it.clue).collect(), constraints }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The clues, in the order in which they were given.
    pub fn list(&self) -> &[Clue] {
        &self.list
    }

    /// Those that don't hold on `board`. With none, it is solved.
    pub fn broken(&self, board: &Board) -> Vec<Clue> {
        self.list.iter().copied().filter(|clue| !clue.holds(board)).collect()
    }

    /// The lines that can't be turned, in the order of [`Line::all`].
    pub fn pinned(&self) -> Vec<Line> {
        let lines = Known::new(self.pins().fold(0, |all, pin| all | pin.lines), 0);
        lines.each().map(|one| Setting::from_known(self.size, one).line).collect()
    }

    /// Counts the boards that fit, exactly, as far as two.
    ///
    /// Like [`Self::hint`], it suits a frame for a generated puzzle, but can take seconds on a
    /// large board with loops of over 20 tiles.
    pub fn solutions(&self) -> Solutions {
        let settings = match count::first_two(self.size, &self.constraints)[..] {
            [] => return Solutions::None,
            [settings] => settings,
            _ => return Solutions::Several,
        };
        let solver = self.solver();
        let finishes = |known: Option<Known>| known.is_some_and(|it| solver.is_complete(it));
        let direct = solver.direct(Known::default());
        let needs = if finishes(direct) {
            Needs::Direct
        } else if finishes(direct.and_then(|known| solver.with_what_ifs(known, settings))) {
            Needs::WhatIf
        } else {
            Needs::Guess
        };
        Solutions::One { board: Board::from_settings(self.size, settings.into()), needs }
    }

    /// The easiest step from the pinned lines and those in `known`: a direct one if there is any,
    /// or else the shortest what-if that it finds.
    ///
    /// There is none if every line is known or it takes a guess, nor if `known` is off the board
    /// or contradicts itself or a clue. Other wrong settings lead to wrong steps, so compare a
    /// player's with the solution first.
    pub fn hint(&self, known: &[Setting]) -> Option<Step> {
        self.solver().next_step(self.with_pins(known)?)
    }

    /// Every line that one of these clues settles by itself, from the pinned lines and those in
    /// `known`. No step rests on another.
    pub fn direct_steps(&self, clue: Clue, known: &[Setting]) -> Vec<Step> {
        let by = self.constraints.iter().find(|it| it.clue == clue);
        let steps = by.zip(self.with_pins(known)).map(|(by, it)| self.solver().steps_by(by, it));
        steps.unwrap_or_default()
    }

    fn with_pins(&self, known: &[Setting]) -> Option<Known> {
        let known: Option<Vec<_>> = known.iter().map(|it| it.to_known(self.size)).collect();
        Known::all_of(self.pins().chain(known?))
    }

    /// Every [`Self::hint`] in turn, from the pinned lines alone, for as long as there is one.
    pub fn steps(&self) -> Vec<Step> {
        let mut known = Vec::new();
        std::iter::from_fn(|| self.hint(&known).inspect(|step| known.push(step.setting))).collect()
    }

    pub(super) fn solver(&self) -> Solver<'_> {
        Solver::new(self.size, &self.constraints)
    }

    pub(super) fn pins(&self) -> impl Iterator<Item = Known> {
        let pins = self.constraints.iter().filter(|it| matches!(it.clue, Clue::Pin(..)));
        pins.filter_map(|pin| pin.narrow(Known::default()))
    }
}

pub(super) fn check_size(size: Size) -> Result<(), ClueError> {
    let fits = size.columns().max(size.rows()) <= Clues::MAX_SIDE;
    if fits { Ok(()) } else { Err(ClueError::TooLarge(size)) }
}

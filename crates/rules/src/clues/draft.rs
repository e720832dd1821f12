//! One try at a puzzle: random clues are added until the solver finishes, and then each is taken
//! out again if the solver finishes without it.

use super::clue::{corner_edges, loop_edges};
use super::constraint::Constraint;
use super::deduce::Solver;
use super::known::{Known, all_lines};
use super::{Clue, Grade};
use crate::dice::Dice;
use crate::{Board, Colour, Size, Square};

/// About what it costs to draw a clue, and to list one case of it.
const WORK_TO_DRAW: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Draft {
    grade: Grade,
    pub settings: u32,
    pub solution: Board,
    pub constraints: Vec<Constraint>,
    /// What the solver finds from the clues so far.
    known: Known,
    /// So that clues can be drawn legibly, a tile has only one, and so has a corner.
    free_tiles: Vec<Square>,
    free_corners: Vec<Square>,
}

impl Draft {
    pub fn new(size: Size, grade: Grade, dice: &mut Dice) -> Self {
        let settings = dice.word() & all_lines(size);
        let mut draft = Self {
            grade,
            settings,
            solution: Board::from_settings(size, settings.into()),
            constraints: Vec::new(),
            known: Known::default(),
            free_tiles: size.squares().collect(),
            free_corners: size.squares().collect(),
        };
        let square = draft.free_tiles.swap_remove(dice.below(size.tiles()));
        draft.constraints.push(Constraint::new(size, Clue::Pin(square, draft.solution[square])));
        draft
    }

    pub fn is_solvable(&self) -> bool {
        self.known.lines == all_lines(self.solution.size())
    }

    pub fn has_room(&self) -> bool {
        self.free_tiles.len() >= 2 && !self.free_corners.is_empty()
    }

    /// Draws a clue, and adds it if it speaks of a line that is not known yet.
    pub fn add_a_clue(&mut self, dice: &mut Dice, work: &mut usize) {
        *work += WORK_TO_DRAW;
        let Some(clue) = self.draw(dice) else { return };
        let constraint = Constraint::new(self.solution.size(), clue);
        *work += WORK_TO_DRAW * constraint.work();
        if constraint.lines & !self.known.lines != 0 {
            let is_corner = matches!(clue, Clue::Corner(..));
            let free = if is_corner { &mut self.free_corners } else { &mut self.free_tiles };
            free.retain(|square| !clue.named_squares().contains(square));
            self.constraints.push(constraint);
            self.known = self.solve(self.known, work);
        }
    }

    /// Takes out the clue at `index` if it is spare, and says whether it was. Fewer clues never
    /// help the solver, so one that is needed now stays needed.
    pub fn remove_if_spare(&mut self, index: usize, work: &mut usize) -> bool {
        let constraint = self.constraints.remove(index);
        let is_spare = self.solve(Known::default(), work) == self.known;
        if !is_spare {
            self.constraints.insert(index, constraint);
        }
        is_spare
    }

    fn solve(&self, known: Known, work: &mut usize) -> Known {
        let solver = Solver::new(self.solution.size(), &self.constraints);
        let found = match self.grade {
            Grade::Easy => solver.direct(known),
            Grade::Medium | Grade::Hard => solver.with_what_ifs(known, self.settings),
        };
        *work += solver.work.get();
        found.expect("every clue holds on the solution")
    }

    fn draw(&self, dice: &mut Dice) -> Option<Clue> {
        let board = &self.solution;
        let pick = |from: &[Square], dice: &mut Dice| {
            (!from.is_empty()).then(|| from[dice.below(from.len())])
        };
        match dice.below(7) {
            0..3 => {
                let square = pick(&self.free_corners, dice)?;
                let edges = corner_edges(board.size(), square).into_iter();
                let dark = edges.filter(|&(at, edge)| board[at].is_dark(edge)).count();
                Some(Clue::Corner(square, dark as u8))
            }
            3..5 => {
                let first = pick(&self.free_tiles, dice)?;
                let mut alike = self.free_tiles.clone();
                alike.retain(|&other| other != first && board[other] == board[first]);
                Some(Clue::Twin(first, pick(&alike, dice)?))
            }
            _ => {
                let (square, colour) = (pick(&self.free_tiles, dice)?, Colour::ALL[dice.below(2)]);
                let length = loop_edges(board, square, colour).len();
                let clue = Clue::Loop(square, colour, length as u8);
                (length <= self.grade.longest_loop()).then_some(clue)
            }
        }
    }
}

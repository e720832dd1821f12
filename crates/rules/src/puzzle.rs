//! Phases 1 and 2: match the edges, then find the hidden solution.

use serde::{Deserialize, Serialize};

use crate::{Board, Deal, Direction, Edge, Line, Size, Square, Turn, notation::quote, par};

/// The score of a game in par moves and no time.
const PERFECT_SCORE: u128 = 10_000;

/// The time for each move of par that halves the score.
const PACE_MILLIS: u128 = 2_000;

/// How far a puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzlePhase {
    /// Phase 1: a move turns one tile.
    Match,
    /// Phase 2: a move turns a whole line.
    Align,
    /// The board is the solution.
    Solved,
}

/// Why a puzzle can't start, or a turn can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board and the solution have different sizes.
    #[error("the solution {} is {}, but the board is {board}", quote(&.solution.to_string()), .solution.size())]
    SizesDiffer {
        /// The board's size.
        board: Size,
        /// The solution that doesn't fit it.
        solution: Board,
    },
    /// The solution has an edge that doesn't match.
    #[error("the solution {} is not a matched board", quote(&.0.to_string()))]
    SolutionNotMatched(Board),
    /// The turn names a square that the board doesn't have.
    #[error("the turn \"{0}\" is off the {1} board")]
    OffBoard(Turn, Size),
    /// The turn comes after the end.
    #[error("the turn \"{0}\" comes after the puzzle is solved")]
    AlreadySolved(Turn),
}

/// A puzzle in play.
///
/// ```
/// use tile_rules::{Deal, Puzzle, PuzzlePhase};
///
/// // The top row is turned, and so is the last tile.
/// let (board, solution) = ("3132/1310/2023/1311".parse()?, "2023/1310/2023/1310".parse()?);
/// let mut puzzle = Puzzle::new(Deal { board, solution })?;
/// assert!(puzzle.is_red("4,4".parse()?));
///
/// puzzle.turn("4,4-".parse()?)?;
/// assert_eq!((puzzle.phase(), puzzle.yellow().len()), (PuzzlePhase::Align, 4));
///
/// // Now a tile takes its line with it.
/// puzzle.turn("1,1-".parse()?)?;
/// assert_eq!(puzzle.phase(), PuzzlePhase::Solved);
/// // Two seconds for each move of par halve the score.
/// assert_eq!((puzzle.score(0), puzzle.score(4_000)), (Some(10_000), Some(5_000)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    solution: Board,
    phase: PuzzlePhase,
    moves: u32,
    par_to_match: u32,
    par_to_align: Option<u32>,
    /// The turns of this phase that have not been undone.
    history: Vec<Turn>,
}

impl Puzzle {
    /// Starts in whichever phase the deal's board is already in.
    pub fn new(Deal { board, solution }: Deal) -> Result<Self, PuzzleError> {
        if board.size() != solution.size() {
            return Err(PuzzleError::SizesDiffer { board: board.size(), solution });
        }
        if !solution.is_matched() {
            return Err(PuzzleError::SolutionNotMatched(solution));
        }
        let mut puzzle = Self {
            par_to_match: par::turns_to_match(&board),
            par_to_align: None,
            board,
            solution,
            phase: PuzzlePhase::Match,
            moves: 0,
            history: Vec::new(),
        };
        puzzle.advance_phase();
        Ok(puzzle)
    }

    /// The board as it is turned now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How far the puzzle has come.
    pub fn phase(&self) -> PuzzlePhase {
        self.phase
    }

    /// The moves so far, undos included.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The fewest moves for phase 1, plus those for phase 2 once it has begun.
    pub fn par(&self) -> u32 {
        self.par_to_match + self.par_to_align.unwrap_or(0)
    }

    /// The two parts of [`Self::par`]. The second depends on the board that phase 1 ends on.
    pub fn par_parts(&self) -> (u32, Option<u32>) {
        (self.par_to_match, self.par_to_align)
    }

    /// Whether the tile has an edge that doesn't match.
    pub fn is_red(&self, square: Square) -> bool {
        self.board.size().contains(square)
            && Edge::ALL.iter().any(|&edge| !self.board.edge_matches(square, edge))
    }

    /// Whether this is phase 2 and the tile differs from the solution's.
    pub fn is_yellow(&self, square: Square) -> bool {
        self.phase == PuzzlePhase::Align
            && self.board.size().contains(square)
            && self.board[square] != self.solution[square]
    }

    /// Whether a line has yet to be turned, in phase 2.
    pub fn is_wrong(&self, line: Line) -> bool {
        self.phase == PuzzlePhase::Align
            && Line::all(self.board.size()).any(|known| known == line)
            && self.board.setting(line) != self.solution.setting(line)
    }

    /// The tiles under the red mask, row by row.
    pub fn red(&self) -> Vec<Square> {
        self.board.size().squares().filter(|&square| self.is_red(square)).collect()
    }

    /// The tiles under the yellow mask, row by row.
    pub fn yellow(&self) -> Vec<Square> {
        self.board.size().squares().filter(|&square| self.is_yellow(square)).collect()
    }

    /// The score for a playing time, from 0 to 10,000, once the puzzle is solved.
    pub fn score(&self, millis: u64) -> Option<u32> {
        let (par, moves) = (u128::from(self.par()), u128::from(self.moves));
        let pace = PACE_MILLIS * par;
        let score = (PERFECT_SCORE * par * pace).checked_div(moves * (pace + u128::from(millis)));
        (self.phase == PuzzlePhase::Solved).then_some(score.unwrap_or(0) as u32)
    }

    /// Plays a move, which may end the phase.
    pub fn turn(&mut self, turn: Turn) -> Result<(), PuzzleError> {
        self.check(turn)?;
        self.play(turn);
        self.history.push(turn);
        self.advance_phase();
        Ok(())
    }

    /// The turn that [`Self::undo`] would play now.
    pub fn undo_turn(&self) -> Option<Turn> {
        self.history.last().map(|turn| turn.opposite())
    }

    /// Plays the opposite of the last turn, as a move. It never goes back to an earlier phase.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.history.pop()?.opposite();
        self.play(turn);
        Some(turn)
    }

    /// A turn on a shortest way to the end. Hints alone solve any puzzle in par.
    pub fn hint(&self) -> Option<Turn> {
        match self.phase {
            PuzzlePhase::Match => {
                let (line, squares) = self.outvoted()?;
                Some(self.board.turn_flipping(line, *squares.first()?))
            }
            PuzzlePhase::Align => par::turns_to_align(&self.board, &self.solution).next(),
            PuzzlePhase::Solved => None,
        }
    }

    /// The reason for [`Self::hint`] in phase 1: a line, and its tiles that lie the other way from
    /// most of it. They are half of it at most, and the hint turns the first.
    pub fn outvoted(&self) -> Option<(Line, Vec<Square>)> {
        par::outvoted(&self.board, &self.solution)
    }

    /// The position after `count` turns of one tile, still in this phase: what to show while more
    /// taps may follow. Turns that [`Self::turn`] would refuse change nothing.
    pub fn preview(&self, square: Square, direction: Direction, count: u32) -> Self {
        let turn = Turn { square, direction };
        let mut preview = self.clone();
        if self.check(turn).is_ok() {
            for _ in 0..count {
                preview.play(turn);
                preview.history.push(turn);
            }
        }
        preview
    }

    /// `count` plain turns that reach the board of [`Self::preview`] without ending the phase
    /// before the last of them. There are none if [`Self::turn`] would refuse the first.
    pub fn burst(&self, square: Square, direction: Direction, count: u32) -> Vec<Turn> {
        let wanted = Turn { square, direction };
        if count == 0 || self.check(wanted).is_err() {
            return Vec::new();
        }
        // Turning one tile walks a ring of four boards, of which at most one ends the phase. So
        // there is always a safe step, and by parity the last but one is next to the target.
        let target = (0..count % 4).fold(self.board[square], |tile, _| tile.turned(direction));
        let mut position = self.clone();
        let mut turns = Vec::new();
        for _ in 1..count {
            position.play(wanted);
            if position.is_phase_complete() {
                position.play(wanted.opposite());
                position.play(wanted.opposite());
                turns.push(wanted.opposite());
            } else {
                turns.push(wanted);
            }
        }
        let last = position.board[square].direction_to(target);
        turns.extend(last.map(|direction| Turn { square, direction }));
        turns
    }

    fn check(&self, turn: Turn) -> Result<(), PuzzleError> {
        if self.phase == PuzzlePhase::Solved {
            Err(PuzzleError::AlreadySolved(turn))
        } else if !self.board.size().contains(turn.square) {
            Err(PuzzleError::OffBoard(turn, self.board.size()))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, turn: Turn) {
        match self.phase {
            PuzzlePhase::Match => self.board.turn_tile(turn),
            PuzzlePhase::Align | PuzzlePhase::Solved => self.board.turn_line(turn),
        }
        self.moves = self.moves.saturating_add(1);
    }

    fn is_phase_complete(&self) -> bool {
        match self.phase {
            PuzzlePhase::Match => self.board.is_matched(),
            PuzzlePhase::Align => self.board == self.solution,
            PuzzlePhase::Solved => false,
        }
    }

    fn advance_phase(&mut self) {
        while self.is_phase_complete() {
            self.history.clear();
            if self.phase == PuzzlePhase::Match {
                let wrong_lines = par::turns_to_align(&self.board, &self.solution).count();
                self.par_to_align = Some(wrong_lines as u32);
                self.phase = PuzzlePhase::Align;
            } else {
                self.phase = PuzzlePhase::Solved;
            }
        }
    }
}

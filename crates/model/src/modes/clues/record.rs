//! What is saved of a clue puzzle: its start, and what the player did.

use serde::{Deserialize, Serialize};
use tile_rules::{
    Board, Design, Line, Turn,
    clues::{self, Clue, Clues, Recipe},
};

use crate::Burst;

/// A file may hold any clues, and these two limits keep its hints quick. No puzzle that the game
/// deals comes near the first, or passes the second.
const MOST_CLUES: usize = 40;
const LONGEST_LOOP: u8 = 20;

/// What is saved. Loading replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub design: Design,
    pub origin: ClueOrigin,
    pub board: Board,
    pub solution: Board,
    pub clues: Vec<Clue>,
    /// The player can't have seen it before, so its time counts.
    pub is_first_try: bool,
    pub hinted: bool,
    /// Whether the result of the solved puzzle has been handed on.
    pub posted: bool,
    pub millis: u64,
    pub events: Vec<(Event, u64)>,
    pub burst: Option<Burst>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClueOrigin {
    Seed(Recipe),
    Daily(u32),
    Level(u16),
}

/// A puzzle before its first move.
#[derive(Clone, Debug, PartialEq)]
pub struct ClueStart {
    pub origin: ClueOrigin,
    pub board: Board,
    pub solution: Board,
    pub clues: Vec<Clue>,
    pub is_first_try: bool,
}

/// What helps the player to think. Undo takes each back, like a turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aid {
    /// Locks the line, or unlocks it, and with it those that it is tied to.
    Lock(Line),
    /// From now on these turn together, with all that either is tied to.
    Tie(Line, Line),
    /// From now on it turns alone.
    Untie(Line),
    /// Notes the position, to try a what-if from it.
    Mark,
    /// Goes back to the mark, and drops it.
    Return,
    /// Drops the mark, and stays.
    Keep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// So many turns of one tile. No position between them is a solution.
    Turn(Turn, u32),
    Aid(Aid),
    /// These lines are put right, and locked.
    Hint(Vec<Line>),
    Undo,
    Redo,
}

impl ClueOrigin {
    pub fn recipe(self) -> Option<Recipe> {
        match self {
            Self::Seed(recipe) => Some(recipe),
            Self::Daily(day) => Some(Recipe::daily(day)),
            Self::Level(_) => None,
        }
    }
}

impl ClueStart {
    pub fn new(origin: ClueOrigin, deal: clues::ClueDeal, is_first_try: bool) -> Self {
        let clues = deal.clues.list().to_vec();
        Self { origin, board: deal.board, solution: deal.solution, clues, is_first_try }
    }
}

impl Record {
    pub fn checked_clues(&self) -> Option<Clues> {
        let Self { board, solution, clues, .. } = self;
        let is_short =
            |clue: &Clue| !matches!(*clue, Clue::Loop(.., length) if length > LONGEST_LOOP);
        let holds = |clue: &Clue| {
            clue.holds(solution) && (clue.holds(board) || !matches!(clue, Clue::Pin(..)))
        };
        let is_puzzle = board.size() == solution.size()
            && board.is_matched()
            && solution.is_matched()
            && clues.len() <= MOST_CLUES
            && clues.iter().all(|clue| is_short(clue) && holds(clue));
        is_puzzle.then(|| Clues::new(board.size(), &clues[..]).ok())?
    }
}

//! A whole game of stones: place, arrange in turn, compare.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::notation::quote;
use crate::{
    Board, ByColour, Colour, IllegalMove, Move, Placing, Rules, RulesError, Score, Scoring, Size,
    Stones, Turn, score,
};

/// How far a game of stones has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Some tile is empty.
    Place,
    /// This player is turning tiles. Black goes first.
    Arrange(Colour),
    /// Both are done.
    Over,
}

/// One thing that happens in a game of stones. A save is the start and a list of these.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StonesEvent {
    /// A tile is turned, with its line. This is not a player's turn.
    Turn(Turn),
    /// A stone is placed, moved or trashed.
    Move(Move),
    /// While placing, takes back a move. While arranging, takes back that player's last tile turn;
    /// with none left, Black's takes back the last stone.
    Undo,
    /// Plays again what was last taken back.
    Redo,
    /// The arranging player keeps the board as it is turned.
    Done,
    /// The arranging player is done, with this board: for the computer and for remote players.
    Arranged(Board),
}

/// Why a game can't start, or an event can't happen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StonesError {
    /// The rules are not valid.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The rules forbid the move, or the square is off the board.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The board has another size than the stones.
    #[error("the board {} is {}, but the stones are on {}", quote(&.0.to_string()), .0.size(), .1)]
    WrongSize(Board, Size),
    /// The board has an edge that doesn't match.
    #[error("the board {} is not matched", quote(&.0.to_string()))]
    NotMatched(Board),
    /// Nobody is arranging yet.
    #[error("fill the board first")]
    StillPlacing,
    /// Nothing can follow the end.
    #[error("the game is over")]
    Over,
    /// There is nothing to take back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// Nothing was taken back.
    #[error("there is nothing to redo")]
    NothingToRedo,
}

impl Stones {
    /// Checks that these stones can stand on `board`: it has their size, and is matched.
    pub fn check_board(&self, board: &Board) -> Result<(), StonesError> {
        if board.size() != self.size() {
            Err(StonesError::WrongSize(board.clone(), self.size()))
        } else if !board.is_matched() {
            Err(StonesError::NotMatched(board.clone()))
        } else {
            Ok(())
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Each player's arrangement.
    pub boards: ByColour<Board>,
    /// Each player's score on their own arrangement.
    pub scores: ByColour<Score>,
    /// `None` for a draw.
    pub winner: Option<Colour>,
}

impl Outcome {
    /// Scores each player on their own board.
    pub fn new(boards: ByColour<Board>, stones: &Stones, scoring: Scoring) -> Self {
        let scores = ByColour::from_fn(|colour| score(&boards[colour], stones, colour, scoring));
        let winner = match scores.black.cmp(&scores.white) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        };
        Self { boards, scores, winner }
    }
}

/// A game of stones on one device.
///
/// ```
/// use tile_rules::{Colour, Rules, Stage, StonesEvent, StonesGame, best};
///
/// let rules = Rules::from_ron("(size: (4, 4), mask_turns: 0)")?;
/// let mut game = StonesGame::new(rules.clone(), "2010/0232/3101/1323".parse()?)?;
/// let moves = "b1,1 w3,1 b2,1 w4,1 b1,2 w3,2 b2,2 w1,3 b4,2 w2,3 b3,3 w4,3 b2,4 w1,4 b4,4 w3,4";
/// for played in moves.split(' ') {
///     game.apply(&StonesEvent::Move(played.parse()?))?;
/// }
/// // The board is full, so each player turns its tiles to suit their own stones.
/// for colour in Colour::ALL {
///     assert_eq!(game.stage(), Stage::Arrange(colour));
///     let board = best(game.placing().stones(), colour, rules.scoring).board;
///     game.apply(&StonesEvent::Arranged(board))?;
/// }
/// assert_eq!(game.outcome().unwrap().winner, Some(Colour::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StonesGame {
    placing: Placing,
    stage: Stage,
    /// The same for both until placing ends.
    boards: ByColour<Board>,
    undone_moves: Vec<Move>,
    /// The tile turns of the player who is arranging.
    turns: Vec<Turn>,
    undone_turns: Vec<Turn>,
}

impl StonesGame {
    /// Starts on a matched board of the rules' size.
    pub fn new(rules: Rules, board: Board) -> Result<Self, StonesError> {
        let placing = Placing::new(rules)?;
        placing.stones().check_board(&board)?;
        let boards = ByColour { black: board.clone(), white: board };
        let (undone_moves, turns, undone_turns) = Default::default();
        Ok(Self { placing, stage: Stage::Place, boards, undone_moves, turns, undone_turns })
    }

    /// The stones, masks and rules.
    pub fn placing(&self) -> &Placing {
        &self.placing
    }

    /// The board that is being turned now; once the game is over, White's.
    pub fn board(&self) -> &Board {
        match self.stage {
            Stage::Arrange(colour) => &self.boards[colour],
            Stage::Place | Stage::Over => &self.boards.white,
        }
    }

    /// How far the game has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The colour that the first player took.
    pub fn first_colour(&self) -> Option<Colour> {
        self.placing.first_colour()
    }

    /// The result, once both players are done.
    pub fn outcome(&self) -> Option<Outcome> {
        let (stones, scoring) = (self.placing.stones(), self.placing.rules().scoring);
        (self.stage == Stage::Over).then(|| Outcome::new(self.boards.clone(), stones, scoring))
    }

    /// Whether [`StonesEvent::Undo`] would be taken.
    pub fn can_undo(&self) -> bool {
        match self.stage {
            Stage::Place | Stage::Arrange(Colour::Black) => !self.placing.moves().is_empty(),
            Stage::Arrange(Colour::White) | Stage::Over => !self.turns.is_empty(),
        }
    }

    /// Whether [`StonesEvent::Redo`] would be taken.
    pub fn can_redo(&self) -> bool {
        !self.undone_moves.is_empty() || !self.undone_turns.is_empty()
    }

    /// Plays an event, or changes nothing.
    pub fn apply(&mut self, event: &StonesEvent) -> Result<(), StonesError> {
        if self.stage == Stage::Over {
            return Err(StonesError::Over);
        }
        match event {
            StonesEvent::Turn(turn) => self.turn(*turn).map(|()| self.undone_turns.clear()),
            StonesEvent::Move(played) => self.play(*played).map(|()| self.undone_moves.clear()),
            StonesEvent::Undo => self.undo(),
            StonesEvent::Redo => self.redo(),
            StonesEvent::Done => self.finish(self.board().clone()),
            StonesEvent::Arranged(board) => self.finish(board.clone()),
        }
    }

    fn turn(&mut self, turn: Turn) -> Result<(), StonesError> {
        let size = self.board().size();
        if !size.contains(turn.square) {
            return Err(IllegalMove::OffBoard(turn.square, size).into());
        }
        self.turn_board(turn);
        if self.stage != Stage::Place {
            self.turns.push(turn);
        }
        Ok(())
    }

    fn turn_board(&mut self, turn: Turn) {
        for colour in Colour::ALL {
            if self.stage != Stage::Arrange(colour.other()) {
                self.boards[colour].turn_line(turn);
            }
        }
    }

    fn play(&mut self, played: Move) -> Result<(), StonesError> {
        self.placing.play(played)?;
        if self.placing.is_full() {
            self.enter(Stage::Arrange(Colour::Black));
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), StonesError> {
        if !self.can_undo() {
            return Err(StonesError::NothingToUndo);
        }
        if let Some(turn) = self.turns.pop() {
            self.turn_board(turn.opposite());
            self.undone_turns.push(turn);
        } else {
            self.undone_moves.extend(self.placing.take_back());
            self.enter(Stage::Place);
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), StonesError> {
        if let Some(turn) = self.undone_turns.pop() {
            return self.turn(turn);
        }
        let undone = self.undone_moves.pop().ok_or(StonesError::NothingToRedo)?;
        self.play(undone)
    }

    fn finish(&mut self, board: Board) -> Result<(), StonesError> {
        let Stage::Arrange(colour) = self.stage else { return Err(StonesError::StillPlacing) };
        self.placing.stones().check_board(&board)?;
        self.boards[colour] = board;
        self.enter(match colour {
            Colour::Black => Stage::Arrange(Colour::White),
            Colour::White => Stage::Over,
        });
        Ok(())
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.turns.clear();
        self.undone_turns.clear();
    }
}

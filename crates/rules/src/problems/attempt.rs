//! One try at a problem.

use std::cmp::Reverse;

use super::endgame::{Endgame, SCORING, lead};
use super::grid::{Grid, Tiles, Walk, each, settings_of};
use super::{Kind, Problem};
use crate::{
    Board, ByColour, Colour, IllegalMove, Line, Longest, Move, MoveStones, Placing, Rules, Score,
    Square, StoneString, Stones, Turn, best, strings,
};

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Nothing has gone wrong, and there is more to do.
    Playing,
    /// The last stone fails, and must be taken back.
    Wrong,
    /// For good, however the lines are turned afterwards.
    Solved,
}

/// A right step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// Turn this tile's line.
    Turn(Turn),
    /// Put a stone here.
    Place(Square),
}

/// Why a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum AttemptError {
    /// An `arrange` problem takes no stone.
    #[error("this problem is solved by turning lines")]
    OnlyTurns,
    /// The state is [`State::Wrong`].
    #[error("take the last move back first")]
    TakeBackFirst,
    /// The state is [`State::Solved`].
    #[error("the problem is solved")]
    Solved,
    /// The tile is taken, or off the board.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// What shows that a try is solved, or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// After a wrong move in a `win` problem, how perfect play would fill the tiles that are left.
    pub rest: Vec<Move>,
    /// The stones once `rest` is played. The strings and scores are theirs.
    pub stones: Stones,
    /// Each side's longest string, on a board that differs from the player's only where it must.
    pub longest: ByColour<Longest>,
    /// Each side's score on its best arrangement.
    pub scores: ByColour<Score>,
}

/// One try at a problem. The same steps always lead to the same state, so a save can replay them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    problem: Problem,
    board: Board,
    placing: Placing,
    /// The turns that can be taken back, in an `arrange` problem.
    turns: Vec<Turn>,
    /// See [`Verdict::rest`].
    rest: Vec<Move>,
    state: State,
    mistakes: u32,
}

impl Attempt {
    /// At the start of a problem that passes [`Problem::check`].
    pub fn new(problem: Problem) -> Self {
        let rules = Rules {
            name: "Problem".into(),
            size: problem.stones.size(),
            mask_turns: 0,
            move_stones: MoveStones::Never,
            trash: false,
            scoring: SCORING,
            ..Rules::default()
        };
        let placing = Placing::from_position(rules, problem.stones.clone(), Some(Colour::Black));
        let (board, turns, rest) = (problem.board.clone(), Vec::new(), Vec::new());
        Self { problem, board, placing, turns, rest, state: State::Playing, mistakes: 0 }
    }

    /// What is being tried.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The tiles as they are turned now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The stones as they stand now. Its moves are those of this try, with White's answers.
    pub fn placing(&self) -> &Placing {
        &self.placing
    }

    /// How it stands.
    pub fn state(&self) -> State {
        self.state
    }

    /// The wrong stones so far; in an `arrange` problem, the turns that brought the string no
    /// nearer. Taking one back doesn't lower it.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    /// Turns a line, at any time. Only an `arrange` problem is judged by it.
    pub fn turn(&mut self, turn: Turn) -> Result<(), AttemptError> {
        let size = self.board.size();
        if !size.contains(turn.square) {
            return Err(IllegalMove::OffBoard(turn.square, size).into());
        }
        let is_judged = self.problem.kind == Kind::Arrange && self.state == State::Playing;
        let before = is_judged.then(|| self.lines_to_turn().count_ones());
        self.board.turn_line(turn);
        if let Some(before) = before {
            self.turns.push(turn);
            self.count_mistake(self.lines_to_turn().count_ones() >= before);
            let strings = strings(&self.board, self.placing.stones(), Colour::Black);
            if strings.iter().any(|string| self.is_long_enough(string.squares.len())) {
                self.state = State::Solved;
            }
        }
        Ok(())
    }

    /// Places a black stone, and judges it. In a `win` problem White answers, and a last empty
    /// tile is filled at once.
    pub fn place(&mut self, square: Square) -> Result<(), AttemptError> {
        match (self.state, self.problem.kind) {
            (State::Solved, _) => return Err(AttemptError::Solved),
            (State::Wrong, _) => return Err(AttemptError::TakeBackFirst),
            (_, Kind::Arrange) => return Err(AttemptError::OnlyTurns),
            _ => self.placing.play(Move::Place(Colour::Black, square))?,
        }
        let (grid, stones) = self.position();
        self.state = match self.problem.kind {
            Kind::Win => self.defend(&grid, stones)?,
            _ if self.is_long_enough(grid.longest(stones.black).into()) => State::Solved,
            _ => State::Wrong,
        };
        self.count_mistake(self.state == State::Wrong);
        Ok(())
    }

    /// Whether [`Self::take_back`] would do anything.
    pub fn can_take_back(&self) -> bool {
        self.state != State::Solved && !(self.turns.is_empty() && self.placing.moves().is_empty())
    }

    /// Takes back the player's last stone with all that followed it, or in an `arrange` problem
    /// the last turn. Says whether there was one. A solved problem stays solved.
    pub fn take_back(&mut self) -> bool {
        if !self.can_take_back() {
            return false;
        }
        if let Some(turn) = self.turns.pop() {
            self.board.turn_line(turn.opposite());
        }
        // Black's stone on the last tile followed White's answer, unless it was the only move.
        if self.placing.is_full() && self.placing.moves().len() % 2 == 1 {
            self.placing.take_back();
        }
        while let Some(Move::Place(Colour::White, _)) = self.placing.take_back() {}
        self.rest.clear();
        self.state = State::Playing;
        true
    }

    /// A right step, while the state is [`State::Playing`].
    pub fn hint(&self) -> Option<Hint> {
        if self.state != State::Playing {
            return None;
        }
        let (grid, stones) = self.position();
        let tile = match self.problem.kind {
            Kind::Arrange => {
                let first = self.lines_to_turn().trailing_zeros() as usize;
                return Some(Hint::Turn(self.board.turn_of(Line::all(grid.size).nth(first)?)));
            }
            Kind::Extend => each(grid.all() & !stones.black & !stones.white)
                .find(|tile| self.is_long_enough(grid.longest(stones.black | tile).into()))?,
            Kind::Win => {
                let moves = solve(&grid, stones, Colour::Black).moves();
                moves.into_iter().filter(|it| it.1 > 0).min_by_key(|it| Reverse(it.1))?.0
            }
        };
        Some(Hint::Place(grid.square(tile)))
    }

    /// What to show, unless the state is [`State::Playing`].
    pub fn verdict(&self) -> Option<Verdict> {
        if self.state == State::Playing {
            return None;
        }
        let mut stones = self.placing.stones().clone();
        for &played in &self.rest {
            if let Move::Place(colour, square) = played {
                stones.add(colour, square);
            }
        }
        Some(Verdict {
            rest: self.rest.clone(),
            longest: ByColour::from_fn(|colour| nearest_longest(&self.board, &stones, colour)),
            scores: ByColour::from_fn(|colour| best(&stones, colour, SCORING).score),
            stones,
        })
    }

    /// Plays White's answer, and says how the try then stands.
    fn defend(&mut self, grid: &Grid, stones: ByColour<Tiles>) -> Result<State, IllegalMove> {
        let endgame = solve(grid, stones, Colour::White);
        // Of equal moves, the one that does most for either side's string is the easiest to follow.
        let length_with = |tile, colour| grid.longest(stones[colour] | tile);
        let weight = |tile| length_with(tile, Colour::Black) + length_with(tile, Colour::White);
        let play = endgame.best_play(|tile| Reverse(weight(tile)));
        let mut full = stones;
        play.iter().for_each(|&(colour, tile)| full[colour] |= tile);
        let mut rest: Vec<_> =
            play.iter().map(|&(colour, tile)| Move::Place(colour, grid.square(tile))).collect();
        for answer in rest.drain(..if play.len() > 2 { 1 } else { play.len() }) {
            self.placing.play(answer)?;
        }
        Ok(if lead(grid, full) <= 0 {
            self.rest = rest;
            State::Wrong
        } else if rest.is_empty() {
            State::Solved
        } else {
            State::Playing
        })
    }

    fn position(&self) -> (Grid, ByColour<Tiles>) {
        let grid = Grid::new(self.board.size());
        let stones = grid.tiles_of(self.placing.stones());
        (grid, stones)
    }

    fn lines_to_turn(&self) -> u64 {
        let (grid, stones) = self.position();
        grid.turns_to_longest(stones.black, settings_of(&self.board))
    }

    fn is_long_enough(&self, stones: usize) -> bool {
        self.problem.length.is_some_and(|length| stones >= length.into())
    }

    fn count_mistake(&mut self, is_one: bool) {
        self.mistakes = self.mistakes.saturating_add(is_one.into());
    }
}

fn solve(grid: &Grid, stones: ByColour<Tiles>, to_move: Colour) -> Endgame {
    Endgame::new(grid, stones, to_move).judged_by(|full| lead(grid, full))
}

/// A longest string: one that shows already, or else one that is easy to see.
fn nearest_longest(board: &Board, stones: &Stones, colour: Colour) -> Longest {
    let (grid, settings) = (Grid::new(board.size()), settings_of(board));
    let turns = |walk: Walk| walk.turns_from(settings, colour);
    let cost = |walk: Walk| (turns(walk) != 0, walk.wraps, turns(walk).count_ones());
    let walk = grid.longest_by(grid.tiles_of(stones)[colour], cost);
    let board = Board::from_settings(grid.size, settings ^ turns(walk));
    let string = (strings(&board, stones, colour).into_iter())
        .find(|string| grid.tile(string.squares[0]) & walk.tiles != 0)
        .unwrap_or(StoneString { squares: Vec::new(), is_loop: false });
    Longest { length: string.squares.len(), board, string }
}

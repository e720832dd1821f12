//! The computer's arranging.

use super::Level;
use crate::dice::Dice;
use crate::line::Line;
use crate::{BestSearch, Board, Colour, Score, Scoring, Stones, score};

/// Turns the tiles for the computer, once the board is full.
#[derive(Clone, Debug)]
pub struct Arranger(Method);

#[derive(Clone, Debug)]
enum Method {
    Decided(Board),
    Try(Box<Tries>),
    Search(Box<BestSearch>),
}

/// A beginner's way: flip each line once, keep the flips that raise the score, and perhaps start
/// again from another board.
#[derive(Clone, Debug)]
struct Tries {
    start: Board,
    stones: Stones,
    colour: Colour,
    scoring: Scoring,
    dice: Dice,
    left: u32,
    best: (Score, Board),
}

impl Arranger {
    /// Starts from `board`, as it stood when placing ended.
    pub fn new(
        board: &Board,
        stones: &Stones,
        colour: Colour,
        scoring: Scoring,
        level: Level,
        seed: u64,
    ) -> Self {
        let left = match level {
            Level::Random => return Self(Method::Decided(board.clone())),
            Level::First | Level::Easy => 1,
            Level::Second => 2,
            Level::Third => 4,
            Level::Fourth => 10,
            _ => {
                return Self(Method::Search(Box::new(BestSearch::new(stones, colour, scoring))));
            }
        };
        let best = (score(board, stones, colour, scoring), board.clone());
        let (start, stones, dice) = (board.clone(), stones.clone(), Dice::new(seed, b"arrange"));
        Self(Method::Try(Box::new(Tries { start, stones, colour, scoring, dice, left, best })))
    }

    /// Works for about a millisecond, and gives the arrangement once there is one.
    pub fn step(&mut self) -> Option<Board> {
        match &mut self.0 {
            Method::Decided(board) => Some(board.clone()),
            Method::Try(tries) => tries.step(),
            Method::Search(search) => search.step().map(|best| best.board),
        }
    }
}

impl Tries {
    fn step(&mut self) -> Option<Board> {
        if self.left > 0 {
            self.left -= 1;
            self.try_each_line();
        }
        (self.left == 0).then(|| self.best.1.clone())
    }

    fn try_each_line(&mut self) {
        let scored = |board: Board| (score(&board, &self.stones, self.colour, self.scoring), board);
        let mut lines: Vec<Line> = Line::all(self.start.size()).collect();
        self.dice.shuffle(&mut lines);
        let mut kept = scored(self.start.clone());
        for &line in &lines {
            let mut tried = kept.1.clone();
            tried.flip(line);
            let tried = scored(tried);
            if tried.0 > kept.0 {
                kept = tried;
            }
        }
        if kept.0 > self.best.0 {
            self.best = kept;
        }
        // From the same board, the next try would too often end in the same place.
        lines
            .into_iter()
            .filter(|_| self.dice.below(2) == 0)
            .for_each(|line| self.start.flip(line));
    }
}

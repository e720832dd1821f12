//! The computer's arranging.

use super::Level;
use crate::dice::Dice;
use crate::line::Line;
use crate::{BestSearch, Board, Colour, Scoring, Stones, score};

/// Turns the tiles for the computer, once the board is full.
#[derive(Clone, Debug)]
pub struct Arranger(Method);

#[derive(Clone, Debug)]
enum Method {
    Decided(Board),
    Search(Box<BestSearch>),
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
        Self(match level {
            Level::Random => Method::Decided(board.clone()),
            Level::Easy | Level::First => {
                Method::Decided(try_each_line(board, stones, colour, scoring, seed))
            }
            _ => Method::Search(Box::new(BestSearch::new(stones, colour, scoring))),
        })
    }

    /// Works for about a millisecond, and gives the arrangement once there is one.
    pub fn step(&mut self) -> Option<Board> {
        match &mut self.0 {
            Method::Decided(board) => Some(board.clone()),
            Method::Search(search) => search.step().map(|best| best.board),
        }
    }
}

/// Flips each line once, as a beginner would, and keeps the flips that raise the score.
fn try_each_line(
    board: &Board,
    stones: &Stones,
    colour: Colour,
    scoring: Scoring,
    seed: u64,
) -> Board {
    let mut lines: Vec<Line> = Line::all(board.size()).collect();
    Dice::new(seed, b"arrange").shuffle(&mut lines);
    let mut kept = (score(board, stones, colour, scoring), board.clone());
    for line in lines {
        let mut tried = kept.1.clone();
        tried.flip(line);
        let points = score(&tried, stones, colour, scoring);
        if points > kept.0 {
            kept = (points, tried);
        }
    }
    kept.1
}

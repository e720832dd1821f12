//! `deal` and `puzzle`.

use clap::Args;
use serde_json::json;
use tile_rules::{Board, Deal, Puzzle, PuzzlePhase, Size, Square, Turn};

use crate::{Failure, Report, draw};

/// Squares as JSON has them: `[column, row]`, counted from 1.
pub fn pairs(squares: &[Square]) -> Vec<[u8; 2]> {
    squares.iter().map(|square| [square.column + 1, square.row + 1]).collect()
}

#[derive(Args)]
pub struct DealCommand {
    /// Columns x rows, each even, from 4 to 32
    #[arg(long, value_name = "WxH", default_value_t = Size::STANDARD)]
    size: Size,
    /// Any number that fits 64 bits
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl DealCommand {
    pub fn run(self) -> Report {
        let Deal { board, solution } = Deal::from_seed(self.size, self.seed);
        let [scrambled, solved] = [&board, &solution].map(|board| draw::board(board, &[]));
        Report {
            text: format!("board {board}\n{scrambled}\n\nsolution {solution}\n{solved}"),
            json: json!({ "board": board, "solution": solution }),
        }
    }
}

#[derive(Args)]
pub struct PuzzleCommand {
    /// The board at the start, as in 3202/1320/2003/0231
    #[arg(long)]
    board: Board,
    /// The matched board that solves it
    #[arg(long)]
    solution: Board,
    /// The playing time, for the score
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    millis: u64,
    /// 2,1+ turns that tile clockwise, 2,1- anticlockwise
    #[arg(value_name = "TURN")]
    turns: Vec<Turn>,
}

impl PuzzleCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let mut puzzle = Puzzle::new(Deal { board: self.board, solution: self.solution })?;
        self.turns.into_iter().try_for_each(|turn| puzzle.turn(turn))?;
        let (board, moves, par) = (puzzle.board(), puzzle.moves(), puzzle.par());
        let (red, yellow, score) = (puzzle.red(), puzzle.yellow(), puzzle.score(self.millis));
        let (marked, status) = match puzzle.phase() {
            PuzzlePhase::Match => (&red, format!("match: {} tiles are red (*)", red.len())),
            PuzzlePhase::Align => {
                (&yellow, format!("align: {} tiles are yellow (*)", yellow.len()))
            }
            PuzzlePhase::Solved => (&yellow, format!("solved: score {}", score.unwrap_or(0))),
        };
        let drawing = draw::board(board, marked);
        Ok(Report {
            text: format!("board {board}\n{drawing}\n\n{status}\nmoves {moves}, par {par}"),
            json: json!({
                "phase": puzzle.phase(),
                "board": board,
                "red": pairs(&red),
                "yellow": pairs(&yellow),
                "moves": moves,
                "par": par,
                "score": score,
            }),
        })
    }
}

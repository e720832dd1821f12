//! `stones`, `score`, `best` and `suggest`.

use std::time::Instant;

use clap::Args;
use serde_json::json;
use tile_rules::{
    Best, Board, ByColour, Capture, Colour, Level, Placing, Stones, best, score, strings,
};

use crate::options::{Position, RulesOption, Thinking};
use crate::puzzle::pairs;
use crate::{Failure, Report, draw};

#[derive(Args)]
pub struct StonesCommand {
    #[command(flatten)]
    position: Position,
}

impl StonesCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let placing = self.position.replay()?;
        Ok(Report {
            text: describe(&placing),
            json: json!({
                "phase": if placing.is_full() { "arrange" } else { "place" },
                "stones": placing.stones(),
                "masked": pairs(&placing.masked()),
                "to_move": placing.to_move().map(|to_move| to_move.to_string()),
                "prisoners": placing.prisoners(),
            }),
        })
    }
}

fn describe(placing: &Placing) -> String {
    let (stones, masked) = (placing.stones(), placing.masked());
    let status = match placing.to_move() {
        Some(to_move) => format!("place: {to_move} to move, {} tiles masked (*)", masked.len()),
        None => "arrange: the board is full".into(),
    };
    let ByColour { black, white } = placing.prisoners();
    let prisoners = match placing.rules().capture {
        Capture::Never => String::new(),
        _ => format!("\nprisoners: black has taken {black}, white {white}"),
    };
    format!("stones {stones}\n{}\n\n{status}{prisoners}", draw::stones(stones, &masked))
}

#[derive(Args)]
pub struct ScoreCommand {
    /// A matched board, as in 3132/0201/2023/0201
    #[arg(long)]
    board: Board,
    /// The stones on it, as in bbww/bbwb/ww.w/wbwb
    #[arg(long)]
    stones: Stones,
    #[command(flatten)]
    rules: RulesOption,
}

impl ScoreCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let Self { board, stones, rules: RulesOption { rules } } = &self;
        stones.check_board(board)?;
        let scores = ByColour::from_fn(|colour| score(board, stones, colour, rules.scoring));
        let [black, white] = Colour::ALL.map(|colour| {
            format!("{colour} {} ({})", scores[colour], list_strings(board, stones, colour))
        });
        let drawing = draw::links(board, stones, &Colour::ALL);
        Ok(Report { text: format!("{drawing}\n{black}\n{white}"), json: json!(scores) })
    }
}

fn list_strings(board: &Board, stones: &Stones, colour: Colour) -> String {
    let mut lengths: Vec<_> =
        strings(board, stones, colour).iter().map(|string| string.squares.len()).collect();
    lengths.sort_unstable();
    let longest_first: Vec<_> = lengths.iter().rev().map(usize::to_string).collect();
    if lengths.is_empty() {
        "no strings".into()
    } else {
        format!("strings: {}", longest_first.join(", "))
    }
}

#[derive(Args)]
pub struct BestCommand {
    /// The stones, as in bbww/bbwb/ww.w/wbwb
    #[arg(long)]
    stones: Stones,
    /// black or white
    #[arg(long, alias = "color")]
    colour: Colour,
    #[command(flatten)]
    rules: RulesOption,
}

impl BestCommand {
    pub fn run(self) -> Report {
        let Self { stones, colour, rules: RulesOption { rules } } = self;
        let start = Instant::now();
        let Best { score, board } = best(&stones, colour, rules.scoring);
        let micros = start.elapsed().as_micros();
        let drawing = draw::links(&board, &stones, &[colour]);
        let strings = list_strings(&board, &stones, colour);
        Report {
            text: format!(
                "board {board}\n{drawing}\n{colour} {score} ({strings}), found in {micros} µs"
            ),
            json: json!({ "score": score, "board": board, "micros": micros }),
        }
    }
}

#[derive(Args)]
pub struct SuggestCommand {
    /// random, easy, medium, hard, or an opponent's number from 1 to 8
    #[arg(long)]
    level: Level,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    position: Position,
}

impl SuggestCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let Self { level, thinking, position } = self;
        let placing = position.replay()?;
        let chosen = (thinking.choose(&placing, level, thinking.seed))
            .ok_or_else(|| Failure::Full(placing.stones().clone()))?;
        Ok(Report {
            text: format!("{}\n{level} plays {chosen}", describe(&placing)),
            json: json!({ "move": chosen }),
        })
    }
}

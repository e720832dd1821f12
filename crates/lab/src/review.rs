//! `review`.

use clap::Args;
use serde_json::{Value, json};
use tile_rules::{ByColour, ReviewedMove, Reviewer};

use crate::options::Position;
use crate::{Failure, Report};

/// More than the longest game of `selfplay`.
const MAX_MOVES: usize = 5_000;

#[derive(Args)]
pub struct ReviewCommand {
    #[command(flatten)]
    position: Position,
}

impl ReviewCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let placing = self.position.replay()?;
        let count = placing.moves().len();
        if count > MAX_MOVES {
            let why = format!("{count} moves can't be reviewed: the limit is {MAX_MOVES}");
            return Err(Failure::Value(why));
        }
        let mut reviewer = Reviewer::new(&placing);
        let review = loop {
            if let Some(review) = reviewer.step() {
                break review;
            }
        };
        let heading = "      move         black  white  black's chance".to_string();
        let lines: Vec<_> = [heading].into_iter().chain((1..).zip(&review).map(line)).collect();
        let moves: Vec<_> = review.iter().map(entry).collect();
        Ok(Report { text: lines.join("\n"), json: json!({ "moves": moves }) })
    }
}

fn line((number, reviewed): (usize, &ReviewedMove)) -> String {
    let (played, ByColour { black, white }) = (reviewed.played.to_string(), reviewed.longest);
    let percent = 100.0 * reviewed.black_chance;
    let better = reviewed.better.map(|better| format!("  better: {better}")).unwrap_or_default();
    format!("{number:4}  {played:13}{black:5}{white:7}{percent:15.0}%{better}")
}

fn entry(reviewed: &ReviewedMove) -> Value {
    json!({
        "move": reviewed.played,
        "black": reviewed.longest.black,
        "white": reviewed.longest.white,
        "black_chance": (f64::from(reviewed.black_chance) * 1e3).round() / 1e3,
        "better": reviewed.better,
    })
}

//! `review`.

use clap::Args;
use serde_json::{Value, json};
use tile_rules::reasons::{Kind, Reason};
use tile_rules::{
    Board, ByColour, Misarranged, Outcome, Placing, ReviewedMove, Reviewer, Square, StonesError,
};

use crate::options::Position;
use crate::puzzle::pairs;
use crate::{Failure, Report};

/// More than the longest game of `selfplay`.
const MAX_MOVES: usize = 5_000;

#[derive(Args)]
pub struct ReviewCommand {
    #[command(flatten)]
    position: Position,
    /// Black's arrangement of the full board, to see whether the game was lost in arranging
    #[arg(long, value_name = "BOARD", requires = "white_board")]
    black_board: Option<Board>,
    /// White's arrangement
    #[arg(long, value_name = "BOARD", requires = "black_board")]
    white_board: Option<Board>,
}

impl ReviewCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let placing = self.position.replay()?;
        let count = placing.moves().len();
        if count > MAX_MOVES {
            let why = format!("{count} moves can't be reviewed: the limit is {MAX_MOVES}");
            return Err(Failure::Value(why));
        }
        let mut reviewer = match self.black_board.zip(self.white_board) {
            Some((black, white)) => {
                Reviewer::of_finished(&placing, &outcome(&placing, ByColour { black, white })?)
            }
            None => Reviewer::new(&placing),
        };
        let review = loop {
            if let Some(review) = reviewer.step() {
                break review;
            }
        };
        let heading = "      move         black  white  black's chance".to_string();
        let lines: Vec<_> = ([heading].into_iter().chain((1..).zip(&review).map(line)))
            .chain(reviewer.misarranged().iter().map(arranging_line))
            .collect();
        let moves: Vec<_> = review.iter().map(entry).collect();
        let misarranged: Vec<_> = reviewer.misarranged().iter().map(arranging_entry).collect();
        let json = json!({ "moves": moves, "misarranged": misarranged });
        Ok(Report { text: lines.join("\n"), json })
    }
}

fn outcome(placing: &Placing, boards: ByColour<Board>) -> Result<Outcome, StonesError> {
    if !placing.is_full() {
        return Err(StonesError::StillPlacing);
    }
    placing.stones().check_board(&boards.black)?;
    placing.stones().check_board(&boards.white)?;
    Ok(Outcome::new(boards, placing.stones(), placing.rules().scoring))
}

fn line((number, reviewed): (usize, &ReviewedMove)) -> String {
    let (played, ByColour { black, white }) = (reviewed.played.to_string(), reviewed.longest);
    let percent = 100.0 * reviewed.black_chance;
    let better = reviewed.better.map(|better| format!("  better: {better}")).unwrap_or_default();
    let why = reviewed.reason.as_ref().map(|it| format!(" ({})", say(it))).unwrap_or_default();
    format!("{number:4}  {played:13}{black:5}{white:7}{percent:15.0}%{better}{why}")
}

fn say(reason: &Reason) -> String {
    let Reason { colour, length, .. } = reason;
    let tiles = reason.tiles.iter().map(Square::to_string).collect::<Vec<_>>().join(" or ");
    match reason.kind {
        Kind::Joins => format!("joins two strings into one of {length}"),
        Kind::Cuts => {
            format!("takes the tile that joins two {colour} strings into one of {length}")
        }
        Kind::Shortens => format!("cuts {colour}'s longest string down to {length}"),
        Kind::Lengthens => format!("makes a string of {length} possible"),
        Kind::Blocks => format!("takes a tile that lengthens {colour}'s string most, to {length}"),
        Kind::TwoWays => format!("leaves two ways to a string of {length} or more: {tiles}"),
        Kind::Closes => format!("closes {tiles}, which {colour} needs for a string of {length}"),
        Kind::Links => format!("can be part of a string of {length}"),
        Kind::Denies => format!("takes a tile that {colour} could use in a string of {length}"),
        Kind::Scores { points } => format!("raises {colour}'s best score by {points}"),
    }
}

fn arranging_line(Misarranged { by, scored, best, would_win, .. }: &Misarranged) -> String {
    let result = if *would_win { "won" } else { "drawn" };
    format!("{by} scored {scored}, and would have {result} with {} on {}", best.score, best.board)
}

fn entry(reviewed: &ReviewedMove) -> Value {
    json!({
        "move": reviewed.played,
        "black": reviewed.longest.black,
        "white": reviewed.longest.white,
        "black_chance": (f64::from(reviewed.black_chance) * 1e3).round() / 1e3,
        "better": reviewed.better,
        "reason": reviewed.reason.as_ref().map(reason_entry),
    })
}

fn reason_entry(reason: &Reason) -> Value {
    json!({
        "kind": reason.kind.name(),
        "colour": reason.colour,
        "length": reason.length,
        "points": if let Kind::Scores { points } = reason.kind { Some(points) } else { None },
        "tiles": pairs(&reason.tiles),
        "strings": reason.strings.iter().map(|it| pairs(&it.squares)).collect::<Vec<_>>(),
    })
}

fn arranging_entry(Misarranged { by, scored, best, would_win, .. }: &Misarranged) -> Value {
    json!({
        "by": by,
        "scored": scored,
        "best": best.score,
        "board": best.board,
        "would_win": would_win,
    })
}

//! `journey`.

mod draft;
mod effort;
mod make;
mod plan;

use clap::Args;
use serde_json::json;
use tile_rules::{
    clues::{Clue, Clues},
    journey::{self, JourneyLevel},
};

use crate::{Failure, Report};

#[derive(Args)]
pub struct JourneyCommand {
    /// Print assets/journey.ron, with its boards made again from the plan in crates/lab/src/journey/plan.rs
    #[arg(long, conflicts_with = "json")]
    make: bool,
}

impl JourneyCommand {
    pub fn run(self) -> Result<Report, Failure> {
        if self.make {
            return Ok(Report { text: make::file()?, json: json!(null) });
        }
        let (mut lines, mut levels) = (Vec::new(), Vec::new());
        for (number, level) in (1..).zip(journey::levels()) {
            let JourneyLevel { chapter, teaches, design, board, solution, clues, .. } = level;
            let effort = match clues[..] {
                [] => effort::of_deal(board, solution)?,
                _ => effort::of_steps(&Clues::new(board.size(), &clues[..])?.steps()),
            };
            let list: Vec<_> = clues.iter().map(Clue::to_string).collect();
            let size = board.size().to_string();
            lines.push(format!("{number:3} {chapter:15} {size:5} {effort:4}  {}", list.join(" ")));
            levels.push(json!({
                "board": board,
                "solution": solution,
                "clues": list,
                "chapter": chapter,
                "teaches": teaches,
                "design": design,
                "effort": effort,
            }));
        }
        let order: Vec<_> = journey::order().collect();
        let lines: Vec<_> = order.iter().map(|&it| &*lines[usize::from(it) - 1]).collect();
        let text = format!(
            "    chapter         size effort clues
{}",
            lines.join(
                "
"
            )
        );
        Ok(Report { text, json: json!({ "levels": levels, "order": order }) })
    }
}

//! `problems`.

mod make;
mod plan;

use clap::Args;
use serde_json::json;
use tile_rules::Colour;
use tile_rules::problems::{self, DailyProblem, Kind, Problem};

use crate::{Failure, Report, draw};

#[derive(Args)]
pub struct ProblemsCommand {
    /// Show only the problem of the date N days after 1970-01-01
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    day: Option<u32>,
    /// Print a new assets/problems.ron, made from the plan in crates/lab/src/problems/plan.rs
    #[arg(long, conflicts_with_all = ["json", "day"])]
    make: bool,
}

impl ProblemsCommand {
    pub fn run(self) -> Result<Report, Failure> {
        if self.make {
            return Ok(Report { text: make::file()?, json: json!(null) });
        }
        if let Some(day) = self.day {
            let problem = DailyProblem::new(day).finish();
            return Ok(Report { text: drawn(&problem), json: json!({ "problems": [problem] }) });
        }
        let mut texts = Vec::new();
        for chapter in problems::chapters() {
            for &number in &chapter.levels {
                let headed = |problem| format!("{number} ({}). {}", chapter.id, drawn(problem));
                texts.extend(problems::problem(number).map(headed));
            }
        }
        let json = json!({ "problems": problems::problems(), "chapters": problems::chapters() });
        Ok(Report { text: texts.join("\n\n"), json })
    }
}

fn drawn(problem: &Problem) -> String {
    let Problem { kind, board, stones, length, answer, .. } = problem;
    let length = length.unwrap_or(0);
    let task = match kind {
        Kind::Arrange => format!("Turn lines until Black has a string of {length}."),
        Kind::Extend => format!("Place a black stone so that a string of {length} is possible."),
        Kind::Win => "Black to play and win.".into(),
    };
    let picture = draw::links(board, stones, &Colour::ALL);
    format!("{task}\n{}\nboard: {board}\nstones: {stones}\nanswer: {answer}", picture.trim_end())
}

//! `clues` and `solve`.

use clap::Args;
use serde_json::json;
use tile_rules::clues::{
    Clue, ClueDeal, Clues, Grade, Setting, Solutions, Step, Technique, generate,
};
use tile_rules::{Line, Size};

use crate::{Failure, Report, draw};

#[derive(Args)]
pub struct CluesCommand {
    /// Columns x rows, each even, from 4 to 12
    #[arg(long, value_name = "WxH", default_value_t = Size::STANDARD)]
    size: Size,
    /// easy, medium or hard
    #[arg(long, default_value_t = Grade::Easy)]
    grade: Grade,
    /// Any number that fits 64 bits
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl CluesCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let ClueDeal { board, solution, clues, .. } = generate(self.size, self.grade, self.seed)?;
        let [start, solved] = [&board, &solution].map(|board| draw::board(board, &[]));
        let list: Vec<_> = clues.list().iter().map(Clue::to_string).collect();
        let line = list.join(" ");
        Ok(Report {
            text: format!(
                "board {board}\n{start}\n\nclues {line}\n\nsolution {solution}\n{solved}"
            ),
            json: json!({ "board": board, "solution": solution, "clues": list }),
        })
    }
}

#[derive(Args)]
pub struct SolveCommand {
    /// Columns x rows, each even, from 4 to 12
    #[arg(long, value_name = "WxH", default_value_t = Size::STANDARD)]
    size: Size,
    /// Also list the solver's steps, as far as they lead
    #[arg(long)]
    steps: bool,
    /// Up to 300, as in pin:2,3=0 twin:2,3=5,1 corner:2,3=1 dark:2,3=12 light:2,3=4
    #[arg(value_name = "CLUE")]
    clues: Vec<Clue>,
}

impl SolveCommand {
    pub fn run(self) -> Result<Report, Failure> {
        let clues = Clues::new(self.size, self.clues)?;
        let (mut text, mut json) = match clues.solutions() {
            Solutions::None => {
                ("no solution: the clues conflict".into(), json!({ "solutions": 0 }))
            }
            Solutions::One { board, needs } => (
                format!(
                    "board {board}\n{}\n\none solution, needs: {needs}",
                    draw::board(&board, &[])
                ),
                json!({ "solutions": 1, "board": board, "needs": needs.to_string() }),
            ),
            Solutions::Several => ("several solutions".into(), json!({ "solutions": 2 })),
        };
        if self.steps {
            let steps: Vec<_> = clues.steps().iter().map(explain).collect();
            text.extend(steps.iter().map(|step| format!("\n{step}")));
            json["steps"] = json!(steps);
        }
        Ok(Report { text, json })
    }
}

fn explain(step: &Step) -> String {
    let given: Vec<_> = step.given.iter().copied().map(name).collect();
    let with = if given.is_empty() { String::new() } else { format!(" with {}", given.join(", ")) };
    let (found, clue) = (name(step.setting), step.clue);
    let Technique::WhatIf(chain) = &step.technique else {
        return format!("{found}, by {clue}{with}");
    };
    let supposed = name(Setting { starts_dark: !step.setting.starts_dark, ..step.setting });
    let chain: String = chain.iter().map(|step| format!("    {}\n", explain(step))).collect();
    format!("{found}, for suppose {supposed}:\n{chain}    {clue} can't hold{with}")
}

fn name(Setting { line, starts_dark }: Setting) -> String {
    let shade = if starts_dark { "dark" } else { "light" };
    match line {
        Line::Row(row) => format!("row {} {shade}", row + 1),
        Line::Column(column) => format!("column {} {shade}", column + 1),
    }
}

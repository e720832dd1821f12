//! `tile-lab`: the rules of Tile Rotation without a window.

mod clues;
mod draw;
mod games;
mod journey;
mod options;
mod problems;
mod puzzle;
mod review;
mod selfplay;
mod statistics;
mod stones;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ContextKind::{InvalidArg, InvalidValue};
use clap::{Parser, Subcommand};
use serde_json::Value;
use tile_rules::clues::ClueError;
use tile_rules::{IllegalMove, Move, NotationError, PuzzleError, RulesError, Stones, StonesError};

/// The rules of Tile Rotation without a window, for people who test them.
#[derive(Parser)]
#[command(version)]
struct Lab {
    /// Print one line of JSON, for scripts
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the deal that follows from a seed
    Deal(puzzle::DealCommand),
    /// Play turns of a puzzle, and show where they lead
    Puzzle(puzzle::PuzzleCommand),
    /// Show the clue puzzle that follows from a seed
    Clues(clues::CluesCommand),
    /// Count the boards that fit some clues, and say what it takes to find the one
    Solve(clues::SolveCommand),
    /// List the levels of the journey, or make them anew
    Journey(journey::JourneyCommand),
    /// List the stone problems, show a date's, or make the course anew
    Problems(problems::ProblemsCommand),
    /// Play moves of the stone game, and show where they lead
    Stones(stones::StonesCommand),
    /// Score stones on a board
    Score(stones::ScoreCommand),
    /// Find a colour's best arrangement
    Best(stones::BestCommand),
    /// Ask the computer for the next move
    Suggest(stones::SuggestCommand),
    /// Show who was ahead after each move of a game, and which moves decided it
    Review(review::ReviewCommand),
    /// Let the computer play itself, to see whether rules are fair
    Selfplay(selfplay::SelfplayCommand),
}

/// What a command found, for people and for scripts.
struct Report {
    text: String,
    json: Value,
}

/// Why a command has no report.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Value(String),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Clues(#[from] ClueError),
    #[error(transparent)]
    Stones(#[from] StonesError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("move {number}, \"{refused}\", is illegal: {why}")]
    Move { number: usize, refused: Move, why: IllegalMove },
    #[error("there is no move to suggest: \"{0}\" is full")]
    Full(Stones),
    #[error("the report can't be written: {0}")]
    Output(#[from] io::Error),
}

fn main() -> ExitCode {
    match parse_arguments().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(refusal) => {
            _ = writeln!(io::stderr(), "error: {refusal}");
            ExitCode::FAILURE
        }
    }
}

/// Help and mistakes of usage are clap's to print. A bad value gets one line, like any refusal.
fn parse_arguments() -> Result<Lab, Failure> {
    Lab::try_parse().map_err(|error| {
        let [option, value] = [InvalidArg, InvalidValue].map(|kind| error.get(kind));
        match (option, value, error.source()) {
            (Some(option), _, Some(why)) if why.is::<NotationError>() => {
                Failure::Value(format!("{option}: {why}"))
            }
            (Some(option), Some(value), Some(why)) => {
                Failure::Value(format!("{option}: \"{value}\" can't be used: {why}"))
            }
            _ => error.exit(),
        }
    })
}

fn run(lab: Lab) -> Result<(), Failure> {
    let report = match lab.command {
        Command::Deal(command) => command.run(),
        Command::Puzzle(command) => command.run()?,
        Command::Clues(command) => command.run()?,
        Command::Solve(command) => command.run()?,
        Command::Journey(command) => command.run()?,
        Command::Problems(command) => command.run()?,
        Command::Stones(command) => command.run()?,
        Command::Score(command) => command.run()?,
        Command::Best(command) => command.run(),
        Command::Suggest(command) => command.run()?,
        Command::Review(command) => command.run()?,
        Command::Selfplay(command) => command.run()?,
    };
    let output = if lab.json { report.json.to_string() } else { report.text };
    Ok(writeln!(io::stdout(), "{output}")?)
}

//! `cargo xtask`: sets the machine up, then builds, packages and checks the game.

mod lint;
mod native;
mod paths;
mod shell;
mod system;

use std::{ffi::OsString, process::ExitCode};

use clap::Parser;

/// Sets the machine up, then builds, packages and checks Tile Rotation.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and start the game; with no display, play one under a virtual display
    Play {
        /// Passed on to the game
        #[arg(allow_hyphen_values = true)]
        options: Vec<OsString>,
    },
    /// Run the tests
    Test,
    /// Run the formatters, linters and type checkers
    Lint,
    /// Save a picture of every screen in dist/screenshots
    Screenshots,
    /// Run the benchmarks, each beside its baseline
    Bench,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play { options } => native::play(&options),
        Task::Test => native::test(),
        Task::Lint => lint::run(),
        Task::Screenshots => native::screenshots(),
        Task::Bench => native::bench(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

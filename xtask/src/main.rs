//! `cargo xtask`: sets the machine up, then builds, packages and checks the game.

mod android;
mod bench;
mod build_cache;
mod builder_folders;
mod cross;
mod desktop;
mod fuzz;
mod icons;
mod ios;
mod languages;
mod lint;
mod native;
mod notices;
mod paths;
mod running;
mod serve;
mod shell;
mod site;
mod size;
mod system;
mod tools;
mod web;

use std::{
    ffi::OsString,
    path::{self, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;

use cross::Quality;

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
    Test {
        /// Only those with this in their name
        filter: Option<String>,
    },
    /// Run the formatters, linters and type checkers
    Lint {
        /// All of them, if none is named
        parts: Vec<lint::Part>,
    },
    /// Build the page in dist/web
    Web(Quality),
    /// Build the page and the server, serve them, and show the address as a QR code
    Serve(serve::Options),
    /// Build the page, and play it by touch in Chromium
    BrowserTest(Quality),
    /// Build dist/tile-rotation.apk
    Android(android::Options),
    /// Build the game's library for the Gradle project
    AndroidLibrary {
        #[arg(long, default_value = "arm64-v8a")]
        abi: android::Abi,
        /// Gets the folders lib, assets and symbols
        #[arg(long, value_name = "DIR", value_parser = |it: &str| path::absolute(it))]
        into: PathBuf,
        #[command(flatten)]
        quality: Quality,
    },
    /// Build the iOS app's executable, in dist/ios. Off a Mac it is only good for checking
    Ios {
        #[arg(long, default_value = "aarch64-apple-ios")]
        target: ios::Target,
        #[command(flatten)]
        quality: Quality,
    },
    /// Check the Xcode project's settings for links, and write the app's notices
    IosPrepare {
        #[arg(long)]
        target: String,
        /// The app's folder of resources
        #[arg(long, value_name = "DIR", value_parser = |it: &str| path::absolute(it))]
        into: PathBuf,
    },
    /// Build an archive of the game for this kind of machine, in dist
    Dist,
    /// Build the optimised packages, hold them to their sizes, and try those that run here
    ReleaseCheck,
    /// Draw the icons again from assets/icon
    Icons,
    /// Cut the fonts down to the letters in assets/locales, and declare its languages in the apps
    Languages,
    /// Save pictures of every screen, and for the stores and the README, in dist/screenshots
    Screenshots,
    /// Run the benchmarks, each beside its baseline
    Bench {
        /// All of them, if none is named
        parts: Vec<bench::Part>,
    },
    /// Fuzz the parsers with cargo-fuzz
    Fuzz {
        /// For each target
        #[arg(long, default_value_t = 60)]
        seconds: u32,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play { options } => native::play(&options),
        Task::Test { filter } => native::test(filter.as_deref()),
        Task::Lint { parts } => lint::run(&parts),
        Task::Web(quality) => web::build(quality).map(drop),
        Task::Serve(options) => serve::run(options),
        Task::BrowserTest(quality) => web::test(quality),
        Task::Android(options) => android::apk(options).map(drop),
        Task::AndroidLibrary { abi, into, quality } => android::library(abi, quality, &into),
        Task::Ios { target, quality } => ios::executable(target, quality),
        Task::IosPrepare { target, into } => ios::prepare(&target, &into),
        Task::Dist => desktop::archive().map(drop),
        Task::ReleaseCheck => release_check(),
        Task::Icons => icons::draw(),
        Task::Languages => languages::update(),
        Task::Screenshots => native::screenshots(),
        Task::Bench { parts } => bench::run(&parts),
        Task::Fuzz { seconds } => fuzz::run(seconds),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn release_check() -> Result<()> {
    android::apk(Quality::RELEASE)?;
    ios::executable(ios::Target::Phone, Quality::RELEASE)?;
    native::slow_tests()?;
    desktop::try_installs()?;
    web::release_check()?;
    println!("The release check has passed.");
    Ok(())
}

//! The rules, tested through the crate's public interface.

#[path = "../support/clue_play.rs"]
mod clue_play;
#[path = "../support/mod.rs"]
mod support;

mod captures;
mod clues;
mod deals;
mod notation;
mod opponent;
mod placing;
mod problems;
mod puzzle;
mod reasons;
mod review;
mod rule_files;
mod rule_test;
mod scoring;
mod search;
mod share;
mod stones_game;
mod strategies;

/// The value that `text` is the notation of.
fn parse<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The values in a list with spaces between them.
fn parse_all<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split_whitespace().map(parse).collect()
}

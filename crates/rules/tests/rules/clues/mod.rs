mod brute_force;
mod generator;
mod notation;
mod solver;
mod statements;

use tile_rules::clues::Clues;

use crate::{parse, parse_all};

fn clues(size: &str, list: &str) -> Clues {
    Clues::new(parse(size), parse_all(list)).unwrap()
}

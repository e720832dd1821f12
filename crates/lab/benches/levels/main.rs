//! The match table: each level against the one below, and against other players and rules.
//!
//! `cargo bench -p tile-lab --bench levels -- [GAMES] [NAME…]` plays another number of games, or
//! only the rows that have each name. Every player has a fixed budget of work and times are CPU
//! time, so other work on the machine weakens nobody.

#[path = "../../src/games.rs"]
mod games;
mod look_ahead;
#[allow(unused, reason = "this needs only `Rate`")]
#[path = "../../src/statistics.rs"]
mod statistics;

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use statistics::Rate;
use tile_rules::{Capture, Captured, Colour, GameResult, Level, Move, Placing, RuleTest, Rules};

/// How often the lifter may move or trash a stone in a game.
const LIFTS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Level(Level),
    LookAhead,
    Lifter,
}

impl Player {
    fn choose(self, placing: &Placing, colour: Colour, seed: u64, lifts: u32) -> Option<Move> {
        match self {
            Self::Level(level) => games::think(placing, level, seed, None, Duration::default),
            Self::LookAhead => look_ahead::choose(placing, colour, seed, false),
            Self::Lifter => look_ahead::choose(placing, colour, seed, lifts < LIFTS),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::LookAhead => f.pad("look-ahead"),
            Self::Lifter => f.pad("lifter"),
        }
    }
}

/// What one player did in one game.
#[derive(Clone, Copy, Default)]
struct Side {
    is_winner: bool,
    moves: u32,
    lifts: u32,
    thinking: Duration,
    slowest_move: Duration,
}

/// The players take turns to start.
fn play(start: &Placing, players: [Player; 2], number: u32) -> (GameResult, [Side; 2]) {
    let seat = |colour| (number as usize + usize::from(colour == Colour::White)) % 2;
    let seed = RuleTest::game_seed(1, number);
    let mut sides = [Side::default(); 2];
    let (result, _) = games::play(start, |placing, colour| {
        let (side, clock) = (&mut sides[seat(colour)], ThreadTime::now());
        let chosen = players[seat(colour)].choose(placing, colour, seed, side.lifts)?;
        side.moves += 1;
        side.lifts += u32::from(!matches!(chosen, Move::Place(..)));
        side.thinking += clock.elapsed();
        side.slowest_move = side.slowest_move.max(clock.elapsed());
        Some(chosen)
    });
    sides[seat(Colour::Black)].is_winner = result == GameResult::FirstWins;
    sides[seat(Colour::White)].is_winner = result == GameResult::SecondWins;
    (result, sides)
}

/// A preset, or `tournament` with one of the capture rules and `Flipped`.
fn rules(name: &str) -> Rules {
    Rules::preset(name).unwrap_or_else(|| {
        let mut rules = Rules::preset("tournament").expect("a preset");
        rules.capture = if name == "sandwich" { Capture::Sandwich } else { Capture::Surround };
        rules.captured = Captured::Flipped;
        rules
    })
}

fn print_row(name: &str, players: [Player; 2], count: u32) {
    let start = Placing::new(rules(name)).expect("valid rules");
    let games: Vec<_> = (0..count).into_par_iter().map(|it| play(&start, players, it)).collect();
    let sides = |seat: usize| games.iter().map(move |(_, sides)| sides[seat]);
    let [won, lost] = [0, 1].map(|seat| sides(seat).filter(|side| side.is_winner).count());
    let drawn = games.iter().filter(|(result, _)| *result == GameResult::Draw).count();
    let open = games.len() - won - drawn - lost;
    let [mean, other_mean] = [0, 1].map(|seat| {
        let thinking: Duration = sides(seat).map(|side| side.thinking).sum();
        1e3 * thinking.as_secs_f64() / f64::from(sides(seat).map(|side| side.moves).sum::<u32>())
    });
    let most = 1e3 * sides(0).map(|side| side.slowest_move).max().unwrap_or_default().as_secs_f64();
    let [lifts, other_lifts] = [0, 1]
        .map(|seat| f64::from(sides(seat).map(|side| side.lifts).sum::<u32>()) / f64::from(count));
    let ([player, opponent], rate) = (players, Rate::new(won, games.len()));
    println!(
        "{name:11}{player:7}{opponent:11}{won:4}{drawn:6}{lost:5}{open:5}{mean:7.2}{most:6.1}\
         {other_mean:7.2}{lifts:6.1}{other_lifts:6.1}  {rate}"
    );
}

fn main() {
    let (counts, names): (Vec<_>, Vec<_>) = (std::env::args().skip(1))
        .filter(|argument| !argument.starts_with('-'))
        .partition(|argument| argument.parse::<u32>().is_ok());
    let count = counts.first().and_then(|count| count.parse::<u32>().ok());
    let [random, easy, medium, hard] = Level::NAMED.map(Player::Level);
    println!(
        "rules      player against     won drawn lost open     ms  most theirs lifts theirs  \
         won (95% interval)"
    );
    for (rules, players, games) in [
        ("tournament", [easy, random], 200),
        ("tournament", [medium, easy], 200),
        ("tournament", [hard, medium], 100),
        ("tournament", [medium, Player::LookAhead], 100),
        ("classic", [hard, Player::Lifter], 100),
        ("sandwich", [hard, medium], 100),
        ("surround", [hard, medium], 100),
    ] {
        let row = [rules.into(), players[0].to_string(), players[1].to_string()];
        if names.iter().all(|name| row.contains(name)) {
            print_row(rules, players, count.unwrap_or(games).max(1));
        }
    }
}

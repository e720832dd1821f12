//! The match table: each level against the one below, and `hard` against a one-move look-ahead.
//!
//! `cargo bench -p tile-lab -- [GAMES] [NAME…]` plays fewer games, or only the matches that have a
//! player of each name. Times are CPU time, so other work on the machine doesn't weaken a player.

#[path = "../src/games.rs"]
mod games;
#[allow(unused, reason = "this needs only `Rate`")]
#[path = "../src/statistics.rs"]
mod statistics;

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use statistics::Rate;
use tile_rules::{Colour, GameResult, Level, Move, Placing, RuleTest, Rules, Square, Stones, best};

const GAMES: u32 = 200;
const THINKING_TIME: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
enum Player {
    Level(Level),
    TimedHard,
    LookAhead,
}

impl Player {
    fn choose(self, placing: &Placing, colour: Colour, seed: u64) -> Option<Move> {
        let start = ThreadTime::now();
        let think = |level, limit| games::think(placing, level, seed, limit, || start.elapsed());
        match self {
            Self::Level(level) => think(level, None),
            Self::TimedHard => think(Level::Hard, Some(THINKING_TIME)),
            Self::LookAhead => look_ahead(placing, colour, seed),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::TimedHard => f.pad("hard-50ms"),
            Self::LookAhead => f.pad("look-ahead"),
        }
    }
}

/// Takes the tile that would add most to its own best arrangement and to the other side's. The
/// logarithm of a score is its longest string, with the other strings to break ties.
fn look_ahead(placing: &Placing, colour: Colour, seed: u64) -> Option<Move> {
    let rules = placing.rules();
    let value = |square| -> f64 {
        let length = |side| {
            let score =
                best(&with_stone(placing.stones(), square, side), side, rules.scoring).score;
            score.to_string().parse::<f64>().expect("decimal digits").max(1.0).log10()
        };
        Colour::ALL.into_iter().map(length).sum()
    };
    let mut free: Vec<_> = rules.size.squares().filter(|&square| placing.is_free(square)).collect();
    let tie_break = RuleTest::game_seed(seed ^ placing.turns() as u64, 0) >> 32;
    let first = tie_break as usize % free.len();
    free.rotate_left(first);
    let values = free.into_iter().map(|square| (value(square), square));
    values.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, square)| Move::Place(colour, square))
}

fn with_stone(stones: &Stones, square: Square, colour: Colour) -> Stones {
    let mut text = stones.to_string();
    let at = stones.size().index(square) + usize::from(square.row);
    text.replace_range(at..=at, if colour == Colour::Black { "b" } else { "w" });
    text.parse().expect("a position with one more stone")
}

/// One game, from the side of the player under test.
#[derive(Default)]
struct Game {
    is_won: bool,
    is_drawn: bool,
    moves: u32,
    thinking: Duration,
    slowest_move: Duration,
}

fn play(start: &Placing, player: Player, opponent: Player, number: u32) -> Game {
    let side = Colour::ALL[number as usize % 2];
    let seed = RuleTest::game_seed(1, number);
    let mut game = Game::default();
    let (result, _) = games::play(start, |placing, colour| {
        if colour != side {
            return opponent.choose(placing, colour, seed);
        }
        let clock = ThreadTime::now();
        let chosen = player.choose(placing, colour, seed);
        game.moves += 1;
        game.thinking += clock.elapsed();
        game.slowest_move = game.slowest_move.max(clock.elapsed());
        chosen
    });
    let win = if side == Colour::Black { GameResult::FirstWins } else { GameResult::SecondWins };
    Game { is_won: result == win, is_drawn: result == GameResult::Draw, ..game }
}

fn main() {
    let (counts, names): (Vec<_>, Vec<_>) = (std::env::args().skip(1))
        .filter(|argument| !argument.starts_with('-'))
        .partition(|argument| argument.parse::<u32>().is_ok());
    let count = counts.first().and_then(|count| count.parse().ok()).unwrap_or(GAMES).max(1);
    let rules = Rules::preset("tournament").expect("a preset");
    let start = Placing::new(rules).expect("presets are valid");
    let [random, easy, medium, hard] = Level::ALL.map(Player::Level);
    let matches = [
        (easy, random),
        (medium, easy),
        (hard, medium),
        (easy, Player::LookAhead),
        (medium, Player::LookAhead),
        (Player::TimedHard, Player::LookAhead),
    ];
    println!("{count} games on tournament, taking turns to start");
    println!("player     against      won drawn  lost  ms a move (most)  won (95% interval)");
    for (player, opponent) in matches {
        if !names.iter().all(|name| [player.to_string(), opponent.to_string()].contains(name)) {
            continue;
        }
        let games: Vec<_> = (0..count)
            .into_par_iter()
            .map(|number| play(&start, player, opponent, number))
            .collect();
        let won = games.iter().filter(|game| game.is_won).count();
        let drawn = games.iter().filter(|game| game.is_drawn).count();
        let lost = games.len() - won - drawn;
        let moves: u32 = games.iter().map(|game| game.moves).sum();
        let mean = games.iter().map(|game| game.thinking).sum::<Duration>() / moves;
        let most = games.iter().map(|game| game.slowest_move).max().unwrap_or_default();
        let [mean, most] = [mean, most].map(|time| time.as_secs_f64() * 1e3);
        let rate = Rate::new(won, games.len());
        println!(
            "{player:11}{opponent:11}{won:5}{drawn:6}{lost:6}{mean:11.2} ({most:4.1})  {rate}"
        );
    }
}

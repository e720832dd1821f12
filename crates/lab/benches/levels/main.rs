//! The match table: each opponent against the one below, and against other players and rules.
//!
//! `cargo bench -p tile-lab --bench levels -- [games=N] [series=N] [NAME…]` plays another number of
//! games, other seeds, or only the rows that have each name. Every player has a fixed budget of work
//! and times are CPU time, so other work on the machine weakens nobody.

mod endgames;
#[path = "../../src/games.rs"]
mod games;
#[path = "../../../rules/tests/support/last_tiles.rs"]
mod last_tiles;
mod look_ahead;
#[allow(unused, reason = "this needs only `Rate`")]
#[path = "../../src/statistics.rs"]
mod statistics;

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;
use rayon::prelude::*;
use statistics::Rate;
use tile_rules::{
    Arranger, Board, ByColour, Capture, Captured, Colour, GameResult, Level, Move, Placing,
    RuleTest, Rules, Score, score,
};

/// How often the lifter may move or trash a stone in a game.
const LIFTS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Level(Level),
    Lengthener,
    /// A careless lengthener, who arranges as badly as `easy`.
    Newcomer,
    LookAhead,
    Lifter,
}

impl Player {
    fn choose(self, placing: &Placing, colour: Colour, seed: u64, lifts: u32) -> Option<Move> {
        match self {
            Self::Level(level) => games::think(placing, level, seed, None, Duration::default),
            Self::Lengthener => look_ahead::lengthen(placing, colour, seed),
            Self::Newcomer => look_ahead::lengthen_longest(placing, colour, seed),
            Self::LookAhead => look_ahead::choose(placing, colour, seed, false),
            Self::Lifter => look_ahead::choose(placing, colour, seed, lifts < LIFTS),
        }
    }

    /// Its score when it turns the tiles itself, as it does in the game.
    fn arrange(self, end: &Placing, colour: Colour, seed: u64) -> Score {
        let level = match self {
            Self::Level(level) => level,
            Self::Newcomer => Level::Easy,
            _ => Level::Hard,
        };
        let (dealt, scoring) =
            (Board::matched_from_seed(end.rules().size, seed), end.rules().scoring);
        let mut arranger = Arranger::new(&dealt, end.stones(), colour, scoring, level, seed);
        let board = std::iter::repeat_with(|| arranger.step()).flatten().next();
        score(&board.expect("the steps have no end"), end.stones(), colour, scoring)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Lengthener => f.pad("lengthener"),
            Self::Newcomer => f.pad("newcomer"),
            Self::LookAhead => f.pad("look-ahead"),
            Self::Lifter => f.pad("lifter"),
        }
    }
}

/// What one player did in one game.
#[derive(Clone, Copy, Default)]
struct Side {
    /// On each side's best arrangement, and on the one that it makes itself.
    is_winner: bool,
    is_winner_as_arranged: bool,
    moves: u32,
    lifts: u32,
    thinking: Duration,
    slowest_move: Duration,
}

/// The players take turns to start.
fn play(
    start: &Placing,
    players: [Player; 2],
    number: u32,
    series: u64,
) -> (GameResult, [Side; 2]) {
    let seat = |colour| (number as usize + usize::from(colour == Colour::White)) % 2;
    let seed = RuleTest::game_seed(series, number);
    let mut sides = [Side::default(); 2];
    let (result, end) = games::play(start, |placing, colour| {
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
    let scores = ByColour::from_fn(|colour| players[seat(colour)].arrange(&end, colour, seed));
    for colour in Colour::ALL {
        sides[seat(colour)].is_winner_as_arranged =
            end.is_full() && scores[colour] > scores[colour.other()];
    }
    (result, sides)
}

/// A preset, a newcomer's first game, or `tournament` with one of the capture rules and `Flipped`.
fn rules(name: &str) -> Rules {
    if name == "first-game" {
        let mut rules = rules("quick");
        (rules.mask_turns, rules.free_at) = (2, 9);
        return rules;
    }
    Rules::preset(name).unwrap_or_else(|| {
        let mut rules = Rules::preset("tournament").expect("a preset");
        rules.capture = if name == "sandwich" { Capture::Sandwich } else { Capture::Surround };
        rules.captured = Captured::Flipped;
        rules
    })
}

fn print_row(name: &str, players: [Player; 2], count: u32, series: u64) {
    let start = Placing::new(rules(name)).expect("valid rules");
    let games: Vec<_> =
        (0..count).into_par_iter().map(|it| play(&start, players, it, series)).collect();
    let sides = |seat: usize| games.iter().map(move |(_, sides)| sides[seat]);
    let [won, lost] = [0, 1].map(|seat| sides(seat).filter(|side| side.is_winner).count());
    let as_arranged = sides(0).filter(|side| side.is_winner_as_arranged).count();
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
        "{name:11}{player:11}{opponent:11}{won:4}{drawn:6}{lost:5}{open:5}{as_arranged:9}{mean:7.2}{most:6.1}\
         {other_mean:7.2}{lifts:6.1}{other_lifts:6.1}  {rate}"
    );
}

/// Each row's rules, players and number of games.
fn rows() -> Vec<(&'static str, [Player; 2], u32)> {
    let [random, easy, medium, hard] = Level::NAMED.map(Player::Level);
    let opponents @ [first, second, third, .., eighth] = Level::OPPONENTS.map(Player::Level);
    let ladder =
        opponents.array_windows().map(|&[lower, higher]| ("tournament", [higher, lower], 200));
    ladder
        .chain([
            ("tournament", [eighth, hard], 200),
            ("tournament", [Player::Lengthener, first], 200),
            ("tournament", [Player::Newcomer, first], 200),
            ("first-game", [Player::Lengthener, first], 200),
            ("first-game", [Player::Newcomer, first], 200),
            ("tournament", [first, random], 200),
            ("tournament", [easy, second], 200),
            ("tournament", [third, easy], 200),
            ("tournament", [easy, random], 200),
            ("tournament", [medium, easy], 200),
            ("tournament", [hard, medium], 100),
            ("tournament", [medium, Player::LookAhead], 100),
            ("classic", [hard, Player::Lifter], 100),
            ("sandwich", [hard, medium], 100),
            ("surround", [hard, medium], 100),
        ])
        .collect()
}

fn main() {
    let (settings, names): (Vec<_>, Vec<_>) = (std::env::args().skip(1))
        .filter(|argument| !argument.starts_with('-'))
        .partition(|argument| argument.contains('='));
    let setting = |key| {
        let value = settings.iter().find_map(|it| it.strip_prefix(key))?;
        Some(value.parse::<u32>().expect("games= and series= take a whole number").max(1))
    };
    let (count, series) = (setting("games="), setting("series=").unwrap_or(1).into());
    let is_chosen = |row: &[&str]| names.iter().all(|name| row.contains(&name.as_str()));
    println!(
        "rules      player     against     won drawn lost open arranged     ms  most theirs lifts \
         theirs  won (95% interval)"
    );
    for (rules, players, games) in rows() {
        if is_chosen(&[rules, &players[0].to_string(), &players[1].to_string()]) {
            print_row(rules, players, count.unwrap_or(games), series);
        }
    }
    if is_chosen(&["endgames"]) {
        let start = Placing::new(rules("tournament")).expect("valid rules");
        endgames::print(&start, count.unwrap_or(30), series);
    }
}

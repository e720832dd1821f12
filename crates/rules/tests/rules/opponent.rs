#[path = "../support/last_tiles.rs"]
mod last_tiles;

use std::cmp::Ordering;
use std::collections::HashMap;

use last_tiles::{LastTiles, choice};
use proptest::prelude::*;
use proptest::sample::select;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all, support};

fn think(placing: &Placing, level: Level, seed: u64) -> Move {
    let mut thinker = Thinker::new(placing, level, seed);
    // Most slices of a long endgame are far shorter than the others.
    let slices = if level == Level::Eighth { 2_000 } else { 100 };
    (0..slices).find_map(|_| thinker.step()).expect("a move within the budget")
}

pub fn play(rules: &Rules, levels: [Level; 2], seed: u64) -> Placing {
    let mut placing = Placing::new(rules.clone()).unwrap();
    while !placing.is_full() {
        assert!(placing.turns() < 10 * rules.size.tiles(), "the game goes on and on: {rules:?}");
        placing.play(think(&placing, levels[placing.turns() % 2], seed)).unwrap();
    }
    placing
}

/// A game after its first `count` moves.
pub fn replay(game: &Placing, count: usize) -> Placing {
    let mut placing = Placing::new(game.rules().clone()).unwrap();
    game.moves()[..count].iter().for_each(|&played| placing.play(played).unwrap());
    placing
}

/// How Black's score compares with White's after perfect play, by plain minimax. Black begins.
pub fn perfect_result(placing: &Placing) -> Ordering {
    fn search(placing: &Placing, known: &mut HashMap<String, Ordering>) -> Ordering {
        let (stones, rules) = (placing.stones(), placing.rules());
        let is_masking = stones.to_string().matches('.').count() > rules.free_at.into();
        let recent = if is_masking { rules.mask_turns.into() } else { 0 };
        let key =
            format!("{stones}{:?}", placing.moves().iter().rev().take(recent).collect::<Vec<_>>());
        if let Some(&result) = known.get(&key) {
            return result;
        }
        let mover = Colour::ALL[placing.turns() % 2];
        let free = rules.size.squares().filter(|&square| placing.is_free(square));
        let results = free.map(|square| {
            let mut after = placing.clone();
            after.play(Move::Place(mover, square)).unwrap();
            search(&after, known)
        });
        let found = if mover == Colour::Black { results.max() } else { results.min() };
        let score = |colour| best(stones, colour, rules.scoring).score;
        let result = found.unwrap_or_else(|| score(Colour::Black).cmp(&score(Colour::White)));
        known.insert(key, result);
        result
    }
    search(placing, &mut HashMap::new())
}

/// The rules of a newcomer's first game.
fn first_game() -> Rules {
    let mut rules = Rules::preset("quick").unwrap();
    (rules.mask_turns, rules.free_at) = (2, 9);
    rules
}

fn has_won(end: &Placing, side: Colour) -> bool {
    let score = |colour| best(end.stones(), colour, end.rules().scoring).score;
    score(side) > score(side.other())
}

/// How many of `games` the `higher` level wins, with starts alternating.
fn wins(rules: &Rules, higher: Level, lower: Level, games: u64) -> usize {
    let is_won = |&seed: &u64| {
        let side = Colour::ALL[seed as usize % 2];
        let levels = Colour::ALL.map(|colour| if colour == side { higher } else { lower });
        has_won(&play(rules, levels, seed), side)
    };
    (0..games).filter(is_won).count()
}

fn arrange(board: &Board, stones: &Stones, level: Level) -> Score {
    let mut arranger = Arranger::new(board, stones, Colour::White, Scoring::Power(10), level, 0);
    let arranged = std::iter::repeat_with(|| arranger.step()).flatten().next().unwrap();
    assert!(arranged.is_matched());
    score(&arranged, stones, Colour::White, Scoring::Power(10))
}

#[test]
fn a_seed_repeats_its_game() {
    let rules = Rules::preset("duel").unwrap();
    let game = |seed| play(&rules, [Level::Easy, Level::Medium], seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

/// The samples never change.
#[test]
fn the_named_levels_play_as_they_were_released() {
    let samples = include_str!("../samples/level-games.txt");
    assert_eq!(samples.lines().count(), 12);
    for line in samples.lines() {
        let [rules, players, moves] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let rules = Rules::preset(rules).unwrap_or_else(|| Rules::from_ron(rules).unwrap());
        let players: Vec<_> = players.split(' ').collect();
        let game =
            play(&rules, [parse(players[0]), parse(players[1])], players[2].parse().unwrap());
        assert_eq!(game.moves(), parse_all::<Move>(moves), "{line}");
    }
}

#[test]
fn with_no_captures_the_fifth_plays_as_medium_and_the_seventh_as_hard() {
    let game = |levels| play(&first_game(), levels, 1);
    assert_eq!(game([Level::Fifth, Level::Seventh]), game([Level::Medium, Level::Hard]));
}

#[test]
fn opponents_are_known_by_number() {
    assert!(Level::ALL.is_sorted() && Level::ALL.map(Level::number).is_sorted());
    for (level, number) in Level::OPPONENTS.into_iter().zip(1..) {
        assert_eq!((level.number(), level.opponent()), (number, level));
        assert_eq!(parse::<Level>(&number.to_string()), level);
    }
    for text in ["0", "9", "-1", "1.0", ""] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("from 1 to 8"), "{text}");
    }
}

/// A small copy of the match table, which `cargo bench -p tile-lab` plays in full.
#[test]
fn each_level_beats_the_one_below() {
    let mut rules = Rules::preset("match").unwrap().resized(parse("6x6"));
    rules.blocked = parse_all("2,2 5,3 3,6 1,4");
    for &[lower, higher] in Level::NAMED.array_windows() {
        let won = wins(&rules, higher, lower, 16);
        assert!(won > 10, "{higher} won {won} of 16 against {lower}");
    }
}

/// Neighbours are too close for so few games to tell them apart.
#[test]
fn each_opponent_beats_the_one_two_below() {
    for &[lower, _, higher] in Level::OPPONENTS.array_windows() {
        let games = if higher < Level::Hard { 20 } else { 6 };
        let won = wins(&first_game(), higher, lower, games) as u64;
        assert!(2 * won > games, "{higher} won {won} of {games} against {lower}");
    }
}

#[test]
fn hard_and_the_eighth_play_the_last_ten_tiles_perfectly() {
    let mut with_wrong_moves = 0;
    for (seed, fields) in (0..).zip([
        "size: 6x6",
        "size: 4x6, free_at: 0",
        "size: 6x6, scoring: Power(2), free_at: 7, mask_turns: 3, mask_shape: Four",
        "size: 4x6, scoring: Stones, mask_turns: 0",
        "size: 6x4, capture: Surround, captured: Flipped, blocked: [(1, 1)]",
    ]) {
        let rules =
            Rules::from_ron(&format!("move_stones: Never, trash: false, {fields}")).unwrap();
        let game = play(&rules, [Level::Medium; 2], seed);
        for left in [10, 7, 4] {
            let before = replay(&game, game.moves().len() - left);
            let after = |played| {
                let mut after = before.clone();
                after.play(played).unwrap();
                perfect_result(&after)
            };
            let possible = perfect_result(&before);
            let mut chosen =
                [Level::Hard, Level::Eighth].map(|it| think(&before, it, seed)).to_vec();
            chosen.dedup();
            for played in chosen {
                assert_eq!(after(played), possible, "{fields}, {left} left");
            }
            with_wrong_moves +=
                usize::from(before.legal_moves().into_iter().any(|it| after(it) != possible));
        }
    }
    assert!(with_wrong_moves >= 4, "only {with_wrong_moves} positions could be played wrongly");
}

#[test]
fn the_eighth_plays_the_last_14_tiles_perfectly() {
    let mut with_wrong_moves = 0;
    let [tournament, quick] = ["tournament", "quick"].map(|name| Rules::preset(name).unwrap());
    for (rules, seed) in [tournament, quick, first_game()].into_iter().zip(0..) {
        // Most games are settled by then, so take one that ended close.
        let is_close = |end: &Placing| {
            let found = longest(end.stones());
            found.black.length == found.white.length
        };
        let game = (0..).map(|seed| play(&rules, [Level::Medium; 2], seed)).find(is_close).unwrap();
        let mut placing = replay(&game, game.moves().len() - 14);
        let mut minimax = LastTiles::new(&placing);
        for mover in Colour::ALL.repeat(7) {
            let chosen = think(&placing, Level::Eighth, seed);
            let mut after = |played| minimax.result_after(&placing, played);
            let results: Vec<_> = placing.legal_moves().into_iter().map(&mut after).collect();
            let possible = choice(mover, results.iter().copied());
            assert_eq!(after(chosen), possible, "{chosen} on {}", placing.stones());
            with_wrong_moves += usize::from(results.iter().any(|&it| it != possible));
            placing.play(chosen).unwrap();
        }
    }
    assert!(with_wrong_moves >= 4, "only {with_wrong_moves} positions could be played wrongly");
}

#[test]
fn the_first_opponents_err_as_people_do() {
    let rules =
        Rules::from_ron("size: 8x8, mask_turns: 0, move_stones: Never, trash: false").unwrap();
    let assert_plays = |level, moves: &str, expected: &str| {
        let mut placing = Placing::new(rules.clone()).unwrap();
        parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
        for chosen in (0..8).map(|seed| think(&placing, level, seed)) {
            assert!(parse_all(expected).contains(&chosen), "{level} plays {chosen} after {moves}");
        }
    };
    // Three in a line never link.
    let pair = "b3,3 w7,7 b4,3 w1,7";
    assert_plays(Level::First, pair, "b2,3 b5,3");
    assert_plays(Level::Second, pair, "b3,2 b3,4 b4,2 b4,4");
    // It sees no way on across the edge.
    assert_plays(Level::First, "b1,3 w4,7 b2,3 w4,5", "b3,3");
    // 4,4 joins White's strings.
    let threat = "b8,8 w2,3 b8,1 w3,3 b1,8 w5,5 b1,1 w3,4 b8,6 w4,5";
    assert_plays(Level::First, threat, "b8,7");
    assert_plays(Level::Second, threat, "b4,4");
    // It has forgotten the long line that it began with.
    let forgotten = "b1,1 w1,8 b2,1 w2,8 b3,1 w3,8 b4,1 w4,8 b8,8 w1,6 b8,4 w2,6 b8,7 w3,6";
    assert_plays(Level::First, forgotten, "b8,6");
}

#[test]
fn the_first_opponent_loses_to_one_who_only_lengthens_a_string() {
    let is_lost = |&seed: &u64| {
        let (mut placing, side) =
            (Placing::new(first_game()).unwrap(), Colour::ALL[seed as usize % 2]);
        while !placing.is_full() {
            let length = |&played: &Move| {
                let mut after = placing.clone();
                after.play(played).unwrap();
                // Ties would otherwise fill the last rows, in straight lines.
                let tile = placing.rules().size.index(played.landing().unwrap()) as u64;
                let lot = RuleTest::game_seed(tile + 36 * (placing.turns() as u64 + 36 * seed), 0);
                (longest(after.stones())[side].length, lot)
            };
            let own = placing
                .legal_moves()
                .into_iter()
                .filter(|it| matches!(it, &Move::Place(colour, _) if colour == side));
            let is_own_turn = Colour::ALL[placing.turns() % 2] == side;
            let chosen = if is_own_turn {
                own.max_by_key(length).unwrap()
            } else {
                think(&placing, Level::First, seed)
            };
            placing.play(chosen).unwrap();
        }
        has_won(&placing, side)
    };
    let lost = (0..40).filter(is_lost).count();
    assert!(lost > 24, "it lost {lost} of 40");
}

#[test]
fn the_searching_levels_take_stones_off_a_winning_string() {
    // White has just landed on 3,3, in the middle of a long string, and masked the tiles beside it.
    let moves =
        "b5,1 w1,1 b1,5 w4,4 b4,6 w2,1 b6,2 w5,4 b3,5 w2,2 b6,6 w4,3 b1,3 w3,2 b2,4 w5,6 b4,2 w3,3";
    for (fields, levels) in [
        ("move_stones: Never", &Level::NAMED[2..]),
        ("trash: false", &Level::NAMED[3..]),
        ("trash_takes_turn: false", &Level::NAMED[1..]),
    ] {
        let rules = Rules::from_ron(&format!("size: 6x6, mask_shape: Four, {fields}")).unwrap();
        let mut placing = Placing::new(rules).unwrap();
        parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
        let before = longest(placing.stones()).white.length;
        for &level in levels {
            let (mut after, chosen) = (placing.clone(), think(&placing, level, 0));
            after.play(chosen).unwrap();
            assert!(
                longest(after.stones()).white.length < before,
                "{fields}: {level} plays {chosen}"
            );
        }
    }
}

#[test]
fn the_searching_levels_capture_when_it_pays() {
    let rules = "size: 6x6, mask_turns: 0, move_stones: Never, trash: false, free_at: 23, \
        capture: Sandwich, captured: Flipped";
    let mut placing = Placing::new(Rules::from_ron(rules).unwrap()).unwrap();
    let moves = "b1,2 w2,2 b1,5 w3,2 b3,5 w4,2 b5,5 w3,3 b6,4 w2,1";
    parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(think(&placing, level, 0), parse("b5,2"), "{level}");
    }
}

#[test]
fn the_searching_levels_never_stall_a_game() {
    for fields in [
        "trash_takes_turn: false",
        "trash: true",
        "capture: Surround, free_at: 0",
        "capture: Sandwich, free_at: 0, mask_turns: 0, trash_takes_turn: false",
    ] {
        let rules = Rules::from_ron(&format!("size: 4x6, {fields}")).unwrap();
        for seed in 0..4 {
            let moves = play(&rules, [Level::Easy, Level::Medium], seed).moves().to_vec();
            let lifts = moves.iter().filter(|played| !matches!(played, Move::Place(..)));
            assert!(lifts.count() <= rules.size.tiles() / 4);
        }
    }
}

/// Nearly every stone on a crowded board captures here, so just filling tiles never ends the game.
#[test]
fn every_opponent_ends_a_game_of_sandwiches() {
    for (level, mask_turns) in Level::OPPONENTS.into_iter().zip([2, 1].repeat(4)) {
        let rules = format!("size: 8x8, capture: Sandwich, free_at: 0, mask_turns: {mask_turns}");
        let mut placing = Placing::new(Rules::from_ron(&rules).unwrap()).unwrap();
        while GameResult::of(&placing).is_none() {
            // The move that it has before it thinks, to save time.
            placing.play(Thinker::new(&placing, level, 0).best_so_far().unwrap()).unwrap();
        }
        assert!(placing.is_full(), "{level} plays on and on");
    }
}

#[test]
fn a_full_board_has_no_move() {
    let full = play(&Rules::preset("duel").unwrap(), [Level::Random; 2], 0);
    for level in Level::ALL {
        let mut thinker = Thinker::new(&full, level, 0);
        assert_eq!((thinker.step(), thinker.best_so_far()), (None, None));
    }
}

#[test]
fn without_its_budget_a_thinker_goes_on() {
    let placing = Placing::new(Rules::default()).unwrap();
    let mut thinker = Thinker::new(&placing, Level::Easy, 0).without_budget();
    assert_eq!((0..10).find_map(|_| thinker.step()), None);
    assert_eq!(placing.check(thinker.best_so_far().unwrap()), Ok(()));
}

#[test]
fn easy_arranges_imperfectly_and_the_levels_above_perfectly() {
    let (mut improved, mut perfect) = (0, 0);
    for seed in 0..20 {
        let board = Board::matched_from_seed(Size::STANDARD, seed);
        let stones = support::scattered(Size::STANDARD, 40, seed);
        let [untouched, easy, medium, hard] =
            Level::NAMED.map(|level| arrange(&board, &stones, level));
        let best = best(&stones, Colour::White, Scoring::Power(10)).score;
        assert!(untouched <= easy && easy <= best && medium == best && hard == best);
        improved += usize::from(easy > untouched);
        perfect += usize::from(easy == best);
    }
    assert!(improved >= 15 && perfect <= 10, "{improved} improved, {perfect} perfect");
}

#[test]
fn each_of_the_first_five_opponents_arranges_better_than_the_one_below() {
    let digits = |level, seed| {
        let board = Board::matched_from_seed(Size::STANDARD, seed);
        arrange(&board, &support::scattered(Size::STANDARD, 40, seed), level).to_string().len()
    };
    let totals =
        Level::OPPONENTS.map(|level| (0..20).map(|seed| digits(level, seed)).sum::<usize>());
    assert!(totals[..5].is_sorted_by(|a, b| a < b), "{totals:?}");
    assert_eq!(totals[4..], [totals[7]; 4]);
}

proptest! {
    #![proptest_config(seeded(16))]

    /// On a device so slow that each move is the best so far after one slice.
    #[test]
    fn every_opponent_ends_the_game_under_any_rules(rules in strategies::rules(6), seed: u64) {
        for level in Level::OPPONENTS {
            let mut placing = Placing::new(rules.clone()).unwrap();
            while GameResult::of(&placing).is_none() {
                let mut thinker = Thinker::new(&placing, level, seed);
                thinker.step();
                prop_assert_eq!(placing.play(thinker.best_so_far().unwrap()), Ok(()));
            }
            prop_assert!(placing.is_full(), "{} plays on and on", level);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// `random` moves and trashes stones, so the other level meets every kind of position.
    #[test]
    fn every_level_plays_legally_under_any_rules(
        rules in strategies::rules(12), level in select(Level::ALL.to_vec()), seed: u64,
    ) {
        let mut placing = Placing::new(rules).unwrap();
        for turn in 0..60 {
            if placing.is_full() {
                break;
            }
            let mut thinker = Thinker::new(&placing, if turn % 3 == 0 { Level::Random } else { level }, seed);
            prop_assert_eq!(placing.check(thinker.best_so_far().unwrap()), Ok(()));
            thinker.step();
            prop_assert_eq!(placing.play(thinker.best_so_far().unwrap()), Ok(()));
        }
    }
}

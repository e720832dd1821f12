mod brute_force;

use std::collections::BTreeMap;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tile_rules::reasons::*;
use tile_rules::*;

use self::brute_force::{claims, plain, side, stones_of, through};
use crate::opponent::{play, replay};
use crate::strategies::{self, seeded};
use crate::{parse, parse_all, support};

fn game(fields: &str, moves: &str) -> Placing {
    let mut placing = Placing::new(Rules::from_ron(fields).unwrap()).unwrap();
    parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
    placing
}

/// Mostly a new stone, so that the board fills.
fn any_move(placing: &Placing, random: &mut ChaCha8Rng) -> Option<Move> {
    let mut moves = placing.legal_moves();
    if !random.next_u32().is_multiple_of(5) {
        moves.retain(|it| matches!(it, Move::Place(..)));
    }
    moves.get(random.next_u32() as usize % moves.len().max(1)).copied()
}

/// The reasons are just the claims that hold, and a real board has each string that they show.
fn check(placing: &Placing, played: Move) -> Vec<Reason> {
    let mover = match (placing.to_move(), played) {
        (Some(ToMove::Only(colour)), _) | (_, Move::Place(colour, _)) => colour,
        _ => unreachable!("the first move places a stone"),
    };
    let (found, expected) = (reasons(placing, played), claims(placing, played, mover));
    let context = format!("{played} on {}: {found:?}, {expected:?}", placing.stones());
    assert_eq!(found.len(), expected.len(), "{context}");
    let mut next = placing.clone();
    next.play(played).unwrap();
    for (kind, length, tiles) in expected {
        let reason = found.iter().find(|it| it.kind == kind).expect(&context);
        let (colour, stones, count) = match kind {
            Kind::Joins | Kind::Lengthens | Kind::Links => (mover, next.stones(), 1),
            Kind::TwoWays => (mover, next.stones(), 2),
            Kind::Scores { .. } => (mover, next.stones(), 0),
            Kind::Closes => (mover.other(), next.stones(), 1),
            _ => (mover.other(), placing.stones(), 1),
        };
        assert_eq!((reason.colour, reason.length), (colour, length), "{context}");
        assert_eq!(reason.strings.len(), count, "{context}");
        assert!(!reason.tiles.is_empty() && reason.tiles.iter().all(|it| tiles.contains(it)));
        for (string, &tile) in reason.strings.iter().zip(&reason.tiles) {
            // A stone that flips others may lengthen a string that it is no part of.
            let tile = if kind == Kind::Lengthens { string.squares[0] } else { tile };
            let real = through(stones.size(), &stones_of(stones, colour), tile);
            assert!(real.contains(&plain(string)), "{context}");
            match kind {
                Kind::Shortens => assert_eq!(string.squares.len(), longest(stones)[colour].length),
                Kind::TwoWays => {
                    assert!(string.squares.len() >= length && side(string, tile) > 0);
                    assert!(string.squares.contains(&played.landing().unwrap()));
                    assert_ne!(reason.tiles[0], reason.tiles[1]);
                }
                _ => assert_eq!(string.squares.len(), length),
            }
        }
        if matches!(kind, Kind::Joins | Kind::Cuts) {
            let squares = &reason.strings[0].squares;
            let parts: Vec<_> = squares.split(|it| reason.tiles.contains(it)).collect();
            assert!(parts.len() == 2 && parts.iter().all(|part| part.len() >= 2), "{context}");
            let is_theirs = |&it: &Square| placing.stones().get(it) == Some(colour);
            assert!(parts.concat().iter().all(is_theirs), "{context}");
        }
    }
    found
}

#[test]
fn the_reasons_are_exactly_the_claims_that_hold_under_any_rules() {
    let (mut runner, mut random) = (TestRunner::new(seeded(1)), ChaCha8Rng::seed_from_u64(27));
    let mut seen = BTreeMap::new();
    for number in 0..100 {
        let mut rules = strategies::rules(6).new_tree(&mut runner).unwrap().current();
        // Most random rules mask nothing on so small a board.
        if number % 3 != 0 {
            (rules.mask_turns, rules.free_at) = (1 + number % 4, number % 5);
        }
        let mut placing = Placing::new(rules).unwrap();
        for _ in 0..40 {
            let Some(played) = any_move(&placing, &mut random) else { break };
            if random.next_u32().is_multiple_of(2) {
                for reason in check(&placing, played) {
                    *seen.entry(reason.kind.name()).or_insert(0) += 1;
                }
            }
            placing.play(played).unwrap();
        }
    }
    assert!(seen.len() == 10 && seen.values().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn no_move_of_a_large_game_is_too_dense_to_explain() {
    for size in ["8x10", "12x12"] {
        let rules = Rules::preset("match").unwrap().resized(parse(size));
        let game = play(&rules, [Level::Easy; 2], 1);
        let mut was = ByColour::default();
        for (number, &played) in game.moves().iter().enumerate() {
            let (mover, found) = (Colour::ALL[number % 2], reasons(&replay(&game, number), played));
            let now = longest(replay(&game, number + 1).stones())[mover].length;
            let claimed = found.iter().find(|it| it.kind == Kind::Lengthens).map(|it| it.length);
            assert_eq!(claimed, (now > was[mover]).then_some(now));
            was[mover] = now;
        }
    }
}

#[test]
fn among_the_densest_stones_only_what_was_proved_is_said() {
    let full = support::pattern(parse("12x12"), |_| true).to_string();
    let stones = parse(&full.replacen('b', ".", 1));
    assert_eq!(reasons_to_place(&stones, Colour::Black, parse("1,1")), []);
}

#[test]
fn the_weightiest_reason_comes_first() {
    let first = |stones: &str, colour, square: &str| {
        let found = reasons_to_place(&parse(stones), colour, parse(square));
        found.first().map(|it| (it.kind, it.length))
    };
    let apart = "b...../bb..../..b.../..bb../....../......";
    assert_eq!(first(apart, Colour::Black, "2,3"), Some((Kind::Joins, 7)));
    assert_eq!(first(apart, Colour::White, "2,3"), Some((Kind::Cuts, 7)));
    assert_eq!(first(apart, Colour::Black, "4,5"), Some((Kind::Lengthens, 4)));
    assert_eq!(first(apart, Colour::White, "4,5"), Some((Kind::Denies, 4)));
    assert_eq!(first(apart, Colour::White, "6,5"), None);
    // Cutting four stones off theirs outweighs adding one to one's own.
    let beside = "b...../bb..../w.b.../w.bb../....../......";
    assert_eq!(first(beside, Colour::White, "2,3"), Some((Kind::Cuts, 7)));
    assert_eq!(first("b.../..../..../....", Colour::Black, "2,2"), Some((Kind::TwoWays, 3)));
    // Three in a line never link.
    assert_eq!(first("bb..../....../....../......", Colour::Black, "3,1"), Some((Kind::Links, 2)));
}

#[test]
fn a_tile_is_closed_only_by_a_mask_that_is_in_force() {
    // White's stones on 1,1 and 2,2 can only join at 1,2, which is across a corner from 8,3.
    let closed = |fields: &str| {
        let rules = format!("size: 8x8, blocked: [(2, 1)], {fields}");
        let found = reasons(&game(&rules, "w1,1 b5,7 w2,2 b5,4 w7,6"), parse("b8,3"));
        found.into_iter().find(|it| it.kind == Kind::Closes).map(|it| (it.tiles, it.length))
    };
    assert_eq!(closed("mask_turns: 1"), Some((parse_all("1,2"), 3)));
    for fields in ["mask_turns: 0", "mask_turns: 1, mask_shape: Four", "mask_turns: 1, free_at: 57"]
    {
        assert_eq!(closed(fields), None, "{fields}");
    }
}

#[test]
fn a_better_move_is_not_praised_for_what_the_played_one_does_too() {
    let placing = game("size: 6x6, mask_turns: 0", "b2,2 w5,5 b3,2 w5,3");
    let why = |played| reason_to_prefer(&placing, parse("b2,3"), parse(played)).map(|it| it.kind);
    assert_eq!(why("b6,1"), Some(Kind::Lengthens));
    assert_eq!(why("b2,1"), None);
}

#[test]
fn an_illegal_move_has_no_reason() {
    let placing = game("size: 6x6", "b1,1 w4,4");
    for played in parse_all("b2,1 b1,1 w1,4 b9,9 3,3:trash") {
        assert_eq!(reason(&placing, played), None);
    }
    for square in parse_all("1,1 32,32") {
        assert_eq!(reasons_to_place(placing.stones(), Colour::Black, square), []);
    }
}

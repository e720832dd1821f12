use proptest::prelude::*;
use proptest::sample::select;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all, support};

fn think(placing: &Placing, level: Level, seed: u64) -> Move {
    let mut thinker = Thinker::new(placing, level, seed);
    (0..100).find_map(|_| thinker.step()).expect("a budget of at most 100 slices")
}

fn play(rules: &Rules, levels: [Level; 2], seed: u64) -> Placing {
    let mut placing = Placing::new(rules.clone()).unwrap();
    while !placing.is_full() {
        placing.play(think(&placing, levels[placing.turns() % 2], seed)).unwrap();
    }
    placing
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

/// A small copy of the match table, which `cargo bench -p tile-lab` plays in full.
#[test]
fn each_level_beats_the_one_below() {
    let mut rules = Rules::preset("match").unwrap().resized(parse("6x6"));
    rules.blocked = parse_all("2,2 5,3 3,6 1,4");
    for &[lower, higher] in Level::ALL.array_windows() {
        let is_won = |&seed: &u64| {
            let side = Colour::ALL[seed as usize % 2];
            let levels = Colour::ALL.map(|colour| if colour == side { higher } else { lower });
            let end = play(&rules, levels, seed);
            best(end.stones(), side, rules.scoring).score
                > best(end.stones(), side.other(), rules.scoring).score
        };
        let won = (0..16).filter(is_won).count();
        assert!(won > 10, "{higher} won {won} of 16 against {lower}");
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
            Level::ALL.map(|level| arrange(&board, &stones, level));
        let best = best(&stones, Colour::White, Scoring::Power(10)).score;
        assert!(untouched <= easy && easy <= best && medium == best && hard == best);
        improved += usize::from(easy > untouched);
        perfect += usize::from(easy == best);
    }
    assert!(improved >= 15 && perfect <= 10, "{improved} improved, {perfect} perfect");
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

use tile_rules::*;

use crate::parse;

/// Saves, links and leaderboards depend on these values. They must never change.
#[test]
fn deals_are_pinned() {
    for line in include_str!("../samples/deals.txt").lines() {
        let [size, seed, board, solution] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("not a deal: {line}");
        };
        let expected = Deal { board: parse(board), solution: parse(solution) };
        assert_eq!(Deal::from_seed(parse(size), parse(seed)), expected);
        assert_eq!(Board::matched_from_seed(parse(size), parse(seed)), expected.solution);
    }
}

#[test]
fn daily_seeds_are_pinned() {
    assert_eq!([0, 20_000].map(daily_seed), [10532583034483410614, 12760456974330400847]);
}

#[test]
fn a_board_that_comes_out_matched_is_drawn_again() {
    // The first board that this seed draws is matched; one 4×4 board in 2^24 is.
    assert_eq!(Deal::from_seed(parse("4x4"), 14470921).board, parse("1201/3331/3013/0323"));
}

#[test]
fn solutions_cover_every_matched_board() {
    let solutions: std::collections::HashSet<_> =
        (0..4_000).map(|seed| Board::matched_from_seed(parse("4x4"), seed)).collect();
    assert!(solutions.iter().all(Board::is_matched));
    assert_eq!(solutions.len(), 1 << 8);
}

#[test]
fn par_for_phase_one_averages_59_2_on_the_standard_board() {
    let par = |seed| Puzzle::new(Deal::from_seed(Size::STANDARD, seed)).unwrap().par();
    let mean = f64::from((0..4_000).map(par).sum::<u32>()) / 4_000.0;
    assert!((mean - 59.2).abs() < 0.2, "{mean}");
}

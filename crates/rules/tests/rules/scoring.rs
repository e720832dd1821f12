use proptest::prelude::*;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, support};

fn filled(size: Size, colour: Colour) -> Stones {
    support::pattern(size, |_| colour == Colour::Black)
}

/// Whether a loop goes round the torus: its steps then don't cancel out.
fn wraps(size: Size, string: &StoneString) -> bool {
    let steps = string.squares.iter().zip(string.squares.iter().cycle().skip(1));
    let count = |edge| steps.clone().filter(|&(&a, &b)| size.neighbour(a, edge) == b).count();
    count(Edge::Left) != count(Edge::Right) || count(Edge::Top) != count(Edge::Bottom)
}

#[test]
fn the_worked_example() {
    let stones = parse("bbww/bbwb/wwbw/wbwb");
    for (board, colour, points) in [
        ("3132/0201/2023/0201", Colour::Black, 1_100),
        ("3132/0201/2023/0201", Colour::White, 1_100),
        ("2023/1310/2023/1310", Colour::Black, 100_000),
        ("0232/2010/1323/2010", Colour::White, 2_000),
    ] {
        assert_eq!(score(&parse(board), &stones, colour, Scoring::Power(10)), points.into());
    }
}

#[test]
fn each_scoring_counts_a_loop_a_pair_and_a_lone_stone() {
    let (board, stones) = (parse("2323/1010/2323/1010"), parse("bb../bb../..bb/b..."));
    let points = |scoring| score(&board, &stones, Colour::Black, scoring);
    assert_eq!(points(Scoring::Power(10)), 10_100.into());
    assert_eq!(points(Scoring::Power(2)), 20.into());
    assert_eq!(points(Scoring::Stones), 6.into());
    assert_eq!(points(Scoring::Links), 5.into());
}

#[test]
fn scores_are_exact_past_128_bits() {
    let best = best(&filled(parse("12x12"), Colour::White), Colour::White, Scoring::Power(10));
    assert_eq!(best.score.to_string(), format!("1{}", "0".repeat(144)));
}

/// Ren and Zhang, arXiv:2309.02741, figure 1.
#[test]
fn the_published_torus_has_its_four_loops_in_each_shade() {
    let board: Board =
        parse("20231313/02013131/20231313/13102020/31320202/13102020/31320202/13102020");
    for colour in Colour::ALL {
        let loops = strings(&board, &filled(board.size(), colour), colour);
        let mut found: Vec<_> = loops
            .iter()
            .map(|string| (string.squares.len(), wraps(board.size(), string)))
            .collect();
        found.sort_unstable();
        assert_eq!(found, [(4, false), (12, false), (20, false), (28, true)]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Defant and Kravitz, arXiv:2201.03461.
    #[test]
    fn a_loop_that_does_not_wrap_has_a_length_of_4_modulo_8(size in strategies::size(12), seed: u64) {
        let board = Board::matched_from_seed(size, seed);
        for colour in Colour::ALL {
            for string in strings(&board, &filled(size, colour), colour) {
                prop_assert!(string.is_loop);
                prop_assert!(wraps(size, &string) || string.squares.len() % 8 == 4);
            }
        }
    }

    #[test]
    fn strings_never_branch_and_hold_each_link_once(
        size in strategies::size(12), seed: u64, percent in 0..=100usize,
    ) {
        let board = Board::matched_from_seed(size, seed);
        let stones = support::scattered(size, size.tiles() * percent / 100, seed);
        let mut steps = Vec::new();
        for string in Colour::ALL.into_iter().flat_map(|colour| strings(&board, &stones, colour)) {
            let links = string.squares.len() - usize::from(!string.is_loop);
            let pairs = string.squares.iter().zip(string.squares.iter().cycle().skip(1));
            steps.extend(pairs.take(links).flat_map(|(&a, &b)| [(a, b), (b, a)]));
        }
        for square in size.squares() {
            let linked = Edge::ALL.map(|edge| is_linked(&board, &stones, square, edge));
            prop_assert!(linked.iter().filter(|&&linked| linked).count() <= 2);
            for (edge, linked) in Edge::ALL.into_iter().zip(linked) {
                let step = (square, size.neighbour(square, edge));
                prop_assert_eq!(steps.iter().filter(|&&other| other == step).count(), usize::from(linked));
            }
        }
    }
}

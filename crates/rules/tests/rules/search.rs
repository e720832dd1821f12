use proptest::prelude::*;
use proptest::sample::select;
use tile_rules::*;

use crate::parse;
use crate::strategies::{self, seeded};
use crate::support::{self, exhaustive};

fn assert_exact(stones: &Stones, colour: Colour, scoring: Scoring) {
    let found = best(stones, colour, scoring);
    assert!(found.board.is_matched());
    assert_eq!(found.score, score(&found.board, stones, colour, scoring));
    assert_eq!(
        found.score,
        exhaustive::best_score(stones, colour, scoring),
        "{stones} {scoring:?}"
    );
}

#[test]
fn the_worked_example() {
    let stones = parse("bbww/bbwb/wwbw/wbwb");
    let points = Colour::ALL.map(|colour| best(&stones, colour, Scoring::Power(10)).score);
    assert_eq!(points, [100_000, 2_000].map(Score::from));
}

#[test]
fn best_equals_exhaustive_search_on_the_standard_board() {
    for (seed, clumps) in [(0, 40), (1, 40), (2, 4), (3, 1)] {
        let stones = support::clumped(Size::STANDARD, 40, clumps, seed);
        assert_exact(&stones, Colour::Black, Scoring::Power(10));
    }
    assert_exact(&support::scattered(Size::STANDARD, 72, 0), Colour::Black, Scoring::Power(3));
}

/// Repeating patterns have many strings of one length, which is where bounds and ties go wrong.
#[test]
fn best_equals_exhaustive_search_on_repeating_patterns() {
    for (period, slant, gaps) in (3..=6).flat_map(|period| {
        (0..period).flat_map(move |slant| [1, 2].map(|gaps| (period, slant, gaps)))
    }) {
        let is_black = |at: Square| (at.column + slant * at.row) % period >= gaps;
        for scoring in [Scoring::Power(2), Scoring::Power(10)] {
            assert_exact(&support::pattern(parse("6x6"), is_black), Colour::Black, scoring);
        }
    }
}

/// The short strings lie far below the last digit that a float keeps of the long one.
#[test]
fn a_huge_base_is_exact_to_its_last_digit() {
    let scoring = Scoring::Power(u32::MAX);
    for seed in 0..20 {
        let stones = support::scattered(parse("4x6"), 19, seed);
        let mut board = Board::matched_from_seed(stones.size(), 0);
        let mut highest = Score::default();
        // A Gray code over the four columns and six rows visits every matched board.
        for step in 0..1u32 << 10 {
            highest = highest.max(score(&board, &stones, Colour::Black, scoring));
            let (square, edge) = match step.trailing_ones() as u8 % 10 {
                column @ ..4 => (Square::new(column, 0), Edge::Top),
                line => (Square::new(0, line - 4), Edge::Left),
            };
            let tile = board[square];
            let flips = tile.turned(Direction::Clockwise).is_dark(edge) != tile.is_dark(edge);
            let direction = if flips { Direction::Clockwise } else { Direction::Anticlockwise };
            board.turn_line(Turn { square, direction });
        }
        assert_eq!(best(&stones, Colour::Black, scoring).score, highest, "{stones}");
    }
}

/// Too large to search exhaustively, but a mirror image takes the search down another path.
#[test]
fn the_largest_board_is_searched_in_slices_and_agrees_with_its_mirror_image() {
    let size = parse("12x12");
    let mut most_steps = 0;
    for black in [72, 96, 120, 136] {
        let stones = support::scattered(size, black, 0);
        let mirrored = support::pattern(size, |Square { column, row }| {
            stones.get(Square::new(row, column)) == Some(Colour::Black)
        });
        let mut search = BestSearch::new(&stones, Colour::Black, Scoring::Power(10));
        let (steps, found) = (1..).find_map(|steps| Some((steps, search.step()?))).unwrap();
        assert_eq!(found.score, best(&mirrored, Colour::Black, Scoring::Power(10)).score);
        assert_eq!(search.step(), Some(found));
        most_steps = most_steps.max(steps);
    }
    assert!(most_steps > 10);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn best_equals_exhaustive_search(
        size in select(vec!["4x4", "6x4", "4x6", "6x6", "8x4", "4x8"]),
        percent in 0..=100usize,
        clumps in 1..20usize,
        seed: u64,
        scoring in strategies::scoring().prop_filter("fits 128 bits", |&s| s != Scoring::Power(u32::MAX)),
    ) {
        let size: Size = parse(size);
        let stones = support::clumped(size, size.tiles() * percent / 100, clumps, seed);
        for colour in Colour::ALL {
            assert_exact(&stones, colour, scoring);
        }
    }
}

//! What each clue says of a board.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tile_rules::clues::*;
use tile_rules::*;

use super::clues;
use crate::strategies::{seeded, size};
use crate::support::pattern;
use crate::{parse, parse_all};

const BOARD: &str = "3202/0131/3202/0131";

#[test]
fn a_corner_counts_four_edges_across_the_seam() {
    let (board, clue): (Board, Clue) = (parse(BOARD), parse("corner:1,1=2"));
    let squares: Vec<Square> = parse_all("1,1 4,1 4,4 1,4");
    let edges = [Edge::Left, Edge::Top, Edge::Right, Edge::Bottom];
    assert_eq!(clue.edges(&board), squares.iter().copied().zip(edges).collect::<Vec<_>>());
    assert_eq!(clue.squares(&board), squares);
    let list = "corner:1,1=0 corner:1,1=1 corner:1,1=2 corner:1,4=3 corner:1,4=4";
    let broken: Vec<Clue> = parse_all("corner:1,1=0 corner:1,1=1 corner:1,4=3");
    assert_eq!(clues("4x4", list).broken(&board), broken);
}

#[test]
fn pins_and_twins_speak_of_their_tiles() {
    let board = parse(BOARD);
    let clues = clues("4x4", "twin:2,1=4,3 pin:3,1=0 twin:1,1=1,2 pin:3,4=2");
    assert_eq!(clues.broken(&board), clues.list()[2..]);
    assert_eq!(clues.pinned(), [Line::Row(0), Line::Row(3), Line::Column(2)]);
    assert_eq!(clues.list()[0].squares(&board), parse_all::<Square>("2,1 4,3"));
    assert_eq!(clues.list()[1].squares(&board), parse_all::<Square>("3,1"));
}

#[test]
fn a_twins_row_breaks_one_half_of_it_and_its_column_the_other() {
    let (mut board, twins): (Board, Clue) = (parse(BOARD), parse("twin:2,1=4,3"));
    assert_eq!(twins.halves(&board), Some([true, true]));
    for (line, halves) in [
        (Line::Row(2), [false, true]),
        (Line::Column(1), [false, false]),
        (Line::Row(0), [true, false]),
    ] {
        board.turn_line(board.turn_of(line));
        assert_eq!(twins.halves(&board), Some(halves));
    }
    for other in ["pin:3,1=0", "twin:2,1=9,9"] {
        assert_eq!(parse::<Clue>(other).halves(&board), None);
    }
}

#[test]
fn a_clue_off_the_board_or_on_a_broken_loop_does_not_hold() {
    let unmatched = parse("3202/1320/2003/0231");
    for clue in parse_all::<Clue>("pin:5,1=0 twin:1,1=1,5 corner:9,9=2 dark:1,5=4 dark:2,1=4") {
        assert!(!clue.holds(&unmatched), "{clue}");
        assert_eq!((clue.squares(&unmatched), clue.edges(&unmatched)), (vec![], vec![]));
    }
}

/// Ren and Zhang, arXiv:2309.02741, figure 1.
#[test]
fn the_published_torus_has_its_loops() {
    let board: Board =
        parse("20231313/02013131/20231313/13102020/31320202/13102020/31320202/13102020");
    for colour in Colour::ALL {
        let holds = |&length: &u8| {
            board.size().squares().any(|at| Clue::Loop(at, colour, length).holds(&board))
        };
        assert_eq!((4..=64).filter(holds).collect::<BTreeSet<_>>(), [4, 12, 20, 28].into());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_loop_is_the_string_that_stones_would_make(size in size(12), seed: u64) {
        let board = Board::matched_from_seed(size, seed);
        for colour in Colour::ALL {
            let stones = pattern(size, |_| colour == Colour::Black);
            for StoneString { squares, .. } in strings(&board, &stones, colour) {
                let (at, length) = (squares[squares.len() / 3], squares.len() as u8);
                let clue = Clue::Loop(at, colour, length);
                prop_assert!(clue.holds(&board));
                prop_assert!(!Clue::Loop(at, colour, length + 4).holds(&board));
                let found: HashSet<_> = clue.squares(&board).into_iter().collect();
                prop_assert_eq!(found, HashSet::from_iter(squares));
                for (at, edge) in clue.edges(&board) {
                    prop_assert!(is_linked(&board, &stones, at, edge));
                }
            }
        }
    }

    #[test]
    fn the_turn_of_a_line_changes_that_line_alone(size in size(32), seed: u64) {
        let board = Board::matched_from_seed(size, seed);
        for line in Line::all(size) {
            let after = crate::clue_play::turned(&board, line);
            let changed = |&it: &Line| Setting::on(&board, it) != Setting::on(&after, it);
            prop_assert_eq!(Line::all(size).filter(changed).collect::<Vec<_>>(), [line]);
            prop_assert_eq!(board.line_of(board.turn_of(line)), line);
        }
    }
}

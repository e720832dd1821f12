use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all};

fn after(rule_file: &str, moves: &str) -> Placing {
    let mut placing = Placing::new(Rules::from_ron(rule_file).unwrap()).unwrap();
    parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
    placing
}

#[test]
fn the_first_player_takes_either_colour_and_then_turns_alternate() {
    assert_eq!(after("()", "").to_move(), Some(ToMove::Either));
    assert_eq!(after("()", "w1,1").to_move(), Some(ToMove::Only(Colour::Black)));
    assert_eq!(after("()", "w1,1 1,1:trash").to_move(), Some(ToMove::Only(Colour::White)));
}

#[test]
fn a_mask_wraps_round_the_torus() {
    assert_eq!(after("()", "b1,1").masked(), parse_all("2,1 8,1 1,2 2,2 8,2 1,10 2,10 8,10"));
    assert_eq!(after("(mask_shape: Four)", "b1,1").masked(), parse_all("2,1 8,1 1,2 1,10"));
    assert_eq!(after("(mask_turns: 0)", "b1,1").masked(), []);
}

#[test]
fn a_mask_lasts_two_turns_whatever_becomes_of_its_stone() {
    let is_masked = |moves: &str| after("()", moves).is_masked(parse("2,2"));
    for second in ["w5,5", "1,1:5,5", "1,1:trash"] {
        assert!(is_masked(&format!("b1,1 {second}")));
        assert!(!is_masked(&format!("b1,1 {second} b5,8")));
    }
    assert!(after("()", "b1,1 1,1:5,5").is_masked(parse("6,6")));
    assert!(after("()", "b1,1 1,1:trash").is_free(parse("1,1")));
}

#[test]
fn a_tile_that_is_emptied_under_a_mask_is_masked() {
    assert!(after("()", "b1,1 w5,5 b5,8 w2,2 1,1:trash").is_masked(parse("1,1")));
}

#[test]
fn a_trashing_that_is_no_turn_ages_no_mask() {
    let before = after("(trash_takes_turn: false)", "b1,1 w5,5");
    let trashed = after("(trash_takes_turn: false)", "b1,1 w5,5 5,5:trash 1,1:trash");
    assert_eq!((trashed.masked(), trashed.to_move()), (before.masked(), before.to_move()));
}

#[test]
fn masks_that_would_cover_everything_yield_oldest_first() {
    let placing = after("(size: (4, 4))", "b1,1 w2,3 b3,1 w4,3");
    assert_eq!(placing.masked(), parse_all("1,2 3,2 4,2 1,3 3,3 1,4 3,4 4,4"));
}

#[test]
fn nothing_is_masked_among_the_last_tiles_and_blocked_ones_do_not_count() {
    let blocked = "(1, 3), (2, 3), (3, 3), (4, 3), (3, 1)";
    let ten_left = after(&format!("(size: (4, 4), blocked: [{blocked}])"), "b1,1");
    let nine_left = after(&format!("(size: (4, 4), blocked: [{blocked}, (3, 2)])"), "b1,1");
    assert_eq!((ten_left.masked().len(), nine_left.masked().len()), (8, 0));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (rule_file, refused, why) in [
        ("()", "w3,8", "it is black's turn"),
        ("()", "b9,1", "9,1 is off the 8x10 board"),
        ("()", "32,32:trash", "32,32 is off the 8x10 board"),
        ("()", "b5,5", "5,5 already has a stone"),
        ("()", "1,1:1,1", "1,1 already has a stone"),
        ("()", "5,5:2,2", "2,2 is masked this turn"),
        ("()", "3,8:trash", "3,8 has no stone"),
        ("(blocked: [(3, 8)])", "b3,8", "3,8 is blocked"),
        ("(move_stones: Own)", "5,5:3,8", "the stone on 5,5 is not yours"),
        ("(move_stones: Never)", "1,1:3,8", "stones can't be moved in this game"),
        ("(trash: false)", "1,1:trash", "this game has no trash"),
    ] {
        let mut placing = after(rule_file, "b1,1 w5,5");
        assert_eq!(placing.play(parse(refused)).unwrap_err().to_string(), why);
        assert_eq!(placing, after(rule_file, "b1,1 w5,5"));
    }
}

#[test]
fn a_stone_can_be_lifted_if_it_can_be_moved_or_trashed() {
    let liftable = |rule_file| {
        ["1,1", "5,5", "3,8"].map(|square| after(rule_file, "b1,1 w5,5").can_lift(parse(square)))
    };
    assert_eq!(liftable("(trash: false)"), [true, true, false]);
    assert_eq!(liftable("(trash: false, move_stones: Own)"), [true, false, false]);
    assert_eq!(liftable("(trash: false, move_stones: Never)"), [false, false, false]);
    assert_eq!(liftable("(move_stones: Never)"), [true, true, false]);
}

/// The masks, worked out as the rules put it: all of them, less the oldest until a tile is free.
fn expected_masks(placing: &Placing) -> Vec<Square> {
    let (rules, stones) = (placing.rules(), placing.stones());
    let is_empty = |&square: &Square| stones.get(square).is_none() && !stones.is_blocked(square);
    let empty: Vec<_> = rules.size.squares().filter(is_empty).collect();
    let is_turn = |played: &&Move| rules.trash_takes_turn || !matches!(played, Move::Trash(_));
    let turns: Vec<_> = placing.moves().iter().filter(is_turn).collect();
    let covers = |centre: Square, square: Square| {
        let apart = |a: u8, b: u8, side: u8| a.abs_diff(b).min(side - a.abs_diff(b));
        let across = apart(centre.column, square.column, rules.size.columns());
        let down = apart(centre.row, square.row, rules.size.rows());
        (if rules.mask_shape == MaskShape::Eight { across.max(down) } else { across + down }) == 1
    };
    (turns.len().saturating_sub(rules.mask_turns.into())..turns.len())
        .filter(|_| empty.len() > rules.free_at.into())
        .map(|oldest| {
            let centres = || turns[oldest..].iter().filter_map(|played| played.landing());
            let is_masked = |&square: &Square| centres().any(|centre| covers(centre, square));
            empty.iter().copied().filter(is_masked).collect::<Vec<_>>()
        })
        .find(|masked| masked.len() < empty.len())
        .unwrap_or_default()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_stone_can_be_placed_until_the_board_is_full(
        mut rules in strategies::rules(8),
        picks in prop::collection::vec(any::<(Index, bool)>(), 0..60),
    ) {
        // Captures that empty tiles can go on for ever.
        rules.captured = Captured::Flipped;
        let mut placing = Placing::new(rules).unwrap();
        let mut picks = picks.into_iter();
        while !placing.is_full() {
            prop_assert_eq!(placing.masked(), expected_masks(&placing));
            let moves = placing.legal_moves();
            let placements = moves.iter().filter(|legal| matches!(legal, Move::Place(..))).count();
            prop_assert!(placements > 0);
            let pick = picks.next().map_or(0, |(index, any)| index.index(if any { moves.len() } else { placements }));
            placing.play(moves[pick]).unwrap();
        }
        prop_assert!(!placing.stones().to_string().contains('.'));
        prop_assert_eq!((placing.to_move(), placing.legal_moves()), (None, vec![]));
    }
}

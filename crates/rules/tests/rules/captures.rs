use proptest::prelude::*;
use proptest::sample::Index;
use tile_rules::*;

use crate::strategies::{self, seeded};
use crate::{parse, parse_all};

const SANDWICH: &str = "b3,1 w4,1 b2,3 w1,1 b2,1";
pub const SURROUND: &str = "b2,1 w2,2 b1,2 w4,4 b3,2 w4,3 b2,3";

fn after(fields: &str, moves: &str) -> Placing {
    let rules = Rules::from_ron(&format!("(size: (4, 4), mask_turns: 0, {fields})")).unwrap();
    let mut placing = Placing::new(rules).unwrap();
    parse_all(moves).into_iter().for_each(|played| placing.play(played).unwrap());
    placing
}

fn taken(fields: &str, moves: &str) -> Vec<Square> {
    after(fields, moves).last_capture().map(|taken| taken.squares).unwrap_or_default()
}

#[test]
fn a_sandwich_wraps_round_the_torus_and_needs_a_second_stone() {
    let rules = "free_at: 0, capture: Sandwich";
    let placing = after(rules, SANDWICH);
    assert_eq!(placing.stones(), &parse(".bb./..../.b../...."));
    assert_eq!(placing.prisoners(), ByColour { black: 2, white: 0 });
    assert_eq!(taken(rules, SANDWICH), parse_all("1,1 4,1"));
    assert_eq!(taken(rules, "w1,1 b1,3 w2,1 b2,3 w3,1 b4,1"), []);
    assert_eq!(taken(rules, &format!("{SANDWICH} w4,4")), []);
}

#[test]
fn a_group_with_no_empty_tile_beside_it_is_taken() {
    let flipped = after("free_at: 0, capture: Surround, captured: Flipped", SURROUND);
    assert_eq!(flipped.stones(), &parse(".b../bbb./.b.w/...w"));
    let walled = "free_at: 0, capture: Surround, blocked: [(2, 1), (1, 2), (3, 2)]";
    assert_eq!(taken(walled, "w2,2 b2,3"), parse_all("2,2"));
}

#[test]
fn nothing_is_captured_once_the_landing_leaves_few_tiles_empty() {
    assert_eq!(taken("free_at: 10, capture: Sandwich", SANDWICH).len(), 2);
    assert_eq!(taken("free_at: 11, capture: Sandwich", SANDWICH), []);
}

#[test]
fn a_moved_stone_captures_for_its_own_colour() {
    let placing = after("free_at: 0, capture: Sandwich", "b1,1 w2,1 b3,3 3,3:3,1");
    assert_eq!(placing.last_capture().unwrap().by, Colour::Black);
    assert_eq!(placing.prisoners(), ByColour { black: 1, white: 0 });
}

#[test]
fn the_new_fields_are_written_only_where_they_differ_from_classic() {
    for rules in Rules::preset_names().filter_map(Rules::preset) {
        let json = serde_json::to_string(&rules).unwrap();
        assert!(!(json + &rules.to_ron()).contains("capture"));
    }
    let flipped = Rules::from_ron("(captured: Flipped)").unwrap();
    let json = serde_json::to_value(&flipped).unwrap();
    assert_eq!((json.get("capture"), json["captured"].as_str()), (None, Some("Flipped")));
}

/// What the stone that landed on `at` takes, worked out as the rules put it.
fn expected(rules: &Rules, stone: &dyn Fn(Square) -> Option<Colour>, at: Square) -> Vec<Square> {
    let size = rules.size;
    let is_empty = |square| stone(square).is_none() && !rules.blocked.contains(&square);
    let is_other = |square| stone(square) == stone(at).map(Colour::other);
    let around = |square| Edge::ALL.map(|edge| size.neighbour(square, edge));
    let is_sandwiched = |square| {
        Edge::ALL.into_iter().any(|edge| {
            let ray = std::iter::successors(Some(at), |&it| Some(size.neighbour(it, edge)));
            let run: Vec<_> = ray.skip(1).take_while(|&it| is_other(it)).collect();
            let end = size.neighbour(*run.last().unwrap_or(&at), edge);
            run.contains(&square) && end != at && stone(end) == stone(at)
        })
    };
    let is_surrounded = |square| {
        let mut group = vec![square];
        while let Some(next) =
            group.iter().flat_map(|&it| around(it)).find(|it| is_other(*it) && !group.contains(it))
        {
            group.push(next);
        }
        let border: Vec<_> = group.into_iter().flat_map(around).collect();
        border.contains(&at) && !border.into_iter().any(is_empty)
    };
    let is_late = size.squares().filter(|&it| is_empty(it)).count() <= rules.free_at.into();
    let is_taken = |square| match rules.capture {
        Capture::Sandwich => is_sandwiched(square),
        Capture::Surround => is_surrounded(square),
        _ => false,
    };
    size.squares().filter(|&square| !is_late && is_other(square) && is_taken(square)).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_landing_takes_what_the_rules_say(
        rules in strategies::rules(6),
        picks in prop::collection::vec(any::<(Index, u8)>(), 50),
    ) {
        let mut placing = Placing::new(rules.clone()).unwrap();
        for (index, kind) in picks {
            let mut moves = placing.legal_moves();
            moves.retain(|legal| kind < 50 || matches!(legal, Move::Place(..)));
            if moves.is_empty() {
                break;
            }
            let (before, played) = (placing.clone(), *index.get(&moves));
            placing.play(played).unwrap();
            let (colour, from, to) = match played {
                Move::Place(colour, to) => (colour, None, to),
                Move::Shift { from, to } => (before.stones().get(from).unwrap(), Some(from), to),
                Move::Trash(_) => continue,
            };
            let landed = |square| match square {
                _ if square == to => Some(colour),
                _ => before.stones().get(square).filter(|_| Some(square) != from),
            };
            let taken = expected(&rules, &landed, to);
            let left = (rules.captured == Captured::Flipped).then_some(colour);
            for square in rules.size.squares() {
                let stone = if taken.contains(&square) { left } else { landed(square) };
                prop_assert_eq!(placing.stones().get(square), stone);
            }
            prop_assert_eq!(placing.prisoners()[colour], before.prisoners()[colour] + taken.len());
            prop_assert_eq!(placing.last_capture().map(|it| it.squares).unwrap_or_default(), taken);
        }
    }
}

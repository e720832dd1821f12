//! Random inputs for the property tests.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use tile_rules::{
    Capture, Captured, Direction, MaskShape, MoveStones, Rules, Scoring, Size, Square, Turn,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2014), failure_persistence: None, ..Config::default() }
}

pub fn size(longest_side: u8) -> impl Strategy<Value = Size> {
    let side = || (2..=longest_side / 2).prop_map(|half| 2 * half);
    (side(), side()).prop_map(|(columns, rows)| Size::new(columns, rows).unwrap())
}

pub fn square(size: Size, index: Index) -> Square {
    size.squares().nth(index.index(size.tiles())).unwrap()
}

pub fn turn(size: Size, (index, clockwise): (Index, bool)) -> Turn {
    let direction = if clockwise { Direction::Clockwise } else { Direction::Anticlockwise };
    Turn { square: square(size, index), direction }
}

pub fn scoring() -> impl Strategy<Value = Scoring> {
    use Scoring::{Links, Power, Stones};
    select(vec![Power(2), Power(3), Power(10), Power(u32::MAX), Stones, Links])
}

/// Valid rules, with every field varied.
pub fn rules(longest_side: u8) -> impl Strategy<Value = Rules> {
    let masks = (
        prop_oneof![0..4u8, 0..=Rules::MAX_MASK_TURNS],
        select(vec![MaskShape::Eight, MaskShape::Four]),
        prop_oneof![0..12u8, any::<u8>()],
    );
    let moving = select(vec![MoveStones::Any, MoveStones::Own, MoveStones::Never]);
    let blocked = prop::collection::vec(any::<Index>(), 0..15);
    let captures = (
        select(vec![Capture::Never, Capture::Sandwich, Capture::Surround]),
        select(vec![Captured::Removed, Captured::Flipped]),
    );
    (
        "\\PC{0,20}",
        size(longest_side),
        masks,
        moving,
        any::<[bool; 2]>(),
        scoring(),
        blocked,
        captures,
    )
        .prop_map(|(name, size, masks, move_stones, trash, scoring, blocked, captures)| {
            let mut rules = Rules::default().resized(size);
            (rules.name, rules.move_stones, rules.scoring) = (name, move_stones, scoring);
            (rules.mask_turns, rules.mask_shape, rules.free_at) = masks;
            [rules.trash, rules.trash_takes_turn] = trash;
            (rules.capture, rules.captured) = captures;
            rules.blocked = blocked.into_iter().map(|index| square(size, index)).collect();
            rules
        })
}

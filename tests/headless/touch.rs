//! Taps and double-taps on the puzzle.

use std::time::Duration;

use bevy::{input::touch::TouchPhase::*, prelude::*};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use tile_rotation::{Current, Phase};
use tile_rules::{Deal, Direction, Puzzle, PuzzlePhase, Square, Turn};

use crate::{EXAMPLE, EXAMPLE_MATCHED, common::square, device::Device};

pub fn assert_board(device: &mut Device, board: &str, moves: u32) {
    let report = device.settle();
    assert_eq!((report.text("board"), &report["moves"]), (board, &json!(moves)));
    device.assert_entities_equal_rules();
    device.assert_picture_is_true();
}

#[test]
fn the_worked_example_passes_through_each_phase() {
    let mut device = Device::new(EXAMPLE);
    let steps = [
        ("2,1-", Phase::Match),
        ("3,3+", Phase::Align),
        ("1,2-", Phase::Align),
        ("3,1-", Phase::Solved),
    ];
    for (turn, phase) in steps {
        device.turn(turn);
        device.assert_entities_equal_rules();
        assert_eq!(device.app.world().resource::<State<Current<Phase>>>().0, phase);
    }
    assert_board(&mut device, "3132/0201/2023/0201", 4);
    device.tap("1,1");
    assert_board(&mut device, "3132/0201/2023/0201", 4);
}

#[test]
fn down_and_up_in_one_frame_is_one_tap_that_shows_in_that_frame_even_after_a_sleep() {
    let mut device = Device::new(EXAMPLE);
    let at = device.tile("3,1");
    device.touch(0, Started, at);
    device.touch(0, Ended, at);
    device.step(Duration::from_secs(60));
    assert!((0.05..0.5).contains(&device.angle("3,1")), "{}", device.angle("3,1"));
    assert_board(&mut device, "3212/1320/2003/0231", 1);
}

#[test]
fn quick_taps_on_one_tile_turn_it_back() {
    for (taps, board, moves) in [(2, "3232", 1), (3, "3222", 2), (4, "3212", 3)] {
        let mut device = Device::new(EXAMPLE);
        for _ in 0..taps {
            device.tap("3,1");
            device.wait(280);
        }
        assert_board(&mut device, &format!("{board}/1320/2003/0231"), moves);
        assert_eq!(device.angle("3,1"), -(moves as f32));
    }
}

#[test]
fn the_double_tap_time_runs_from_lift_to_touch() {
    let mut device = Device::new(EXAMPLE);
    device.tap("3,1");
    device.wait(310);
    device.tap("3,1");
    assert_board(&mut device, "3222/1320/2003/0231", 2);

    device.tap("3,1");
    device.wait(250);
    device.hold("3,1", 400);
    assert_board(&mut device, "3212/1320/2003/0231", 3);
}

#[test]
fn quick_taps_on_different_tiles_are_each_a_turn() {
    let mut device = Device::new(EXAMPLE);
    for at in [device.tile("1,1"), device.tile("2,1"), device.tile("1,1")] {
        device.touch(0, Started, at);
        device.touch(0, Ended, at);
    }
    device.frame();
    assert_board(&mut device, "1302/1320/2003/0231", 3);
}

#[test]
fn overlapping_thumbs_each_tap() {
    for (second, board) in [("2,1", "0302"), ("1,1", "1202")] {
        let mut device = Device::new(EXAMPLE);
        let (left, right) = (device.tile("1,1"), device.tile(second));
        for (id, phase, at) in
            [(1, Started, left), (2, Started, right), (1, Ended, left), (2, Ended, right)]
        {
            device.touch(id, phase, at);
            device.frame();
        }
        assert_board(&mut device, &format!("{board}/1320/2003/0231"), 2);
    }
}

#[test]
fn twenty_taps_a_second_all_count_and_the_entities_follow_the_rules() {
    for seed in 0..6 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let mut deal = Deal::from_seed("6x8".parse().unwrap(), seed);
        if seed % 2 == 0 {
            deal.board = tile_rules::Board::matched_from_seed(deal.board.size(), seed + 100);
        }
        let mut device =
            Device::new(&format!("--board {} --solution {}", deal.board, deal.solution));
        let (mut expected, mut last) = (Puzzle::new(deal).unwrap(), None);
        for _ in 0..30 {
            let square = Square::new(chance.random_range(0..6), chance.random_range(0..8));
            if last.replace(square) == Some(square) {
                continue;
            }
            let taps = chance.random_range(1..=3);
            for _ in 0..taps {
                device.tap(&square.to_string());
                device.assert_entities_equal_rules();
                device.wait(34);
            }
            let direction = if taps == 1 { Direction::Clockwise } else { Direction::Anticlockwise };
            (0..(taps - 1).max(1)).for_each(|_| expected.turn(Turn { square, direction }).unwrap());
        }
        assert_board(&mut device, &expected.board().to_string(), expected.moves());
        assert_eq!(device.report().squares("yellow"), expected.yellow());
        assert_eq!(expected.phase() == PuzzlePhase::Align, seed % 2 == 0);
    }
}

#[test]
fn a_wobble_across_an_edge_stays_on_the_tile_first_touched() {
    let mut device = Device::new(EXAMPLE);
    let (x, y) = device.report().point_in(square("1,1"), (0.98, 0.5));
    for (phase, x) in [(Started, x), (Moved, x + 8.0), (Ended, x + 8.0)] {
        device.touch(0, phase, (x, y));
        device.frame();
    }
    assert_board(&mut device, "0202/1320/2003/0231", 1);
    device.touch(0, Started, (x, y));
    device.frame();
    device.touch(0, Moved, (x + 8.0, y));
    device.wait(520);
    assert_eq!(device.report()["design"], "side-arrow");
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut device = Device::new(EXAMPLE);
    let at = device.tile("1,1");
    device.touch(0, Started, at);
    device.frame();
    device.touch(0, Canceled, at);
    device.frame();
    assert_board(&mut device, "3202/1320/2003/0231", 0);
}

#[test]
fn the_first_tap_of_a_double_tap_ends_no_phase() {
    let mut device = Device::new(EXAMPLE);
    device.turn("2,1-");
    device.tap("3,3");
    device.wait(200);
    assert!(device.report().board().is_matched());
    assert_eq!(device.report()["phase"], "match");
    device.tap("3,3");
    assert_board(&mut device, "3102/1320/2033/0231", 2);
    assert_eq!(device.report()["phase"], "match");
}

#[test]
fn touching_another_tile_ends_the_wait() {
    let mut device = Device::new(EXAMPLE);
    device.turn("2,1-");
    device.tap("3,3");
    let at = device.tile("1,1");
    device.touch(0, Started, at);
    device.frame();
    assert_eq!(device.report()["phase"], "align");
}

#[test]
fn a_double_tap_never_shows_the_wrong_line_finish_its_turn() {
    // Clockwise on 1,2 turns its column, and anticlockwise its row.
    let mut device = Device::new(EXAMPLE_MATCHED);
    let before = device.angle("1,3");
    device.tap("1,2");
    let at = device.tile("1,2");
    let mut furthest: f32 = 0.0;
    for frame in 0..80 {
        match frame {
            17 => device.touch(0, Started, at),
            45 => device.touch(0, Ended, at),
            _ => {}
        }
        device.frame();
        furthest = furthest.max((device.angle("1,3") - before).abs());
    }
    assert!(furthest > 0.1 && furthest < 0.5, "{furthest}");
    assert_board(&mut device, "3102/0231/2013/0231", 1);
}

#[test]
fn a_line_follows_as_a_ripple() {
    let mut device = Device::new(EXAMPLE_MATCHED);
    let tiles = ["1,2", "1,3", "1,4"];
    let before = tiles.map(|tile| device.angle(tile));
    device.tap("1,2");
    device.wait(100);
    let [tapped, near, far] =
        [0, 1, 2].map(|index| (device.angle(tiles[index]) - before[index]).abs());
    assert!(tapped > near && near > far, "{tapped} {near} {far}");
}

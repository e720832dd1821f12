//! What the monkey's fingers do.

use std::time::Duration;

use bevy::input::touch::TouchPhase::*;
use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use tile_rules::Move;

use super::hints;
use crate::{common::Report, device::Device};

/// None of these leaves the game on the board.
const BOARD_KEYS: &str = "Left Right Up Down Space Shift+Space r c Shift+r Shift+c m t i k l";
const OTHER_KEYS: &str = "Enter Tab Escape Back z y h n d s b w = - 0";
const WINDOWS: [(f32, f32); 6] =
    [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (820.0, 1180.0), (240.0, 240.0), (1.0, 1.0)];

pub fn anything(device: &mut Device, report: &Report, chance: &mut ChaCha8Rng) {
    let anywhere = (chance.random_range(-20.0..860.0), chance.random_range(-20.0..860.0));
    let tile = any_tile(report, chance);
    let buttons = report["buttons"].as_object().unwrap().keys();
    let button = buttons.choose(chance).map_or(anywhere, |name| report.button(name));
    let on_board = report["screen"] == "board";
    match chance.random_range(0..100) {
        0..15 if on_board && report["phase"] == "place" && report["problem"].is_null() => {
            let (colour, square) = report.next_stone();
            hints::play(device, report, Move::Place(colour.parse().unwrap(), square));
        }
        0..22 if on_board => hints::ask_or_follow(device, report),
        0..40 => device.tap_at(button),
        40..48 => device.tap_at(tile),
        48..82 => {
            let phase = [Started, Moved, Moved, Ended, Ended, Canceled].into_iter().choose(chance);
            let at = [anywhere, tile, tile, button].into_iter().choose(chance);
            device.touch(chance.random_range(0..3), phase.unwrap(), at.unwrap());
            if chance.random_bool(0.5) {
                device.frame();
            }
        }
        82..94 => {
            device.keys(BOARD_KEYS.split(' ').chain(OTHER_KEYS.split(' ')).choose(chance).unwrap());
        }
        94..98 => device.step(Duration::from_millis(chance.random_range(1..700))),
        98 => device.suspend_for(Duration::from_secs(100)),
        _ => {
            let (width, height) = WINDOWS.into_iter().choose(chance).unwrap();
            device.resize(width, height);
        }
    }
}

pub fn anything_but_deleting(device: &mut Device, report: &Report, chance: &mut ChaCha8Rng) {
    if can_delete(report) {
        (0..3).for_each(|id| device.touch(id, Canceled, (0.0, 0.0)));
        device.keys("Back");
    } else {
        anything(device, report, chance);
    }
}

/// Turns, locks and ties, for the hints to find their way out of.
pub fn on_the_board(device: &mut Device, report: &Report, chance: &mut ChaCha8Rng) {
    if report["phase"] == "solved" {
        device.frame();
    } else if chance.random_bool(0.3) {
        device.tap_at(any_tile(report, chance));
    } else {
        device.keys(BOARD_KEYS.split(' ').choose(chance).unwrap());
    }
}

fn any_tile(report: &Report, chance: &mut ChaCha8Rng) -> (f32, f32) {
    report.tile(report.board().size().squares().choose(chance).unwrap())
}

pub fn can_delete(report: &Report) -> bool {
    ["delete-game", "delete-oldest"].iter().any(|id| report.button_rect(id).is_some())
}

pub fn come_to_rest(device: &mut Device) {
    (0..3).for_each(|id| device.touch(id, Canceled, (0.0, 0.0)));
    device.suspend_for(Duration::from_secs(1));
    device.resize(390.0, 844.0);
    for _ in 0..50 {
        let report = wait_for_others(device);
        if report["toast"].is_string() {
            device.stall(30_000);
            device.frame();
        } else if report["screen"] != "board" || report.button_rect("menu").is_none() {
            device.keys("Back");
        } else {
            return;
        }
    }
    panic!("Back doesn't lead to the board from {}", device.report().0);
}

/// For the computer's move, and for any search.
pub fn wait_for_others(device: &mut Device) -> Report {
    device.until(|it| {
        let can_move = it["match"].is_null() && it["review"].is_null() && it["screen"] == "board";
        let is_thinking = it["opponents_turn"] == true && it["phase"] != "over" && can_move;
        !is_thinking && it["searching"].is_null()
    })
}

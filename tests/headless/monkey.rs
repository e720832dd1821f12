//! Random touches, keys, resizes, suspends and restarts, across every screen.
//!
//! `TILE_MONKEY_EVENTS` and `TILE_MONKEY_SEED` make a longer or another run.

use std::{collections::BTreeSet, time::Duration};

use bevy::input::touch::TouchPhase::*;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{common::Report, device::Device};

const KEYS: &str =
    "Left Right Up Down Space Shift+Space Enter Tab Escape Back z y h n d s b w m t = - 0";
const WINDOWS: [(f32, f32); 6] =
    [(320.0, 568.0), (390.0, 844.0), (844.0, 390.0), (820.0, 1180.0), (240.0, 240.0), (1.0, 1.0)];

pub fn number(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

fn act(device: &mut Device, report: &Report, chance: &mut ChaCha8Rng) {
    let anywhere = (chance.random_range(-20.0..860.0), chance.random_range(-20.0..860.0));
    let squares: Vec<_> = report.board().size().squares().collect();
    let tile = report.tile(*squares.choose(chance).unwrap());
    let buttons: Vec<_> = report["buttons"].as_object().unwrap().keys().collect();
    let button = buttons.choose(chance).map_or(anywhere, |name| report.button(name));
    let on_board = report["screen"] == "board";
    match chance.random_range(0..100) {
        // Left to pure chance it would never finish a game.
        0..30
            if on_board && report["phase"] == "place" && report.button_rect("black").is_some() =>
        {
            device.place_next_stone();
        }
        0..30 if on_board && report["moves"].is_number() => match report["hint"].as_str() {
            Some(hint) => {
                let at = report.tile(hint.parse::<tile_rules::Turn>().unwrap().square);
                (0..1 + usize::from(hint.ends_with('-'))).for_each(|_| device.tap_at(at));
                device.step(Duration::from_secs(1));
            }
            None => _ = device.keys("h"),
        },
        0..40 => device.tap_at(button),
        40..48 => device.tap_at(tile),
        48..82 => {
            let phase = *[Started, Moved, Moved, Ended, Ended, Canceled].choose(chance).unwrap();
            device.touch(
                chance.random_range(0..3),
                phase,
                *[anywhere, tile, tile, button].choose(chance).unwrap(),
            );
            if chance.random_bool(0.5) {
                device.frame();
            }
        }
        82..94 => _ = device.keys(KEYS.split(' ').collect::<Vec<_>>().choose(chance).unwrap()),
        94..98 => device.step(Duration::from_millis(chance.random_range(1..700))),
        98 => device.suspend_for(Duration::from_secs(100)),
        _ => {
            let (width, height) = *WINDOWS.choose(chance).unwrap();
            device.resize(width, height);
        }
    }
}

/// Returns with a small game on the board, which the monkey stands a chance of finishing.
fn assert_reload_gives_the_same_game(mut device: Device, next_flags: &str) -> Device {
    (0..3).for_each(|id| device.touch(id, Canceled, (0.0, 0.0)));
    device.suspend_for(Duration::from_secs(1));
    while device.report()["screen"] != "board" || device.report().button_rect("menu").is_none() {
        device.resize(390.0, 844.0);
        device.keys("Back");
    }
    let before = device.until(|it| !it.text("status").contains("thinking"));
    // Launching into stones would change the game by design.
    let forget_settings = |folder: &std::path::Path| {
        std::fs::write(
            folder.join("settings.ron"),
            "(version: 1, data: (seen_stones_lesson: true))",
        )
        .unwrap();
    };
    let mut device = device.restart_after("", forget_settings, |_| {});
    let after = device.report();
    for field in [
        "phase", "design", "moves", "par", "score", "ranked", "stones", "masked", "to_move",
        "result", "toast",
    ] {
        assert!(
            after[field] == before[field] || field == "toast" && after[field].is_null(),
            "{field}: {} then {}",
            before.0,
            after.0
        );
    }
    assert!(after["board"] == before["board"] || after["phase"] == "over");
    device.restart(next_flags)
}

#[test]
fn nothing_panics_entities_equal_the_rules_and_a_reload_gives_the_same_game() {
    let mut chance = ChaCha8Rng::seed_from_u64(number("TILE_MONKEY_SEED", 1));
    let (mut device, mut seen) = (Device::new(""), BTreeSet::new());
    for event in 1..=number("TILE_MONKEY_EVENTS", 3000) {
        let report = device.report();
        seen.extend(["screen", "phase"].map(|field| report.text(field).to_owned()));
        act(&mut device, &report, &mut chance);
        device.assert_entities_equal_rules();
        if event % 250 == 0 {
            let flags = ["--size 4x4", "--stones --size 4x4", ""].choose(&mut chance).unwrap();
            device = assert_reload_gives_the_same_game(device, flags);
        }
    }
    println!("The monkey saw {seen:?}");
    assert!(seen.len() >= 8, "the monkey is stuck: it saw only {seen:?}");
}

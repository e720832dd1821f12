//! Stored files with random damage: each opens and can be played on, or is set aside untouched.
//!
//! `TILE_MUTATIONS` and `TILE_MUTATION_SEED` make a longer or another run.

use std::{collections::BTreeMap, fs, path::Path};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    EXAMPLE,
    device::Device,
    files::{samples, samples_in, with_samples},
    monkey::number,
    sharing::drop_file,
};

/// Values at the edges of their types, and words that mean something in another place.
const WORDS: &str = "0 1 2 3 4 5 6 13 33 255 65535 4294967295 18446744073709551615 \
                     true false None Undo Redo Done Turn Move Typed Daily é";
/// Each page shows what one of the files holds.
const PAGES: &str = "leaderboards statistics online settings stones games journey calendar";
/// Each round has one of these, over the files of `version-1`.
const LATER_SAMPLES: [&str; 5] =
    ["version-1", "version-1-games", "version-1-clues", "version-1-language", "version-2-games"];

fn mutate(bytes: &mut Vec<u8>, chance: &mut ChaCha8Rng) {
    let at = chance.random_range(0..=bytes.len());
    let span = at..bytes.len().min(at + chance.random_range(1..60));
    match chance.random_range(0..20) {
        0 => _ = bytes.drain(span),
        1 => _ = bytes.splice(at..at, bytes[span].to_vec()),
        2 => bytes.insert(at, chance.random()),
        3 => _ = bytes.splice(at..at, b"([Some({".repeat(10_000)),
        // Most keep the syntax, to reach the checks behind it.
        4 | 5 => {
            let mut lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
            if let Some(&line) = lines.choose(chance) {
                let at = lines.iter().position(|other| *other == line).unwrap();
                lines.splice(at..=at, vec![line; *[0, 2, 300].choose(chance).unwrap()]);
            }
            *bytes = lines.concat();
        }
        _ => {
            let is_number = chance.random_bool(0.8);
            let words = WORDS.split(' ').filter(|it| it.starts_with(char::is_numeric) == is_number);
            let word = words.collect::<Vec<_>>().choose(chance).unwrap().bytes();
            let is_part = if is_number { u8::is_ascii_digit } else { u8::is_ascii_alphabetic };
            let start = at + bytes[at..].iter().take_while(|byte| !is_part(byte)).count();
            let length = bytes[start..].iter().take_while(|byte| is_part(byte)).count();
            bytes.splice(start..start + length, word);
        }
    }
}

fn return_to_board(device: &mut Device) {
    while device.report()["screen"] != "board" {
        device.keys("Back");
    }
}

fn play_on(device: &mut Device) {
    device.keys("z Space h");
    device.wait(400);
    return_to_board(device);
    device.keys("z z y");
    for page in PAGES.split(' ').chain(["resume-the-stones"]) {
        device.keys("Escape");
        if device.report().button_rect(page).is_some() {
            device.press(page);
        }
        return_to_board(device);
    }
    device.keys("Space z z y");
    device.assert_entities_equal_rules();
}

#[test]
fn a_damaged_file_is_played_on_or_set_aside() {
    let mut chance = ChaCha8Rng::seed_from_u64(number("TILE_MUTATION_SEED", 1));
    let (mut opened, mut refused) = (0, 0);
    for round in 0..number("TILE_MUTATIONS", 12) {
        // A launch is slow, and the files are read apart, so all are damaged at once.
        let later = samples_in(LATER_SAMPLES[round as usize % LATER_SAMPLES.len()]);
        let mut files: BTreeMap<_, _> = samples().into_iter().chain(later).collect();
        for (name, bytes) in &mut files {
            if name == "game.ron" && chance.random_bool(0.3) {
                *bytes = include_bytes!("../formats/version-1-match.ron").to_vec();
            }
            mutate(bytes, &mut chance);
        }
        let write = |folder: &Path| {
            files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
        };
        println!("Round {round}");
        let mut device = with_samples(Device::new(EXAMPLE), write);
        let toast = device.report().button_rect("toast");
        assert!(toast.is_none_or(|[left, ..]| left >= 0.0), "the message is wider than the screen");
        play_on(&mut device);
        for (name, bytes) in &files {
            match fs::read(device.folder().join(format!("{name}.aside-1"))) {
                Ok(kept) => {
                    assert!(kept == *bytes && toast.is_some(), "{name}");
                    refused += 1;
                }
                Err(_) => opened += 1,
            }
        }
    }
    println!("{opened} files opened, and {refused} were set aside.");
    assert!(opened > 0 && refused > 0);
}

#[test]
fn a_damaged_backup_is_played_on_or_changes_nothing() {
    let mut chance = ChaCha8Rng::seed_from_u64(number("TILE_MUTATION_SEED", 1));
    let (mut taken, mut refused) = (0, 0);
    for round in 0..number("TILE_MUTATIONS", 12) {
        println!("Round {round}");
        let mut backup = include_bytes!("../formats/version-1-backup-clues.ron").to_vec();
        mutate(&mut backup, &mut chance);
        let mut device = Device::new(EXAMPLE);
        let before = device.turn("1,1+").games();
        drop_file(&mut device, &backup);
        let after = device.settle();
        if after.games() == before {
            assert!(after["toast"].is_string() && after["language"] == "en", "{}", after.0);
            refused += 1;
        } else {
            play_on(&mut device);
            taken += 1;
        }
    }
    println!("{taken} backups were taken in, and {refused} refused.");
    assert!(taken > 0 && refused > 0);
}

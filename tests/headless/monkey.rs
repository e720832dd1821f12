//! Random touches, keys, resizes, suspends, restarts, kills, backups and links to its own games,
//! across every screen and language.
//!
//! `TILE_MONKEY_EVENTS` and `TILE_MONKEY_SEED` make a longer or another run. It is played in rounds,
//! each from a fresh install with the next seed, so a fault can be sought again from its own round.
//! All is seeded but the frame in which the computer or the server answers.

use std::{collections::BTreeSet, time::Duration};

use bevy::input::touch::TouchPhase::*;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;
use tile_model::{ProblemOrigin, SavedGame, Session};
use tile_rules::{Shared, clues::Recipe};

use crate::{
    backup::{contents, export, import},
    common::{Report, Server},
    device::Device,
    games::link,
    languages,
    sharing::drop_file,
};

const LONGEST_ROUND: u64 = 10_000;
const EVENTS_BETWEEN_RESTARTS: u64 = 250;

const KEYS: &str = "Left Right Up Down Space Shift+Space Enter Tab Escape Back z y h n d s b w m t = - 0 r Shift+c i k l";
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
            Some(_) if report["clues"].is_array() => _ = device.keys("h"),
            Some(hint) => {
                let at = report.tile(hint.parse::<tile_rules::Turn>().unwrap().square);
                (0..1 + usize::from(hint.ends_with('-'))).for_each(|_| device.tap_at(at));
                device.stall(1000);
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

/// Returns the game as it is saved, with no screen or review over it.
fn come_to_rest(device: &mut Device) -> Report {
    (0..3).for_each(|id| device.touch(id, Canceled, (0.0, 0.0)));
    device.suspend_for(Duration::from_secs(1));
    while device.report()["screen"] != "board" || device.report().button_rect("menu").is_none() {
        device.resize(390.0, 844.0);
        device.keys("Back");
    }
    device.until(|it| {
        let is_thinking = it["opponents_turn"] == true && it["match"].is_null();
        (it["phase"] == "over" || !is_thinking) && it["searching"].is_null()
    })
}

fn assert_reload_gives_the_same_game(mut device: Device, flags: &str) -> Device {
    let before = come_to_rest(&mut device);
    // Launching into stones would change the game by design.
    let forget_settings = |folder: &std::path::Path| {
        let settings = "(version: 1, data: ())";
        std::fs::write(folder.join("settings.ron"), settings).unwrap();
    };
    let mut device = device.restart_after(flags, forget_settings, |_| {});
    let after = device.report();
    let fields = "design seed moves par score ranked rules stones masked to_move match result clues locked marked prisoners problem";
    // How a match has ended is the server's to say, and a finished game shows any arrangement.
    let phase = before["match"].is_null().then_some("phase");
    let board = (before["phase"] != "over").then_some("board");
    for field in fields.split(' ').chain(phase).chain(board) {
        assert!(after[field] == before[field], "{field}: {} then {}", before.0, after.0);
    }
    assert_no_file_was_set_aside(&device);
    device
}

fn assert_no_file_was_set_aside(device: &Device) {
    let names: Vec<_> = device.files().into_keys().collect();
    assert!(names.iter().all(|name| !name.to_string_lossy().contains(".aside")), "{names:?}");
}

/// The games that have had a move in them.
#[derive(Default)]
struct Played(BTreeSet<String>);

impl Played {
    /// `may_delete` if the last thing done could have been a press on Delete.
    fn assert_all_kept(&mut self, report: &Report, may_delete: bool) {
        let games = report["games"].as_array().unwrap();
        let id = |game: &serde_json::Value| game["id"].as_str().unwrap().to_owned();
        let kept: BTreeSet<_> = games.iter().map(id).collect();
        assert!(
            may_delete || self.0.is_subset(&kept),
            "of {:?}, one is gone from {}",
            self.0,
            report.0
        );
        self.0.retain(|id| kept.contains(id));
        self.0.extend(games.iter().filter(|game| game["moves"] != 0).map(id));
    }
}

fn can_delete(report: &Report) -> bool {
    ["delete-game", "delete-oldest"].iter().any(|id| report.button_rect(id).is_some())
}

/// The flags that open the link to one of the device's own games.
fn own_link(device: &mut Device, chance: &mut ChaCha8Rng) -> Option<String> {
    let report = device.report();
    let id = report.game_id(chance.random_range(0..report.games().len().min(4)));
    let file = std::fs::read(device.folder().join(format!("game-{id}.ron"))).ok()?;
    let session = tile_model::decode::<SavedGame>(&file).unwrap().session;
    let query = match &session {
        _ if session.level().is_some() => format!("level={}", session.level()?),
        Session::Problem(it) => match it.origin() {
            ProblemOrigin::Course(number) => format!("problem={number}"),
            ProblemOrigin::Daily(day) => format!("problem-day={day}"),
        },
        Session::Puzzle(it) => {
            format!("code={}", Shared::Deal { size: it.size(), seed: it.seed()? })
        }
        Session::Clues(it) => {
            let Recipe { size, grade, seed } = it.origin().recipe()?;
            format!("size={size}&seed={seed}&clues={grade}")
        }
        Session::Stones(it) => {
            let (rules, board) = (it.rules().clone(), it.first_board().clone());
            format!(
                "code={}",
                Shared::Game { rules, board, events: it.events().cloned().collect() }
            )
        }
    };
    Some(format!("--code https://tiles.example/?design={}&{query}", session.design()))
}

/// Each kept game of a backup that is not a match, as its start and its events.
fn histories(backup: &[u8]) -> Vec<(String, Vec<serde_json::Value>)> {
    let backup = contents(backup);
    let kept = backup["games"].as_array().unwrap().iter().filter(|it| it["is_kept"] == true);
    let records = kept.map(|it| &it["session"][0]).filter(|it| it["rival"][0]["server"].is_null());
    records.map(|it| (it["board"].to_string(), it["events"].as_array().unwrap().clone())).collect()
}

/// Plays on in a second place, and brings that back. No move of either may be missing then.
fn play_in_two_places(device: Device, flags: &str, chance: &mut ChaCha8Rng) -> Device {
    let (here, backup) = export(device, flags);
    let there = import(Device::with_seed(chance.random(), ""), &backup, "");
    let [(here, ours), (_, theirs)] = [(here, flags), (there, "")].map(|(mut device, flags)| {
        for _ in 0..15 {
            let report = device.report();
            if !can_delete(&report) {
                act(&mut device, &report, chance);
            }
        }
        export(device, flags)
    });
    let (here, merged) = export(import(here, &theirs, flags), flags);
    let merged = histories(&merged);
    for (board, events) in [ours, theirs].iter().flat_map(|it| histories(it)) {
        let is_kept = merged.iter().any(|it| it.0 == board && it.1.starts_with(&events));
        assert!(is_kept, "the game on {board} has lost some of {events:?}");
    }
    here
}

/// Returns the screens and the phases that it saw.
fn play_round(seed: u64, events: u64) -> BTreeSet<String> {
    println!("The round of seed {seed}");
    let server = seed.is_multiple_of(2).then(Server::start);
    let online = server.as_ref().map(Server::flag).unwrap_or_default();
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let (mut device, mut seen) = (Device::with_seed(chance.random(), &online), BTreeSet::new());
    let (mut played, mut backups) = (Played::default(), Vec::<Vec<u8>>::new());
    for event in 1..=events {
        let report = device.assert_entities_equal_rules();
        if report["access_tree"].is_object() && device.next_frame().is_none() {
            device.assert_can_be_heard(report.text("screen"));
        }
        seen.extend(["screen", "phase"].map(|field| format!("{field} {}", report.text(field))));
        act(&mut device, &report, &mut chance);
        if let Some(backup) = backups.choose(&mut chance).filter(|_| chance.random_bool(0.01)) {
            drop_file(&mut device, backup);
            seen.insert("import".into());
        }
        played.assert_all_kept(&device.report(), can_delete(&report));
        if event.is_multiple_of(EVENTS_BETWEEN_RESTARTS) {
            device.assert_entities_equal_rules();
            device = assert_reload_gives_the_same_game(device, &online);
            played.assert_all_kept(&device.report(), false);
            // A kill may take the last moves with it, but no game that was on the disk.
            let mut may_have_deleted = false;
            for _ in 0..chance.random_range(0..20) {
                let report = device.report();
                may_have_deleted |= can_delete(&report);
                act(&mut device, &report, &mut chance);
            }
            device = device.kill(&online);
            played.assert_all_kept(&device.report(), may_have_deleted);
            assert_no_file_was_set_aside(&device);
            if event.is_multiple_of(3 * EVENTS_BETWEEN_RESTARTS) {
                device = play_in_two_places(device, &online, &mut chance);
            }
            let backup;
            (device, backup) = export(device, &online);
            backups.push(backup);
            played.assert_all_kept(&device.report(), false);
            if let Some(link) = own_link(&mut device, &mut chance) {
                device = device.restart(&format!("{link} {online}"));
                played.assert_all_kept(&device.report(), false);
                seen.insert("own link".into());
            }
            // It stands a chance of finishing a small game.
            let starts = [
                "--size 4x4",
                "--stones --size 4x4",
                "--clues medium --size 4x4",
                "--level 5",
                &format!("--problem {}", chance.random_range(1..=120)),
                &link(chance.random()),
            ];
            if let Some(start) = starts.get(chance.random_range(0..7)) {
                let language = languages::tags().choose(&mut chance).unwrap();
                device = device.restart(&format!("{start} {online} --language {language}"));
                played.assert_all_kept(&device.report(), false);
            }
            if chance.random_bool(0.3) {
                device.use_screen_reader();
            }
        }
    }
    seen
}

#[test]
fn nothing_panics_entities_equal_the_rules_no_game_is_lost_and_a_reload_gives_the_same_game() {
    let (first_seed, events) = (number("TILE_MONKEY_SEED", 1), number("TILE_MONKEY_EVENTS", 3000));
    // Two at the least, since every other round has a server.
    let rounds = events.div_ceil(LONGEST_ROUND).max(2);
    let seeds = first_seed..first_seed + rounds;
    let seen: BTreeSet<_> =
        seeds.flat_map(|seed| play_round(seed, events.div_ceil(rounds))).collect();
    println!("The monkey saw {seen:?}");
    assert!(seen.contains("import") && seen.contains("own link"), "it saw only {seen:?}");
    assert!(seen.len() >= 12, "the monkey is stuck: it saw only {seen:?}");
}

//! What 250 saved games cost, beside one.

use std::{path::Path, process::Command, time::Duration};

use bevy::input::keyboard::Key;
use temp_dir::TempDir;

use crate::{
    engine::Engine,
    games,
    program::thread_time,
    row::{self, median, millis},
};

const GAMES: usize = 250;
const ROUNDS: usize = 21;
/// The spread between two runs of the same thing.
const NOISE: f64 = 1.05;

pub fn measure() {
    let folders = [GAMES, 1].map(folder_with);
    let rounds = [(); ROUNDS].map(|()| folders.each_ref().map(|it| launch_and_move(it.path())));
    let figures = [
        "CPU time to open the saves and lay out the board",
        "our systems in the frame that saves a move",
    ];
    for (figure, name) in figures.into_iter().enumerate() {
        let [many, one] = [0, 1].map(|folder| median(rounds.map(|round| round[folder][figure])));
        let (ours, baseline) = (format!("{many:.2} ms"), format!("with one game, {one:.2} ms"));
        row::judged(
            &format!("{name}, with {GAMES} games"),
            &ours,
            &baseline,
            "the same, within 5%",
            many <= NOISE * one,
        );
    }
    let sizes =
        folders[0].path().read_dir().unwrap().flatten().map(|it| it.metadata().unwrap().len());
    let kilobytes = sizes.sum::<u64>() / 1000;
    row::judged(
        &format!("{GAMES} games of 80 moves, stored"),
        &format!("{kilobytes} kB"),
        "",
        "a browser's 5 MB",
        kilobytes < 2500,
    );
}

fn folder_with(games: usize) -> TempDir {
    let (folder, backup) = (games::new_folder(), TempDir::new().unwrap());
    let saved = (0..games).map(|id| {
        format!("(id: {id}, day: 20000, is_kept: true, session: {}),", games::puzzle_text(80))
    });
    std::fs::write(backup.child("file"), EMPTY_BACKUP.replace("GAMES", &saved.collect::<String>()))
        .unwrap();
    let mut import = Command::new(env!("CARGO_BIN_EXE_tile-rotation"));
    import.arg("--data-dir").arg(folder.path()).arg("--import").arg(backup.child("file"));
    assert!(import.output().unwrap().status.success());
    folder
}

const EMPTY_BACKUP: &str = "(version: 1, data: (games: [GAMES], days: {}, scores: [], settings: (), presets: [], \
    players: {}, setup: (rules: (), computer_starts: false), statistics: (tallies: [], streak: 0, longest_streak: 0)))";

fn launch_and_move(folder: &Path) -> [f64; 2] {
    let began = thread_time();
    let mut engine = Engine::without_renderer(folder, "");
    let launch = millis(thread_time() - began);
    engine.press(Key::Space);
    let moves = [(); 5].map(|()| {
        engine.step(Duration::from_secs(1));
        engine.tap();
        engine.settle()[0].ours
    });
    [launch, median(moves)]
}

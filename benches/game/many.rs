//! What 10,000 saved games cost, beside one, and a backup of the most games allowed.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use bevy::input::keyboard::Key;
use temp_dir::TempDir;
use tile_model::{NewGame, Session};
use tile_rules::{Design, Size};

use crate::{
    engine::{Engine, FRAME},
    games,
    program::thread_time,
    row::{self, median, millis},
};

const GAMES: u64 = 10_000;
const MOST_GAMES: u64 = 100_000;
const ROUNDS: usize = 21;
/// The spread between two runs of the same thing.
const NOISE: f64 = 1.05;

pub fn measure() {
    let folders = [GAMES - 1, 0].map(|solved| folder_with(solved).0);
    let rounds = [(); ROUNDS].map(|()| folders.each_ref().map(|it| launch_and_move(it.path())));
    let figures = [
        ("CPU time to open the saves and lay out the board", 1.25, "1.25 × one game"),
        ("our systems in the frame that saves a move", NOISE, "the same, within 5%"),
    ];
    for (figure, (name, most, target)) in figures.into_iter().enumerate() {
        let [many, one] = [0, 1].map(|folder| median(rounds.map(|round| round[folder][figure])));
        let (ours, baseline) = (format!("{many:.2} ms"), format!("with one game, {one:.2} ms"));
        let name = format!("{name}, with 10,000 games");
        row::judged(&name, &ours, &baseline, target, many <= most * one);
    }
    let [many, few] = [folders[0].path(), folder_with(199).0.path()].map(scroll);
    row::judged(
        "a frame of the list of 10,000 games, scrolled 50 pixels a frame",
        &format!("{:.2} ms, at worst {:.2}", many[0], many[1]),
        &format!("with 200 games, {:.2} ms, at worst {:.2}", few[0], few[1]),
        "16 ms at worst",
        many[1] <= millis(FRAME),
    );
    let sizes =
        folders[0].path().read_dir().unwrap().flatten().map(|it| it.metadata().unwrap().len());
    row::noted(
        "10,000 solved games, stored",
        &format!("{} MB", sizes.sum::<u64>() / 1_000_000),
        "",
    );
}

pub fn measure_backup() {
    let [most, many] = [MOST_GAMES, GAMES].map(|games| {
        let ((folder, import), elsewhere) = (folder_with(games - 1), TempDir::new().unwrap());
        let export = transfer(folder.path(), "--export", &elsewhere.child("file")).0;
        let (again, said) = transfer(folder.path(), "--import", &elsewhere.child("file"));
        assert!(said.contains("all here already"), "{said}");
        let text = fs::read_to_string(elsewhere.child("file")).unwrap();
        assert_eq!(text.matches("is_kept:true").count() as u64, games);
        let [import, export, again] = [import, export, again].map(|it| it.as_secs_f64());
        format!("{import:.1} s, {export:.1} s and {again:.1} s; {} MB", text.len() / 1_000_000)
    });
    let figure = "importing 100,000 games, exporting them, and importing that";
    row::noted(figure, &most, &format!("10,000 games, {many}"));
}

/// With one more game, unfinished, on the board. Also returns how long the import took.
fn folder_with(solved: u64) -> (TempDir, Duration) {
    let (folder, elsewhere) = (games::new_folder(), TempDir::new().unwrap());
    let sessions = [games::puzzle_text(80)].into_iter().chain((0..solved).map(solved_text));
    // Spread like real ids, which decides the order of the folder's names and of the keys.
    let ids = || (0..=solved).map(|number| number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let saved = ids()
        .zip(sessions)
        .map(|(id, it)| format!("(id:{id},day:20000,is_kept:true,session:{it}),"));
    let backup =
        BACKUP.replace("SOLVED", &solved.to_string()).replace("GAMES", &saved.collect::<String>());
    fs::write(elsewhere.child("file"), backup).unwrap();
    let time = transfer(folder.path(), "--import", &elsewhere.child("file")).0;
    (folder, time)
}

const BACKUP: &str = "(version: 1, data: (games: [GAMES], days: {}, scores: [], settings: (), presets: [], \
    players: {}, setup: (rules: (), computer_starts: false), statistics: (streak: 0, longest_streak: 0, \
    tallies: [(design: \"arcs\", size: \"8x10\", solved: SOLVED)])))";

fn solved_text(seed: u64) -> String {
    let mut session: Session = NewGame::Random(Size::STANDARD).deal(Design::Arcs, seed).unwrap();
    while let Some(turn) = session.puzzle().unwrap().settled().hint() {
        session.add_time(1500);
        session.turn(turn).unwrap();
    }
    session.mark_posted();
    ron::to_string(&session).unwrap()
}

fn transfer(folder: &Path, flag: &str, file: &Path) -> (Duration, String) {
    let (mut game, began) = (Command::new(env!("CARGO_BIN_EXE_tile-rotation")), Instant::now());
    let output = game.arg("--data-dir").arg(folder).arg(flag).arg(file).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (began.elapsed(), String::from_utf8(output.stdout).unwrap())
}

fn launch_and_move(folder: &Path) -> [f64; 2] {
    let began = thread_time();
    let mut engine = Engine::without_renderer(folder, "");
    let launch = millis(thread_time() - began);
    engine.press(Key::Space);
    // Found once, since a report of every game would leave the caches cold for the move.
    let tile = engine.top_left_tile();
    let moves = [(); 5].map(|()| {
        engine.step(Duration::from_secs(1));
        engine.tap_at(tile);
        engine.settle()[0].ours
    });
    [launch, median(moves)]
}

/// The median and the worst of whole frames, through 600 rows or to the end of the list.
fn scroll(folder: &Path) -> [f64; 2] {
    let mut engine = Engine::without_renderer(folder, "");
    for button in ["menu", "you", "games"] {
        engine.tap_button(button);
        engine.settle();
        engine.step(Duration::from_secs(1));
    }
    let ids = engine.report()["games"].take();
    let ids = ids.as_array().unwrap();
    let goal = ids.iter().skip(ids.len().min(610) - 10).take(10);
    let goal: Vec<_> = goal.map(|it| format!("game-{}", it["id"].as_str().unwrap())).collect();
    let mut frames = Vec::new();
    loop {
        frames.extend(engine.scroll(50.0, 10).into_iter().map(|it| it.whole));
        let buttons = engine.report()["buttons"].take();
        if goal.iter().any(|id| buttons.get(id).is_some()) {
            return [median(frames.clone()), frames.into_iter().fold(0.0, f64::max)];
        }
        assert!(frames.len() < 5000, "the list doesn't scroll");
    }
}

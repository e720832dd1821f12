//! From starting a program to its finished picture, and the memory that it then holds.

use std::{env, ops::Range, process::Command, time::Instant};

use crate::{
    bare::Bare,
    display::{Display, is_blank},
    games::{self, LONG_GAME},
    row::{self, median, millis},
};

/// With the flag that makes this program run each.
pub const BARE_APPS: [(&str, Bare); 2] =
    [("--bare-window", Bare::Window), ("--bare-sprite", Bare::Sprite)];
/// Times a bare window's.
pub const MOST_MEMORY: f64 = 1.05;
const ROUNDS: usize = 11;
/// It crosses both games' boards, and the bare app's sprite.
const WATCHED: Range<u32> = 300..301;

#[derive(Clone, Copy)]
struct Launch {
    millis: f64,
    cpu_millis: f64,
    megabytes: f64,
}

pub fn measure() {
    let (display, folder) = (Display::open(), games::puzzle_after(LONG_GAME));
    let [window, sprite] = BARE_APPS.map(|(flag, _)| bare(flag));
    let mut programs = [games::game(folder.path(), ""), window, sprite, games::net()]
        .map(|mut command| (finished_picture(&display, &mut command), command));
    // In turn, so that a change in the machine's load falls on all alike.
    let rounds = [(); ROUNDS]
        .map(|()| programs.each_mut().map(|(picture, command)| launch(&display, command, picture)));
    assert!(
        folder
            .path()
            .read_dir()
            .unwrap()
            .flatten()
            .all(|it| !it.path().to_string_lossy().contains("aside")),
        "the long game was not resumed"
    );

    let compare = |figure: &str, unit: &str, most: f64, value: fn(Launch) -> f64| {
        let [game, window, sprite, net] =
            [0, 1, 2, 3].map(|program| median(rounds.map(|round| value(round[program]))));
        row::judged(
            figure,
            &format!("{game:.0} {unit}, {:.2} ×", game / window),
            &format!(
                "bare window {window:.0}; with a sprite and a label {sprite:.0}; Net {net:.0}"
            ),
            &format!("{most} × bare window"),
            game <= most * window,
        );
    };
    compare("launch to the board, resuming 10,000 moves", "ms", 0.85, |it| it.millis);
    compare("CPU time of that launch", "ms", 1.15, |it| it.cpu_millis);
    compare("resident memory", "MB", MOST_MEMORY, |it| it.megabytes);
}

pub fn bare(flag: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(flag);
    command
}

/// This first launch also fills the caches of the disk and of the shader compiler.
fn finished_picture(display: &Display, command: &mut Command) -> Vec<u8> {
    display.wait_until(WATCHED, is_blank);
    let mut program = display.start(command);
    display.wait_until(WATCHED, |pixels| !is_blank(pixels));
    program.wait_until_asleep();
    display.rows(WATCHED)
}

fn launch(display: &Display, command: &mut Command, picture: &[u8]) -> Launch {
    display.wait_until(WATCHED, is_blank);
    let began = Instant::now();
    let mut program = display.start(command);
    display.wait_until(WATCHED, |pixels| pixels == picture);
    let (millis, cpu_millis) = (millis(began.elapsed()), millis(program.cpu_time()));
    program.wait_until_asleep();
    Launch { millis, cpu_millis, megabytes: program.resident_megabytes() }
}

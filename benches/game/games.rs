//! The programs and the positions that are measured.

use std::{fs, path::Path, process::Command, thread::sleep, time::Duration};

use temp_dir::TempDir;
use tile_client::{Call, Client, protocol::Invitation, requests::Register};
use tile_rules::{Board, Colour, Deal, Placing, Rules, Shared, Size, StonesEvent};

use crate::{display::SCREEN, server::Server};

pub const LONG_GAME: usize = 10_000;
pub const CLUES: &str = "--clues medium --size 8x10 --seed 1";

/// A data folder with settings and no game.
pub fn new_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let settings = "(version: 1, data: ())";
    fs::write(folder.path().join("settings.ron"), settings).unwrap();
    folder
}

pub fn game(folder: &Path, flags: &str) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_tile-rotation"));
    game.args(["--window", &format!("{}x{}", SCREEN.0, SCREEN.1), "--data-dir"]).arg(folder);
    game.args(flags.split_whitespace());
    game
}

/// Simon Tatham's Net, on a torus of our size. Debian keeps it off root's `PATH`.
pub fn net() -> Command {
    let debian = Path::new("/usr/games/sgt-net");
    let mut net = Command::new(if debian.exists() { debian } else { "sgt-net".as_ref() });
    net.arg("8x10w#1");
    net
}

/// The flags of a puzzle in phase 2, where a tap turns a line. Equal seeds make it solved.
pub fn aligning(size: Size, seeds: [u64; 2]) -> String {
    let [board, solution] = seeds.map(|seed| Board::matched_from_seed(size, seed));
    format!("--board {board} --solution {solution}")
}

/// A puzzle as it is saved.
pub fn puzzle_text(moves: usize) -> String {
    let Deal { board, solution } = Deal::from_seed(Size::STANDARD, 1);
    let turns = Size::STANDARD.squares().cycle().zip(0..moves);
    let events: String =
        turns.map(|(square, at)| format!("(Turn(\"{square}+\"), {at}),")).collect();
    format!(
        "Puzzle((design: \"arcs\", origin: Seed(1), board: \"{board}\", solution: \"{solution}\", \
         ranked: true, posted: false, millis: {moves}, events: [{events}], burst: None))"
    )
}

/// A folder with a saved puzzle, which the first launch moves to a file of its own.
pub fn puzzle_after(moves: usize) -> TempDir {
    let save =
        format!("(version: 1, data: (kept: None, replaced: [], current: {}))", puzzle_text(moves));
    let folder = new_folder();
    fs::write(folder.path().join("game.ron"), save).unwrap();
    folder
}

/// The flags of a stone game after up to `moves` moves, and then as many players saying done.
pub fn stones_after(preset: &str, moves: usize, done: usize) -> String {
    let rules = Rules::preset(preset).unwrap();
    let mut placing = Placing::new(rules.clone()).unwrap();
    let played = (0..moves).map_while(|number| {
        let legal = placing.legal_moves();
        let next = *legal.get((number * 7919).checked_rem(legal.len())?)?;
        placing.play(next).unwrap();
        Some(StonesEvent::Move(next))
    });
    let events = played.chain(std::iter::repeat_n(StonesEvent::Done, done)).collect();
    let board = Board::matched_from_seed(rules.size, 1);
    format!("--code {}", Shared::Game { rules, board, events })
}

/// The flags that join a match in which the other player is to move.
pub fn match_to_join(server: &Server) -> String {
    fn answer<T>(call: Call<T>) -> T {
        loop {
            match call.take() {
                Some(answer) => return answer.unwrap(),
                None => sleep(Duration::from_millis(5)),
            }
        }
    }
    let flag = server.flag();
    let client = Client::new(flag.trim_start_matches("--server").parse().unwrap(), || {});
    let new = Invitation::new(Rules::preset("match").unwrap(), Colour::Black);
    let created = answer(client.send(&new, Some(&answer(client.send(&Register, None)).token)));
    format!("{flag} --join {}", created.code)
}

//! Checked scores a second. Each is a new player's first, which is the most work.

use std::time::Instant;

use crate::{
    database::Database,
    games::solved_game,
    http::{CALLERS, in_parallel},
    processor_seconds, start_echo, start_server,
};

const GAMES: usize = 5_000;

pub fn measure(database: &Database) {
    let server = start_server(database);
    let posts = in_parallel(server.address, GAMES, |caller, index| {
        let game = solved_game(index as u64, 300 + index as u64);
        (caller.register(), serde_json::to_string(&game).unwrap())
    });
    println!("\n{GAMES} scores, {CALLERS} at a time:");
    for (name, process) in [("tile-server", server), ("echo", start_echo())] {
        let (start, before) = (Instant::now(), processor_seconds(&process));
        in_parallel(process.address, GAMES, |caller, index| {
            caller.post("/scores", &posts[index].0, &posts[index].1)
        });
        let rate = GAMES as f64 / start.elapsed().as_secs_f64();
        let millis = (processor_seconds(&process) - before) * 1e3 / GAMES as f64;
        println!("  {name:<11} {rate:.0} a second, {millis:.2} ms of processor each");
    }
    assert_eq!(database.run("SELECT COUNT(*) FROM games"), [GAMES as i64]);
}

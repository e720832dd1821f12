//! The top hundred and one's own rank, on a large board and on one ten times as large.

use std::time::Instant;

use tile_protocol::Standings;

use crate::{
    database::Database, games::solved_game, http::Caller, percentile_millis, start_server,
};

const SIZES: [u32; 2] = [100_000, 1_000_000];
const REQUESTS: usize = 300;

pub fn measure(databases: [Database; 2]) {
    let mut boards = [0, 1].map(|index| {
        fill(&databases[index], SIZES[index]);
        let server = start_server(&databases[index]);
        let caller = Caller::new(server.address);
        let token = caller.register();
        // It scores 1,000, so nine in ten are ahead.
        caller.post("/scores", &token, &serde_json::to_string(&solved_game(1, 18_000)).unwrap());
        (server, caller, token, Vec::new())
    });
    // In turns, so that whatever else the machine does falls on both.
    for _ in 0..REQUESTS {
        for ((_, caller, token, times), size) in boards.iter_mut().zip(SIZES) {
            let start = Instant::now();
            let answer = caller.get("/leaderboards/basic?limit=100", token);
            times.push(start.elapsed());
            let Standings { entries, own, .. } = serde_json::from_str(&answer).unwrap();
            let ahead = size / 10_000 * 8_999;
            assert_eq!((entries.len(), own.unwrap().entry.rank), (100, ahead + 1));
        }
    }
    let [small, large] = boards.map(|(.., mut times)| percentile_millis(&mut times, 50));
    println!("\nTop 100 with own rank and neighbours, median of {REQUESTS}:");
    println!("  among {}: {small:.2} ms; among {}: {large:.2} ms", SIZES[0], SIZES[1]);
    println!("  ratio {:.2}", large / small);
}

/// Every score from 0 to 9,999, equally often.
fn fill(database: &Database, players: u32) {
    // Only for its migrations: it couldn't write while this does.
    drop(start_server(database));
    database.run(&format!(
        "INSERT INTO players
         WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {players})
         SELECT id, CAST(id AS TEXT), 'Amber Otter 412' FROM ids;
         INSERT INTO standings SELECT id, 'basic/all', id * 7919 % 10000, -id FROM players;
         INSERT INTO tallies SELECT board, 1, score, COUNT(*) FROM standings GROUP BY 1, 3;
         INSERT INTO tallies SELECT board, 100, low / 100 * 100, SUM(players) FROM tallies GROUP BY 1, 3"
    ));
    // What autovacuum would soon do.
    if !database.is_sqlite() {
        database.run("ANALYZE");
    }
}

//! What an action costs doesn't depend on the moves before it. The benchmark has the times.

use serde_json::json;
use tile_client::requests::DeletePlayer;
use tile_rules::{Colour, Move};

use crate::support::{
    Database, Device, Instance, RawSocket, eventually, metric, small_rules, start_match,
};

on_both_databases!(
    an_action_reads_no_earlier_move_and_a_refusal_writes_nothing,
    a_long_match_is_whole_on_any_instance_and_leaves_nothing_behind,
);

fn an_action_reads_no_earlier_move_and_a_refusal_writes_nothing(database: &Database) {
    let server = Instance::with(database, |config| config.housekeeping *= 100_000);
    let (black, white) = (server.device(), server.device());
    let code = black.create(small_rules(), Colour::Black).unwrap().code;
    white.join(code).unwrap();
    database.fast_forward(code, &["b1,1", "1,1:trash"].repeat(990));
    let mut socket = RawSocket::hello(server.address, black.token(), code);
    assert_eq!(socket.expect("welcome")["moves"].as_array().unwrap().len(), 1980);
    assert!(database.run("SELECT CAST(LENGTH(record) AS BIGINT) FROM matches")[0] < 1_500);

    database.run("DELETE FROM earlier_moves");
    let play = |number: usize, play: &str| json!({"type": "play", "number": number, "move": play});
    let writes = || metric(server.address, "tile_transactions_total");
    let before = writes();
    for _ in 0..20 {
        assert!(socket.act(play(1981, "b9,9")).unwrap().contains("9,9"));
        assert_eq!(socket.act(play(1, "b1,1")), None);
    }
    // The first round of housekeeping may still have been going on.
    assert!(writes() - before < 10.0);
    assert_eq!(socket.act(play(1981, "b2,2")), None);
    assert_eq!(white.overview().matches[0].activity.unwrap().moves, 1981);
}

fn a_long_match_is_whole_on_any_instance_and_leaves_nothing_behind(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), small_rules());
    let mut moves: Vec<Move> = Vec::new();
    for round in 0..35 {
        let square = format!("{},{}", round % 4 + 1, round / 4 % 4 + 1);
        for (mover, play) in [format!("b{square}"), format!("{square}:trash")].iter().enumerate() {
            seats[mover].play(play, &seats[1 - mover]);
            moves.push(play.parse().unwrap());
        }
    }
    assert_eq!(database.run("SELECT last_number FROM earlier_moves ORDER BY 1"), [29, 58]);
    let (code, players) = (seats[0].link.code(), seats.map(|seat| seat.device.player));
    drop(server);

    let server = Instance::start(database);
    for player in players {
        let device = Device::new(server.address, player);
        assert_eq!(device.open(code).sees(|_| true).moves, moves);
        device.ask(DeletePlayer).unwrap();
    }
    eventually(|| database.run("SELECT COUNT(*) FROM earlier_moves") == [0]);
}

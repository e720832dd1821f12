//! Posting a game.

use std::thread;

use serde_json::json;
use tile_client::CallError;
use tile_protocol::{MAX_TURNS, Period, PlayedGame, Ranked, Reason, Token};
use tile_rules::Design;

use crate::support::{Database, Instance, request, solved_game};

on_both_databases!(
    the_documented_routes_work_as_plain_json,
    a_game_that_fails_its_replay_is_refused,
    a_game_counts_once_and_keeps_its_answer,
    a_seed_counts_once_per_player_whatever_the_design,
    a_request_that_cannot_be_read_is_told_why,
    the_token_is_not_stored,
);

fn the_documented_routes_work_as_plain_json(database: &Database) {
    let server = Instance::start(database);
    let (status, player) = request(server.address, "POST /api/v1/players", None, "");
    assert_eq!(status, 200);
    let token = Token::new(player["token"].as_str().unwrap());
    let turns = solved_game(u64::MAX, 2_000).turns;
    let game = json!({"design": "side-arrow", "seed": u64::MAX.to_string(), "turns": turns});
    let answer = request(server.address, "POST /api/v1/scores", Some(&token), &game.to_string());
    assert_eq!(answer, (200, json!({"score": 5000, "rank": 1})));

    let entries = |design| {
        let line = format!("GET /api/v1/leaderboards/{design}?limit=10");
        request(server.address, &line, None, "").1["entries"].take()
    };
    assert_eq!(entries("side-arrow"), json!([{"rank": 1, "name": player["name"], "score": 5000}]));
    assert_eq!(entries("basic"), json!([]));
}

fn a_game_that_fails_its_replay_is_refused(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    let good = solved_game(1, 100);
    type Spoil = fn(&mut PlayedGame);
    let spoilers: [(Spoil, &str); 8] = [
        (|game| game.turns.clear(), "not solved"),
        (|game| game.turns.truncate(game.turns.len() - 1), "not solved"),
        (|game| game.seed = 2, "not solved"),
        (|game| game.turns.push(("1,1+".parse().unwrap(), 99_000)), "after the puzzle is solved"),
        (|game| game.turns[0].0 = "9,1+".parse().unwrap(), "off the 8x10 board"),
        (|game| game.turns[5].1 = 0, "backwards at turn 6"),
        (|game| game.turns.last_mut().unwrap().1 -= 1, "too fast"),
        (|game| game.turns.resize(MAX_TURNS + 1, game.turns[0]), "the limit is 5000"),
    ];
    for (spoil, cause) in spoilers {
        let mut game = good.clone();
        spoil(&mut game);
        match device.post(&game) {
            Err(CallError::Refused(refusal)) => assert!(refusal.error.contains(cause), "{refusal}"),
            other => panic!("{cause}: {other:?}"),
        }
    }
    assert_eq!(device.board(Period::AllTime).entries, []);
    assert_eq!(device.post(&good).unwrap().score, 9523, "a refusal doesn't use the seed up");

    let mut endless = solved_game(2, 100);
    endless.turns.last_mut().unwrap().1 = u64::MAX;
    assert_eq!(device.post(&endless).unwrap().score, 0);
}

fn a_game_counts_once_and_keeps_its_answer(database: &Database) {
    let server = Instance::start(database);
    let (device, game) = (server.device(), solved_game(1, 2_000));
    let first = Ok(Ranked { score: 5000, rank: 1 });
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(device.post(&game), first));
        }
    });
    server.device().post(&solved_game(2, 500)).unwrap();
    assert_eq!(device.post(&game), first);
    assert_eq!(device.board(Period::AllTime).entries.len(), 2);
    let worse = server.device().post(&solved_game(1, 6_000));
    assert_eq!(worse, Ok(Ranked { score: 2500, rank: 3 }));
}

fn a_seed_counts_once_per_player_whatever_the_design(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    let game = solved_game(1, 2_000);
    device.post(&game).unwrap();
    for again in [solved_game(1, 500), PlayedGame { design: Design::Wavy, ..game }] {
        let refused = device.post(&again);
        assert!(matches!(refused, Err(CallError::Refused(why)) if why.reason == Reason::SeedUsed));
    }
    assert_eq!(database.run("SELECT score FROM standings"), [5000, 5000]);
}

fn a_request_that_cannot_be_read_is_told_why(database: &Database) {
    let server = Instance::start(database);
    let token = server.device().player.token;
    let game =
        |design, seed, turn| json!({"design": design, "seed": seed, "turns": [turn]}).to_string();
    let post = "POST /api/v1/scores";
    for (line, body, status, cause) in [
        (post, String::new(), 400, "EOF"),
        (post, "{}".into(), 400, "design"),
        (post, game("plaid", "1", json!(["1,1+", 0])), 400, "plaid"),
        (post, game("basic", "-1", json!(["1,1+", 0])), 400, "seed"),
        (post, game("basic", "1", json!(["1,1?", 0])), 400, "1,1?"),
        (post, game("basic", "1", json!(["1,1+", -5])), 400, "-5"),
        (post, " ".repeat(3_000_000), 413, "131072 bytes"),
        ("GET /api/v1/scores", String::new(), 405, "GET"),
        ("GET /api/v1/leaderboards/plaid", String::new(), 404, "plaid"),
        ("GET /api/v1/leaderboards/basic?limit=many", String::new(), 400, "limit"),
        ("GET /api/v1/leaderboards/basic?period=month", String::new(), 400, "month"),
        ("POST /api/v1/matches/12345/join", String::new(), 404, "9 digits"),
        (
            "POST /api/v1/matches",
            r#"{"rules":{"size":[5,4]},"colour":"black"}"#.into(),
            400,
            "size",
        ),
        ("GET /api/v1/socket", String::new(), 400, "WebSocket"),
        ("GET /api/v1/tiles", String::new(), 404, "/api/v1/tiles"),
        ("POST /api/v2/scores", String::new(), 404, "version v1"),
    ] {
        let answer = request(server.address, line, Some(&token), &body);
        let sentence = answer.1["error"].as_str().unwrap_or_default();
        assert!(answer.0 == status && sentence.contains(cause), "{line}: {answer:?}");
    }
    for token in [None, Some(&Token::new("' OR 1=1 --"))] {
        assert_eq!(request(server.address, post, token, "{}").0, 401);
    }
}

fn the_token_is_not_stored(database: &Database) {
    let server = Instance::start(database);
    let token = server.device().player.token;
    let others = format!("SELECT COUNT(*) FROM players WHERE token_hash <> '{}'", token.secret());
    assert_eq!(database.run(&others), [1]);
}

//! One solution, or one address, can't fill a board.

use std::{net::SocketAddr, thread};

use serde_json::Value;
use tile_client::{CallError, requests::DeletePlayer};
use tile_protocol::{Period, PlayedGame};
use tile_rules::{Design, daily_seed};

use super::scores;
use crate::{
    operator::{instances, run},
    support::{DAY, Database, Device, Instance, eventually, solved_game},
    world::{KINDS, World},
};

on_both_databases!(
    a_seed_is_listed_for_its_first_poster_only,
    an_address_brings_sixty_names_a_day_and_the_rest_follow,
    only_a_name_that_is_new_to_the_top_is_counted,
    a_held_score_is_improved_removed_and_deleted_like_any_other,
    held_scores_are_listed_once_whatever_strikes,
    past_weeks_are_pruned_and_nothing_else,
);

fn count(database: &Database, rows: &str) -> i64 {
    database.run(&format!("SELECT COUNT(*) FROM {rows}"))[0]
}

fn post_from(address: &str, server: SocketAddr, device: &Device, game: &PlayedGame) -> Value {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let request = (agent.post(format!("http://{server}/api/v1/scores")))
        .header("authorization", format!("Bearer {}", device.token().secret()))
        .header("x-forwarded-for", address);
    let mut answer = request.send(serde_json::to_string(game).unwrap()).unwrap();
    serde_json::from_str(&answer.body_mut().read_to_string().unwrap()).unwrap()
}

fn a_seed_is_listed_for_its_first_poster_only(database: &Database) {
    let servers = instances(database, |_| {});
    thread::scope(|scope| {
        for (detours, server) in (0..8).zip(servers.iter().cycle()) {
            let (device, mut game) = (server.device(), solved_game(1, 500));
            let first = game.turns[0].0;
            game.turns.splice(0..0, [(first, 0), (first.opposite(), 0)].repeat(detours));
            scope.spawn(move || device.post(&game).unwrap());
        }
    });
    let elsewhere = PlayedGame { design: Design::Wavy, ..solved_game(1, 300) };
    assert_eq!(servers[0].device().post(&elsewhere).unwrap().rank, 1);
    assert_eq!([count(database, "games"), count(database, "standings")], [9, 2]);
}

fn an_address_brings_sixty_names_a_day_and_the_rest_follow(database: &Database) {
    let servers = instances(database, |config| config.behind_proxy = true);
    let devices: Vec<_> = servers.iter().cycle().take(64).map(Instance::device).collect();
    thread::scope(|scope| {
        for (seeds, devices) in (0..).step_by(8).zip(devices.chunks(8)) {
            let games = (seeds..).map(|seed| solved_game(seed, 2_000));
            scope.spawn(|| {
                devices.iter().zip(games).for_each(|(it, game)| _ = it.post(&game).unwrap())
            });
        }
    });
    let (late, elsewhere) = (servers[0].device(), servers[0].device());
    post_from("192.0.2.7", servers[0].address, &elsewhere, &solved_game(100, 6_000));
    assert_eq!(late.post(&solved_game(101, 500)).unwrap().rank, 1);
    for period in [Period::AllTime, Period::Week] {
        let board = late.board(period);
        let own = board.own.clone().unwrap();
        assert_eq!((own.entry.rank, own.entry.score, own.below[0].rank), (1, 8000, 2));
        assert_eq!(scores(board), [&[5000; 60][..], &[2500]].concat());
    }

    servers.iter().for_each(|server| server.clock.shift(DAY));
    eventually(|| count(database, "held_standings") == 0);
    assert_eq!(scores(late.board(Period::Week)), [&[8000][..], &[5000; 64], &[2500]].concat());
    assert_eq!(elsewhere.board(Period::AllTime).own.unwrap().entry.rank, 66);
    servers[0].device().post(&solved_game(102, 200)).unwrap();
    assert_eq!(scores(late.board(Period::AllTime))[0], 9090, "a new day has room again");
}

fn only_a_name_that_is_new_to_the_top_is_counted(database: &Database) {
    let server = Instance::with(database, |config| config.limits.new_names_per_address = 1);
    let [regular, first, climber] = [(); 3].map(|()| server.device());
    let week = (Instance::TODAY + 3) / 7;
    database.run(&format!(
        "INSERT INTO players WITH RECURSIVE ids (id) AS
             (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 99)
         SELECT id, CAST(id AS TEXT), 'Amber Otter 412' FROM ids;
         INSERT INTO standings SELECT id, board, 5000, 0 FROM players,
             (SELECT 'basic/all' AS board UNION SELECT 'basic/week/{week}') AS boards
         WHERE name IN ('Amber Otter 412', '{}')",
        regular.player.name
    ));
    run(database, &["rebuild-ranks"]);
    // One improves inside the top, and one ties with its last row, which stays ahead.
    regular.post(&solved_game(1, 1_000)).unwrap();
    climber.post(&solved_game(2, 2_000)).unwrap();
    first.post(&solved_game(3, 500)).unwrap();
    assert_eq!(count(database, "held_standings"), 0);

    assert_eq!(climber.post(&solved_game(4, 200)).unwrap().rank, 1);
    let board = climber.board(Period::AllTime);
    assert_eq!(board.own.clone().unwrap().entry.score, 9090);
    assert_eq!(scores(board)[..3], [8000, 6666, 5000]);
    server.clock.shift(DAY);
    eventually(|| scores(climber.board(Period::AllTime))[0] == 9090);
    let tallied =
        "SELECT players FROM tallies WHERE board = 'basic/all' AND span = 1 AND low = 5000";
    assert_eq!(database.run(tallied), [99]);
}

fn a_held_score_is_improved_removed_and_deleted_like_any_other(database: &Database) {
    let server = Instance::with(database, |config| {
        (config.behind_proxy, config.limits.new_names_per_address) = (true, 1);
    });
    let devices = [(); 5].map(|()| server.device());
    for (seed, device) in (0..).zip(&devices) {
        device.post(&solved_game(seed, 2_000)).unwrap();
    }
    let [first, improver, traveller, cheat, leaver] = &devices;
    improver.post(&solved_game(10, 500)).unwrap();
    assert_eq!(improver.post(&solved_game(11, 6_000)).unwrap().rank, 1);
    post_from("192.0.2.7", server.address, traveller, &solved_game(12, 1_000));
    assert!(run(database, &["remove-scores", "--player", &cheat.player.name]).contains(": 2."));
    leaver.ask(DeletePlayer).unwrap();
    assert_eq!(database.run("SELECT score FROM held_standings"), [8000; 2]);
    assert_eq!(scores(first.board(Period::AllTime)), [6666, 5000]);
    server.clock.shift(DAY);
    eventually(|| scores(first.board(Period::AllTime)) == [8000, 6666, 5000]);
}

fn held_scores_are_listed_once_whatever_strikes(database: &Database) {
    let mut world = World::start(database);
    let devices = world.register();
    for (round, fault) in (0..).zip(KINDS) {
        // Overdue, so that a server which was killed is listing them when the next kill comes.
        let ids = format!("SELECT id FROM players WHERE id BETWEEN {round}0 AND {round}9");
        database.run(&format!(
            "BEGIN; INSERT INTO players WITH RECURSIVE ids (id) AS
                 (SELECT {round}0 UNION ALL SELECT id + 1 FROM ids WHERE id < {round}9)
             SELECT id, CAST(id AS TEXT), 'Amber Otter 412' FROM ids;
             INSERT INTO held_standings SELECT id, 'basic/all', 5000, 0, 0 FROM ({ids}) AS ids; COMMIT"
        ));
        let (player, game) = (round as usize % 2, solved_game(round, 1_900 - round));
        let is_troubled = world.prepare(fault, player).is_some();
        let call = devices[player].send(&game);
        eventually(|| !is_troubled || world.proxies[player].troubled_chunks() >= 1);
        world.strike(fault, player);
        drop(call);
        eventually(|| !matches!(devices[player].post(&game), Err(CallError::TryLater(_))));
    }
    world.while_down(|| {});
    eventually(|| count(database, "held_standings") == 0);
    let tallied =
        "SELECT players FROM tallies WHERE board = 'basic/all' AND span = 1 AND low = 5000";
    assert_eq!(database.run(tallied), [90]);
    assert_eq!(devices[0].board(Period::AllTime).entries.len(), 92);
}

fn past_weeks_are_pruned_and_nothing_else(database: &Database) {
    let servers = instances(database, |_| {});
    let device = servers[0].device();
    device.post(&solved_game(daily_seed(Instance::TODAY), 500)).unwrap();
    // More than is removed in one piece.
    database.run(
        "INSERT INTO players WITH RECURSIVE ids (id) AS
             (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 2500)
         SELECT id, CAST(id AS TEXT), 'Amber Otter 412' FROM ids;
         INSERT INTO standings SELECT id, 'wavy/week/999', 5000, 0 FROM players",
    );
    run(database, &["rebuild-ranks"]);
    let weekly = || {
        ["standings", "tallies"]
            .map(|it| count(database, &format!("{it} WHERE board LIKE '%/week/%'")))
    };
    let shift = |days| servers.iter().for_each(|server| server.clock.shift(days * DAY));
    // From Wednesday to Monday. Servers that start then keep the week that has just ended.
    shift(5);
    let monday = Instance::with(database, |config| config.clock.shift(5 * DAY));
    eventually(|| weekly() == [1, 2]);
    drop(monday);
    assert_eq!(weekly(), [1, 2]);
    device.post(&solved_game(1, 2_000)).unwrap();
    shift(1);
    eventually(|| weekly() == [1, 2]);
    assert_eq!(scores(device.board(Period::Week)), [5000]);
    assert_eq!(scores(device.board(Period::AllTime)), [8000]);
    assert_eq!(scores(device.daily(None, Design::Basic, Instance::TODAY, 100)), [8000]);
    assert_eq!([count(database, "players"), count(database, "games")], [2501, 2]);
}

//! Who is listed, and how the operator takes games back.

use tile_client::requests::DeletePlayer;
use tile_protocol::{Ladder, Rating};

use super::{beat, beat_after, rating};
use crate::{
    operator::run,
    support::{DAY, Database, Device, Instance, Process, refusal_to_start},
};

on_both_databases!(
    a_place_takes_five_long_games_on_two_days_against_two_opponents,
    a_place_outlasts_a_raise_and_a_deleted_opponent,
    the_operator_takes_a_players_games_back,
);

const LONG: usize = Ladder::MIN_MOVES;

fn needs(device: &Device) -> [u32; 3] {
    let ladder = device.ladder();
    let is_listed = ladder.standings.own.is_some();
    assert_eq!(ladder.games_needed == 0, is_listed);
    assert_eq!(ladder.rating.unwrap().provisional, !is_listed);
    [ladder.games_needed, ladder.days_needed, ladder.opponents_needed]
}

fn listed(device: &Device) -> Vec<(String, u32)> {
    let standings = device.ladder().standings;
    assert_eq!(standings.players, Some(standings.entries.len() as u32));
    standings.entries.into_iter().map(|entry| (entry.name, entry.score)).collect()
}

fn entry(device: &Device) -> (String, u32) {
    (device.player.name.clone(), rating(device))
}

fn id(database: &Database, device: &Device) -> i64 {
    database.run(&format!("SELECT id FROM players WHERE name = '{}'", device.player.name))[0]
}

/// As if these games had been played on an earlier day.
fn let_a_day_pass(database: &Database) {
    database.run("UPDATE rated_games SET day = day - 1");
}

fn a_place_takes_five_long_games_on_two_days_against_two_opponents(database: &Database) {
    let servers = crate::operator::instances(database, |_| {});
    let player = servers[0].device();
    let [first, second] = [(); 2].map(|()| servers.last().unwrap().device());
    assert_eq!(needs(&player), [5, 2, 2]);
    beat_after(LONG - 1, &player, &second);
    assert_eq!((needs(&player), rating(&player)), ([5, 2, 2], 1662), "rated, but no step");
    for games in [4, 3, 2, 1] {
        beat_after(LONG, &player, &first);
        assert_eq!(needs(&player), [games, 1, 1]);
    }
    servers.iter().for_each(|server| server.clock.shift(DAY));
    beat(&player, &first);
    assert_eq!(needs(&player), [1, 1, 1], "a short game makes no second day");
    beat_after(LONG, &first, &player);
    assert_eq!(needs(&player), [1, 0, 1]);
    assert_eq!(listed(&player), []);

    let [winner, _] = beat_after(LONG, &player, &second);
    assert_eq!((needs(&player), needs(&first), needs(&second)), ([0; 3], [1, 0, 1], [4, 1, 1]));
    let after = winner.sees(|_| true).details.ratings.unwrap().after;
    assert_eq!(after, Some(Rating::new(rating(&player), false)));
    let before = rating(&player);
    beat(&second, &player);
    assert!(rating(&player) < before);
    assert_eq!(listed(&second), [entry(&player)]);
}

fn a_place_outlasts_a_raise_and_a_deleted_opponent(database: &Database) {
    let server = Instance::start(database);
    let [veteran, player, leaver, other] = [(); 4].map(|()| server.device());
    // What five short games left before games were kept.
    let (veteran_id, now) = (id(database, &veteran), server.clock.now());
    database.run(&format!(
        "INSERT INTO ratings VALUES ({veteran_id}, 1510, 200, 0.06, 5, {now});
         INSERT INTO standings VALUES ({veteran_id}, 'ladder', 1510, 0)"
    ));
    run(database, &["rebuild-ranks"]);
    for opponent in [&leaver, &leaver, &other, &veteran] {
        beat_after(LONG, &player, opponent);
    }
    assert_eq!((needs(&veteran), listed(&veteran)), ([0; 3], vec![entry(&veteran)]));

    let leaver_id = id(database, &leaver);
    for device in [&leaver, &other] {
        device.ask(DeletePlayer).unwrap();
    }
    let traces =
        format!("SELECT COUNT(*) FROM rated_games WHERE {leaver_id} IN (player, opponent)");
    assert_eq!((database.run(&traces), needs(&player)), (vec![0], [1, 1, 0]));
    drop(server);

    let raised = Process::start(Process::command(&database.url).args(["--scale-ladder", "3"]));
    let [veteran, player] = [veteran, player].map(|it| Device::new(raised.address, it.player));
    assert_eq!((needs(&veteran), needs(&player)), ([0; 3], [11, 5, 3]));
    run(database, &["take-back-games", &player.player.name]);
    assert_eq!(listed(&veteran), [(veteran.player.name.clone(), 1510)]);
}

fn the_operator_takes_a_players_games_back(database: &Database) {
    let server = Instance::start(database);
    let [cheat, puppet, victim, bystander] = [(); 4].map(|()| server.device());
    beat_after(LONG, &victim, &bystander);
    let before = [&victim, &bystander].map(rating);
    let_a_day_pass(database);
    beat_after(LONG, &cheat, &puppet);
    let_a_day_pass(database);
    for _ in 0..4 {
        beat_after(LONG, &cheat, &victim);
    }
    assert_eq!(listed(&cheat), [entry(&cheat), entry(&victim)]);
    assert!(rating(&victim) < before[0]);

    let said = run(database, &["take-back-games", &cheat.player.name]);
    assert!(said.contains("taken back: 5.") && said.contains("put right: 2."), "{said}");
    assert_eq!([&victim, &bystander].map(rating), before);
    assert_eq!([&cheat, &puppet].map(rating), [1500; 2]);
    assert_eq!((needs(&cheat), needs(&victim)), ([5, 2, 2], [4, 1, 1]));
    assert_eq!(listed(&cheat), []);
    assert_eq!(database.run("SELECT games FROM ratings"), [1, 1]);

    assert!(run(database, &["take-back-games", &cheat.player.name]).contains("taken back: 0."));
    assert_eq!([&victim, &bystander].map(rating), before);
    let unknown = refusal_to_start(Process::command(&database.url).args(["take-back-games", "X"]));
    assert!(unknown.contains("no player \"X\""));
    beat(&cheat, &puppet);
    assert_eq!(rating(&cheat), 1662, "they start afresh");
}

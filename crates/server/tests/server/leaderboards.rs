mod floods;

use std::thread;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tile_client::CallError;
use tile_client::requests::{DeletePlayer, GetStandings};
use tile_protocol::{Entry, OwnRank, Period, PlayedGame, Ranked, Standings};
use tile_rules::{Design, daily_seed};

use crate::support::{DAY, Database, Device, Instance, solved_game};

on_both_databases!(
    ranks_and_neighbours_agree_with_a_sorted_list,
    a_week_starts_on_monday,
    the_daily_deal_counts_for_its_own_day,
    a_deleted_player_leaves_nothing,
    copies_are_answered_but_listed_only_on_the_daily_board,
    a_game_under_200_ms_a_move_is_answered_but_not_listed,
);

fn scores(board: Standings) -> Vec<u32> {
    board.entries.iter().map(|entry| entry.score).collect()
}

fn ranks_and_neighbours_agree_with_a_sorted_list(database: &Database) {
    let server = Instance::start(database);
    let devices: Vec<Device> = (0..12).map(|_| server.device()).collect();
    let mut random = StdRng::seed_from_u64(1);
    // Players and their bests, in the order in which those were set, and then stably by score.
    let mut bests: Vec<(usize, u32)> = Vec::new();
    let rank =
        |bests: &[(usize, u32)], score| 1 + bests.iter().filter(|b| b.1 > score).count() as u32;
    for seed in 0..40 {
        server.clock.shift(1_000);
        let player = random.random_range(0..devices.len());
        // Close paces, for ties, on both sides of 5,000 and 5,100.
        let pace = [1_900, 1_921, 1_922, 1_999, 2_000, 2_001, 9_000][random.random_range(0..7)];
        let answer = devices[player].post(&solved_game(seed, pace)).unwrap();
        if !bests.iter().any(|&(other, best)| other == player && best >= answer.score) {
            bests.retain(|&(other, _)| other != player);
            bests.push((player, answer.score));
            bests.sort_by_key(|&(_, score)| u32::MAX - score);
        }
        let best = bests.iter().find(|best| best.0 == player).unwrap().1;
        assert_eq!(answer.rank, rank(&bests, best));
    }

    let entry = |&(player, score): &(usize, u32)| Entry {
        rank: rank(&bests, score),
        name: devices[player].player.name.clone(),
        score,
    };
    let entries: Vec<Entry> = bests.iter().map(entry).collect();
    for (place, &(player, _)) in bests.iter().enumerate() {
        let own = OwnRank {
            above: entries[place.saturating_sub(2)..place].to_vec(),
            entry: entries[place].clone(),
            below: entries.iter().skip(place + 1).take(2).cloned().collect(),
        };
        let expected = Standings { entries: entries.clone(), own: Some(own), players: None };
        assert_eq!(devices[player].board(Period::AllTime), expected);
    }
    let last = &devices[bests.last().unwrap().0];
    let best = |period, limit| GetStandings { design: Design::Basic, period, day: None, limit };
    let standings = last.ask(best(Period::AllTime, 1)).unwrap();
    let (rank, players) = (entries.last().unwrap().rank, entries.len() as u32);
    assert_eq!(standings.players, Some(players));
    assert_eq!(standings.top_percent(), Some((rank * 100).div_ceil(players)));
    let top = devices[0].entries(None, best(Period::Week, 3));
    assert_eq!(top, Standings { entries: entries[..3].to_vec(), own: None, players: None });
}

fn a_week_starts_on_monday(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    device.post(&solved_game(1, 500)).unwrap();
    server.clock.shift(4 * DAY);
    assert_eq!(scores(device.board(Period::Week)), [8000], "on Sunday");
    server.clock.shift(DAY);
    assert_eq!(device.board(Period::Week), Standings::default());
    device.post(&solved_game(2, 2_000)).unwrap();
    assert_eq!(scores(device.board(Period::Week)), [5000]);
    assert_eq!(scores(device.board(Period::AllTime)), [8000]);
}

fn the_daily_deal_counts_for_its_own_day(database: &Database) {
    let server = Instance::start(database);
    let (prompt, late) = (server.device(), server.device());
    let seed = daily_seed(Instance::TODAY);
    prompt.post(&solved_game(1, 100)).unwrap();
    prompt.post(&solved_game(seed, 2_000)).unwrap();
    prompt.post(&solved_game(seed, 500)).unwrap_err();
    assert_eq!(scores(prompt.board(Period::Daily)), [5000], "the first finish counts");

    server.clock.shift(DAY);
    late.post(&solved_game(seed, 500)).unwrap();
    assert_eq!(late.board(Period::Daily), Standings::default());
    server.clock.shift(-DAY);
    assert_eq!(scores(late.board(Period::Daily)), [8000, 5000]);
}

fn a_deleted_player_leaves_nothing(database: &Database) {
    let server = Instance::start(database);
    let (leaver, stayer) = (server.device(), server.device());
    leaver.post(&solved_game(daily_seed(Instance::TODAY), 500)).unwrap();
    assert_eq!(stayer.post(&solved_game(1, 2_000)).unwrap().rank, 2);

    assert_eq!(leaver.ask(DeletePlayer), Ok(()));
    assert_eq!(leaver.post(&solved_game(2, 500)), Err(CallError::UnknownToken));
    for period in [Period::AllTime, Period::Week] {
        let own = stayer.board(period).own.unwrap();
        assert_eq!((own.entry.rank, own.above), (1, Vec::new()));
    }
    for (table, rows) in [("players", 1), ("games", 1), ("standings", 2)] {
        assert_eq!(database.run(&format!("SELECT COUNT(*) FROM {table}")), [rows]);
    }
}

fn copies_are_answered_but_listed_only_on_the_daily_board(database: &Database) {
    let server = Instance::start(database);
    let devices = [(); 8].map(|()| server.device());
    let seed = daily_seed(Instance::TODAY);
    thread::scope(|scope| {
        for device in &devices {
            scope.spawn(|| assert_eq!(device.post(&solved_game(seed, 500)).unwrap().rank, 1));
        }
    });
    let (slower, elsewhere) = (server.device(), server.device());
    assert_eq!(slower.post(&solved_game(seed, 2_000)), Ok(Ranked { score: 5000, rank: 2 }));
    elsewhere.post(&PlayedGame { design: Design::Wavy, ..solved_game(seed, 500) }).unwrap();
    let listed = |period| slower.board(period).entries.len();
    assert_eq!([Period::AllTime, Period::Week, Period::Daily].map(listed), [1, 1, 9]);
    assert_eq!(database.run("SELECT COUNT(*) FROM standings WHERE board = 'wavy/all'"), [0]);

    let mut other_turns = solved_game(seed, 2_000);
    let first = other_turns.turns[0].0;
    other_turns.turns.splice(0..0, [(first, 0), (first.opposite(), 0)]);
    server.device().post(&other_turns).unwrap();
    assert_eq!(listed(Period::AllTime), 2);
}

fn a_game_under_200_ms_a_move_is_answered_but_not_listed(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    let mut game = solved_game(daily_seed(Instance::TODAY), 200);
    game.turns.last_mut().unwrap().1 -= 1;
    assert_eq!(device.post(&game).unwrap().rank, 1);
    assert_eq!(database.run("SELECT COUNT(*) FROM standings"), [0]);
    device.post(&solved_game(1, 200)).unwrap();
    assert_eq!(scores(device.board(Period::AllTime)), [9090]);
}

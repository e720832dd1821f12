//! The daily deal's boards, one for each date.

use tile_protocol::{Period, Standings};
use tile_rules::{Design, daily_seed};

use crate::support::{DAY, Database, Device, Instance, request, solved_game};

on_both_databases!(
    every_time_zone_plays_on_its_own_date,
    a_game_counts_for_its_date_however_late,
    a_game_from_the_future_is_an_ordinary_game,
    without_a_day_the_board_is_that_of_the_utc_date,
    a_bad_day_is_refused_by_name,
);

const TODAY: u32 = Instance::TODAY;
const HOUR: i64 = DAY / 24;
const MINUTE: i64 = HOUR / 60;

fn board(device: &Device, day: u32) -> Standings {
    device.daily(Some(device.token()), Design::Basic, day, 100)
}

fn scores(board: Standings) -> Vec<u32> {
    board.entries.iter().map(|entry| entry.score).collect()
}

/// Sets the server's clock to this long after `TODAY` starts in UTC.
fn set_clock(server: &Instance, millis: i64) {
    server.clock.shift(i64::from(TODAY) * DAY + millis - server.clock.now());
}

fn every_time_zone_plays_on_its_own_date(database: &Database) {
    let server = Instance::start(database);
    let mut players = 0;
    for zone in [14, 0, -12] {
        // The first moment of the day before, and the last of the date itself.
        for local_time in [-DAY, DAY - MINUTE] {
            set_clock(&server, local_time - zone * HOUR);
            let device = server.device();
            device.post(&solved_game(daily_seed(TODAY), 2_000 - players)).unwrap();
            players += 1;
            let board = board(&device, TODAY);
            assert_eq!(board.entries.len() as u64, players, "UTC{zone:+}");
            assert_eq!(board.own.unwrap().entry.name, device.player.name);
        }
    }
    for day in [TODAY - 2, TODAY - 1, TODAY + 1] {
        assert_eq!(board(&server.device(), day), Standings::default());
    }
}

fn a_game_counts_for_its_date_however_late(database: &Database) {
    let server = Instance::start(database);
    let (prompt, late) = (server.device(), server.device());
    prompt.post(&solved_game(daily_seed(TODAY), 2_000)).unwrap();
    server.clock.shift(800 * DAY);
    late.post(&solved_game(daily_seed(TODAY), 500)).unwrap();
    assert_eq!(scores(board(&late, TODAY)), [8000, 5000]);
    assert_eq!(board(&prompt, TODAY).own.unwrap().entry.rank, 2);
    assert_eq!(late.board(Period::Daily), Standings::default());

    let top = |design| late.daily(None, design, TODAY, 1);
    assert_eq!(top(Design::Basic).own, None);
    assert_eq!(scores(top(Design::Basic)), [8000]);
    assert_eq!(top(Design::Wavy), Standings::default());
}

fn a_game_from_the_future_is_an_ordinary_game(database: &Database) {
    let server = Instance::start(database);
    let (too_early, in_time) = (server.device(), server.device());
    set_clock(&server, -39 * HOUR - 10 * MINUTE);
    for day in [TODAY, TODAY + 365] {
        too_early.post(&solved_game(daily_seed(day), 500)).unwrap();
        assert_eq!(board(&too_early, day), Standings::default());
    }
    assert_eq!(scores(too_early.board(Period::AllTime)), [8000]);

    set_clock(&server, -39 * HOUR);
    in_time.post(&solved_game(daily_seed(TODAY), 2_000)).unwrap();
    too_early.post(&solved_game(daily_seed(TODAY + 1), 500)).unwrap();
    assert_eq!(scores(board(&in_time, TODAY)), [5000]);

    set_clock(&server, 2 * DAY);
    too_early.post(&solved_game(daily_seed(TODAY + 2), 500)).unwrap();
    assert_eq!(scores(board(&too_early, TODAY + 2)), [8000], "no other date is lost");
}

fn without_a_day_the_board_is_that_of_the_utc_date(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    for (day, pace) in [(TODAY - 1, 8_000), (TODAY, 2_000), (TODAY + 1, 500)] {
        device.post(&solved_game(daily_seed(day), pace)).unwrap();
    }
    for (time, score) in [(-10 * MINUTE, 2000), (0, 5000), (DAY - 10 * MINUTE, 5000), (DAY, 8000)] {
        set_clock(&server, time);
        assert_eq!(scores(device.board(Period::Daily)), [score]);
    }
}

fn a_bad_day_is_refused_by_name(database: &Database) {
    let server = Instance::start(database);
    let get = |query: &str| {
        request(server.address, &format!("GET /api/v1/leaderboards/basic?{query}"), None, "")
    };
    let refused = |query: &str, day: &str, cause: &str| {
        let (status, body) = get(query);
        let error = body["error"].as_str().unwrap();
        assert_eq!((status, body["reason"].as_str()), (400, Some("malformed")));
        assert!(error.contains(&format!("day {day:?}")) && error.contains(cause), "{error}");
    };
    for day in ["", "today", "-1", "1.5", "2031-01-01", "65536", "99999999999999999999999"] {
        refused(&format!("period=daily&day={day}"), day, "from 0 to 65535");
    }
    refused("period=week&day=5", "5", "period=daily");
    refused("day=5", "5", "period=daily");
    for day in [0, 65_535] {
        assert_eq!(get(&format!("period=daily&day={day}")).0, 200);
    }
}

//! Finding an opponent.

mod no_shows;
mod pairing;

use std::{collections::HashMap, thread};

use serde_json::json;
use tile_client::CallError;
use tile_client::requests::{DeletePlayer, SendSeek};
use tile_protocol::{Pace, Progress, Reason, RequestKey, Seek, SeekState};
use tile_rules::{Colour, Rules};

use crate::support::{DAY, Database, Instance, eventually, request, small_rules};

on_both_databases!(
    two_seekers_get_one_rated_tournament_match,
    a_live_seek_lapses_and_a_slow_one_waits_for_days,
    a_cancelled_seek_pairs_nobody_even_if_it_arrives_late,
    a_seeker_without_room_or_deleted_is_passed_over,
    a_crowd_is_paired_off_without_remainder,
    a_bad_seek_is_told_why,
);

fn seek(pace: Pace, key: u64) -> Seek {
    Seek::new(pace, RequestKey::new(key))
}

fn two_seekers_get_one_rated_tournament_match(database: &Database) {
    let server = Instance::start(database);
    let (first, second) = (server.device(), server.device());
    for key in [1, 1, 2] {
        assert_eq!(first.seek(seek(Pace::Live, key)), SeekState::Waiting, "not with oneself");
    }
    assert_eq!(first.overview().seeks, [seek(Pace::Live, 1)]);
    assert_eq!(second.seek(seek(Pace::Slow, 1)), SeekState::Waiting, "nor across paces");

    let paired = second.seek(seek(Pace::Live, 2));
    let SeekState::Paired { code } = paired else { panic!("{paired:?}") };
    for (device, key) in [(&first, 1), (&first, 2), (&second, 2)] {
        assert_eq!(device.seek(seek(Pace::Live, key)), paired);
        assert_eq!(device.cancel(seek(Pace::Live, key)), paired);
    }
    assert_eq!(server.device().seek(seek(Pace::Live, 1)), SeekState::Waiting);
    assert_eq!(first.overview().seeks, []);
    assert_eq!(second.overview().seeks, [seek(Pace::Slow, 1)]);

    let [listed] = first.overview().matches.try_into().unwrap();
    assert_eq!(listed.opponent.as_ref(), Some(&second.player.name));
    assert_eq!(listed.stage == Progress::YourTurn, listed.colour == Colour::Black);
    let seen = first.open(code).sees(|_| true);
    assert_eq!(Some(seen.setup.rules), Rules::preset("tournament"));
    let ratings = seen.details.ratings.unwrap();
    assert_eq!((ratings.own.value, ratings.own.provisional, ratings.after), (1500, true, None));
}

fn a_live_seek_lapses_and_a_slow_one_waits_for_days(database: &Database) {
    let server = Instance::start(database);
    let (early, late) = (server.device(), server.device());
    early.seek(seek(Pace::Live, 1));
    early.seek(seek(Pace::Slow, 2));
    server.clock.shift(6 * DAY);
    assert_eq!(early.overview().seeks, [seek(Pace::Slow, 2)]);
    assert_eq!(late.seek(seek(Pace::Live, 1)), SeekState::Waiting);
    assert_ne!(late.seek(seek(Pace::Slow, 2)), SeekState::Waiting);
    assert_ne!(early.seek(seek(Pace::Live, 1)), SeekState::Waiting, "a repeat revives it");

    early.seek(seek(Pace::Slow, 3));
    server.clock.shift(7 * DAY);
    assert_eq!(late.seek(seek(Pace::Slow, 3)), SeekState::Waiting);
    server.clock.shift(14 * DAY);
    eventually(|| database.run("SELECT COUNT(*) FROM seeks") == [0]);
}

fn a_cancelled_seek_pairs_nobody_even_if_it_arrives_late(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    device.seek(seek(Pace::Slow, 1));
    for key in [2, 2, 1] {
        assert_eq!(device.cancel(seek(Pace::Slow, key)), SeekState::Cancelled);
        assert_eq!(device.seek(seek(Pace::Slow, key)), SeekState::Cancelled);
        assert_eq!(device.overview().seeks, []);
    }
    assert_eq!(server.device().seek(seek(Pace::Slow, 1)), SeekState::Waiting);
}

fn a_seeker_without_room_or_deleted_is_passed_over(database: &Database) {
    let server = Instance::with(database, |config| config.limits.open_matches_per_player = 1);
    let [busy, deleted, third] = [(); 3].map(|()| server.device());
    busy.seek(seek(Pace::Slow, 1));
    busy.create(small_rules(), Colour::Black).unwrap();
    assert_eq!(deleted.seek(seek(Pace::Slow, 1)), SeekState::Waiting);
    deleted.ask(DeletePlayer).unwrap();
    assert_eq!(third.seek(seek(Pace::Slow, 1)), SeekState::Waiting);
    let refused = busy.ask(SendSeek { seek: seek(Pace::Live, 2), cancels: false });
    assert!(matches!(refused, Err(CallError::Refused(no)) if no.reason == Reason::TooManyMatches));
}

fn a_crowd_is_paired_off_without_remainder(database: &Database) {
    let instances = if database.is_sqlite() { 1 } else { 2 };
    let servers: Vec<_> = (0..instances).map(|_| Instance::start(database)).collect();
    let devices: Vec<_> = (0..20).map(|index| servers[index % instances].device()).collect();
    thread::scope(|scope| {
        for device in &devices {
            scope.spawn(|| device.seek(seek(Pace::Slow, 1)));
        }
    });
    let mut seats = HashMap::new();
    for device in &devices {
        let [only] = device.matches().try_into().unwrap();
        *seats.entry(only.code).or_insert(0) += 1;
    }
    assert_eq!(seats.into_values().collect::<Vec<_>>(), [2; 10]);
}

fn a_bad_seek_is_told_why(database: &Database) {
    let server = Instance::start(database);
    let device = server.device();
    device.seek(seek(Pace::Live, 7));
    for (body, status, cause) in [
        (json!({"pace": "blitz", "key": "1"}), 400, "\"live\" or \"slow\""),
        (json!({"pace": "live"}), 400, "key"),
        (json!({"pace": "live", "key": "-1"}), 400, "\"-1\""),
        (json!({"pace": "slow", "key": "7"}), 422, "a live seek"),
    ] {
        let answer =
            request(server.address, "POST /api/v1/seeks", Some(device.token()), &body.to_string());
        assert!(answer.0 == status && answer.1["error"].as_str().unwrap().contains(cause));
    }
}

//! Players who are paired and don't play.

use serde_json::json;
use tile_client::requests::DeletePlayer;
use tile_protocol::{Ending, HeldSeek, Hold, NoShow, Pace, Progress, SeekState};
use tile_rules::Colour;

use super::seek;
use crate::support::{DAY, Database, Instance, RawSocket, eventually, open_both, pair_unopened};

on_both_databases!(
    a_match_that_one_does_not_open_is_cancelled_unrated,
    once_each_has_opened_it_the_ordinary_clock_runs,
    a_move_counts_as_opening,
    three_matches_missed_or_left_delay_a_seek,
    one_absent_player_takes_only_three_slow_seekers,
);

const MINUTE: i64 = 60_000;

fn a_match_that_one_does_not_open_is_cancelled_unrated(database: &Database) {
    let server = Instance::start(database);
    for (pace, limit) in [(Pace::Live, 30_000), (Pace::Slow, DAY)] {
        let (came, absent) = (server.device(), server.device());
        let code = pair_unopened(&came, &absent, pace);
        let seat = came.open(code);
        let hold = seat.sees(|_| true).details.hold;
        let Some(Hold::Opening { millis: Some(millis) }) = hold else { panic!("{hold:?}") };
        assert!((limit - 25_000..=limit).contains(&(millis as i64)), "{millis}");
        server.clock.shift(limit);

        let end = seat.sees(|seen| seen.status.ending.is_some());
        assert_eq!(end.status.ending, Some(Ending::Cancelled));
        assert_eq!((end.details.no_show, end.details.out_of_time), (Some(NoShow::Opponent), false));
        assert_eq!(absent.details(code).no_show, Some(NoShow::You));
        assert_eq!(absent.overview().seeks, []);
        let again: Vec<_> = came.overview().seeks.iter().map(|seek| seek.pace).collect();
        assert_eq!(again, Vec::from_iter(Some(pace).filter(|_| pace == Pace::Slow)));
    }
    assert_eq!(database.run("SELECT COUNT(*) FROM ratings"), [0]);
    assert_eq!(database.run("SELECT surplus FROM first_moves"), [0; 4]);

    let next = server.device();
    let SeekState::Paired { code } = next.seek(seek(Pace::Slow, 1)) else { panic!("not paired") };
    server.clock.shift(DAY);
    eventually(|| next.details(code).no_show == Some(NoShow::Both));
    assert_eq!(database.run("SELECT COUNT(*) FROM seeks WHERE is_waiting = 1"), [0]);
}

fn once_each_has_opened_it_the_ordinary_clock_runs(database: &Database) {
    let server = Instance::start(database);
    let devices = [server.device(), server.device()];
    let code = pair_unopened(&devices[0], &devices[1], Pace::Slow);
    for device in &devices {
        server.clock.shift(DAY / 3);
        let mut socket = RawSocket::hello(server.address, device.token(), code);
        socket.expect("welcome");
        socket.close();
    }
    server.clock.shift(2 * DAY);
    let black = devices.iter().find(|it| it.listed(code).colour == Colour::Black).unwrap();
    let clock = black.details(code).clocks.unwrap().own;
    assert!(clock.running && clock.millis.abs_diff(DAY as u64) < MINUTE as u64, "{clock:?}");
    server.clock.shift(DAY);
    eventually(|| black.listed(code).stage == Progress::Lost);
    assert_eq!(database.run("SELECT COUNT(*) FROM no_shows"), [1], "black left before a move");
}

fn a_move_counts_as_opening(database: &Database) {
    let server = Instance::start(database);
    let devices = [server.device(), server.device()];
    let code = pair_unopened(&devices[0], &devices[1], Pace::Slow);
    let black = usize::from(devices[1].listed(code).colour == Colour::Black);
    let white = devices[1 - black].open(code);
    white.sees(|_| true);
    let mut socket = RawSocket::connect(server.address, "v1").unwrap();
    socket.send(
        json!({"type": "hello", "token": devices[black].token(), "code": code, "away": true}),
    );
    assert!(socket.expect("welcome")["details"]["hold"].is_object());
    socket.act(json!({"type": "play", "number": 1, "move": "b1,1"}));
    assert_eq!(white.sees(|seen| seen.moves.len() == 1).details.hold, None);
}

fn three_matches_missed_or_left_delay_a_seek(database: &Database) {
    let server = Instance::start(database);
    let (rude, polite) = (server.device(), server.device());
    let leave = || {
        let [leaver, other] = open_both(&rude, &polite, pair_unopened(&rude, &polite, Pace::Live));
        leaver.link.resign();
        other.status(|status| status.ending.is_some());
    };
    // One that is more than a day old is forgiven.
    leave();
    server.clock.shift(DAY);
    (0..3).for_each(|_| leave());

    for (pace, key, delay) in [(Pace::Live, 1, 5 * MINUTE), (Pace::Slow, 2, DAY)] {
        let seek = seek(pace, key);
        assert_eq!([rude.seek(seek), polite.seek(seek)], [SeekState::Waiting; 2]);
        assert_eq!(polite.overview().held, []);
        let [held] = rude.overview().held.try_into().unwrap();
        assert!(held.pace == pace && held.millis.unwrap().abs_diff(delay as u64) < 30_000);
        server.clock.shift(delay - MINUTE);
        assert_eq!([rude.seek(seek), polite.seek(seek)], [SeekState::Waiting; 2]);
        server.clock.shift(MINUTE);
        rude.seek(seek);
        let SeekState::Paired { code } = polite.seek(seek) else { panic!("not paired") };
        let mut seats = open_both(&rude, &polite, code);
        seats.sort_by_key(|seat| seat.sees(|_| true).colour != Colour::Black);
        seats[0].play("b1,1", &seats[1]);
        seats[1].play("w5,5", &seats[0]);
    }
    rude.ask(DeletePlayer).unwrap();
    assert_eq!(database.run("SELECT COUNT(*) FROM no_shows"), [0]);
    assert_eq!(database.run("SELECT COUNT(*) FROM first_moves"), [1]);
}

fn one_absent_player_takes_only_three_slow_seekers(database: &Database) {
    let server = Instance::start(database);
    let absent = server.device();
    let codes = [(); 3].map(|()| pair_unopened(&absent, &server.device(), Pace::Slow));
    let (fourth, seek) = (server.device(), seek(Pace::Slow, 1));
    assert_eq!([absent.seek(seek), fourth.seek(seek)], [SeekState::Waiting; 2]);
    assert_eq!(absent.overview().held, [HeldSeek::new(Pace::Slow, None)]);

    // To look is not enough, where it is one's move.
    let as_black = *codes.iter().find(|&&it| absent.listed(it).colour == Colour::Black).unwrap();
    let seat = absent.open(as_black);
    seat.sees(|_| true);
    assert_eq!(absent.seek(seek), SeekState::Waiting);
    seat.play("b1,1", &seat);
    eventually(|| fourth.matches().len() == 1);
}

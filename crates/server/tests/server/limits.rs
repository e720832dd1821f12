use std::{
    io::{Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use serde_json::json;
use tile_client::CallError;
use tile_client::requests::Register;
use tile_protocol::{MatchCode, Reason};
use tile_rules::Colour;
use tile_server::{Limits, Rate};

use crate::support::{
    Database, Hold, Instance, PATIENCE, RawSocket, eventually, request, request_with, small_rules,
    solved_game, start_match,
};

on_both_databases!(
    a_classroom_behind_one_address_can_play,
    open_matches_are_limited,
    each_rate_has_its_refusal,
    only_a_trusted_proxy_names_the_address,
    sockets_are_limited,
    connections_are_limited,
    the_silent_are_not_waited_for,
    coming_back_to_ones_own_match_is_no_guess,
    a_rematch_counts_as_a_new_match,
    a_socket_that_talks_but_never_reads_is_dropped,
);

const TWICE: Rate = Rate { burst: 2, per_minute: 1 };

fn limited(database: &Database, adjust: impl FnOnce(&mut Limits)) -> Instance {
    Instance::with(database, |config| adjust(&mut config.limits))
}

#[track_caller]
fn assert_told_to_wait<T: std::fmt::Debug>(answer: Result<T, CallError>, about: &str) {
    assert!(matches!(&answer, Err(CallError::TryLater(why)) if why.contains(about)), "{answer:?}");
}

fn a_classroom_behind_one_address_can_play(database: &Database) {
    let server = Instance::start(database);
    let pairs: Vec<_> =
        (0..20).map(|_| start_match(&server.device(), &server.device(), small_rules())).collect();
    for [black, white] in &pairs {
        black.play("b1,1", white);
        assert_eq!(white.device.post(&solved_game(1, 500)).unwrap().rank, 1);
    }
}

fn open_matches_are_limited(database: &Database) {
    let server = limited(database, |limits| limits.open_matches_per_player = 1);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let other = server.device().create(small_rules(), Colour::Black).unwrap().code;
    for answer in [black.device.create(small_rules(), Colour::Black), white.device.join(other)] {
        assert!(
            matches!(answer, Err(CallError::Refused(why)) if why.reason == Reason::TooManyMatches)
        );
    }
    white.link.resign();
    white.link.rematch();
    black.status(|status| status.ending.is_some());
    white.status(|_| true);
    white.device.join(other).unwrap();
    black.link.rematch();
    assert!(black.refusal().error.starts_with("Your opponent has 1 open"));
}

fn each_rate_has_its_refusal(database: &Database) {
    let server = limited(database, |limits| {
        limits.new_players_per_address = TWICE;
        limits.new_matches_per_address = TWICE;
        limits.joins_per_address = TWICE;
        limits.scores_per_player = TWICE;
        limits.messages_per_player = TWICE;
    });
    let (device, other) = (server.device(), server.device());
    assert_told_to_wait(device.ask(Register), "new players");
    for seed in 0..2 {
        device.post(&solved_game(seed, 500)).unwrap();
        device.create(small_rules(), Colour::Black).unwrap();
        assert!(matches!(device.join(MatchCode::new(0)), Err(CallError::Refused(_))));
    }
    let code = device.matches()[0].code;
    assert_told_to_wait(device.post(&solved_game(2, 500)), "scores");
    other.post(&solved_game(2, 500)).unwrap();
    assert_told_to_wait(other.create(small_rules(), Colour::Black), "new matches");
    assert_told_to_wait(other.join(code), "codes");

    let mut socket = RawSocket::hello(server.address, device.token(), code);
    (0..2).for_each(|_| socket.send(json!({"type": "ping"})));
    socket.expect("pong");
    assert_eq!(socket.receive()["reason"], "rate_limited");
}

fn only_a_trusted_proxy_names_the_address(database: &Database) {
    for (behind_proxy, expected) in
        [(false, [200, 200, 429, 429, 429, 429, 429]), (true, [200, 200, 429, 200, 200, 200, 429])]
    {
        let server = Instance::with(database, |config| {
            config.behind_proxy = behind_proxy;
            config.limits.requests_per_address = TWICE;
        });
        let senders = [
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "192.0.2.9, 192.0.2.1:4711",
            "192.0.2.2",
            "2001:db8::1",
            "[2001:db8::2]",
            "[2001:db8::3]:4711",
        ];
        let ask = |from| request_with(server.address, "GET /", Some(("x-forwarded-for", from)), "");
        assert_eq!(senders.map(|from| ask(from).0), expected);
    }
}

fn sockets_are_limited(database: &Database) {
    let adjusters: [fn(&mut Limits); 2] =
        [|limits| limits.sockets = 1, |limits| limits.sockets_per_address = 1];
    for adjust in adjusters {
        let server = limited(database, adjust);
        let first = RawSocket::connect(server.address, "v1").unwrap();
        assert_eq!(RawSocket::connect(server.address, "v1").err(), Some(429));
        drop(first);
        eventually(|| RawSocket::connect(server.address, "v1").is_ok());
    }
    let server = limited(database, |limits| limits.sockets_per_player = 1);
    let [black, _white] = start_match(&server.device(), &server.device(), small_rules());
    let mut second = RawSocket::hello(server.address, black.device.token(), black.link.code());
    assert_eq!(second.receive()["reason"], "rate_limited");
}

fn connections_are_limited(database: &Database) {
    let adjusters: [fn(&mut Limits); 2] =
        [|limits| limits.connections = 1, |limits| limits.connections_per_address = 1];
    for adjust in adjusters {
        let server = limited(database, adjust);
        let mut first = TcpStream::connect(server.address).unwrap();
        first.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
        first.read_exact(&mut [0]).unwrap();
        let (status, body) = request(server.address, "GET /healthz", None, "");
        assert_eq!((status, &body["reason"]), (429, &json!("rate_limited")));
        drop(first);
        eventually(|| request(server.address, "GET /healthz", None, "").0 == 200);
    }
}

fn the_silent_are_not_waited_for(database: &Database) {
    let server = limited(database, |limits| limits.patience = Duration::from_millis(500));
    let answer_to = |start: &str| {
        let mut stream = TcpStream::connect(server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        std::io::read_to_string(stream).expect("the server hangs up")
    };
    answer_to("GET / HT");
    let half_a_body = answer_to("POST /api/v1/scores HTTP/1.1\r\ncontent-length: 9\r\n\r\n{");
    assert!(half_a_body.contains("did not arrive"), "{half_a_body}");
    let mut socket = RawSocket::connect(server.address, "v1").unwrap();
    assert_eq!(socket.receive()["error"], "No hello came in time.");
}

fn coming_back_to_ones_own_match_is_no_guess(database: &Database) {
    let server = limited(database, |limits| limits.joins_per_address = TWICE);
    let (creator, guest) = (server.device(), server.device());
    let code = creator.create(small_rules(), Colour::Black).unwrap().code;
    for device in [&creator, &guest, &guest, &creator] {
        device.join(code).unwrap();
    }
    assert!(matches!(guest.join(MatchCode::new(0)), Err(CallError::Refused(_))));
    assert_told_to_wait(guest.join(MatchCode::new(0)), "codes");
    guest.join(code).unwrap();
}

fn a_rematch_counts_as_a_new_match(database: &Database) {
    let once = Rate { burst: 1, per_minute: 1 };
    let server = limited(database, |limits| limits.new_matches_per_address = once);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    white.link.resign();
    white.link.rematch();
    white.status(|_| true);
    black.status(|status| status.ending.is_some());
    black.link.rematch();
    assert_eq!(black.refusal().reason, Reason::RateLimited);
    assert_eq!(black.device.matches().len(), 1);
}

fn a_socket_that_talks_but_never_reads_is_dropped(database: &Database) {
    let server = limited(database, |limits| {
        limits.stall = Duration::from_millis(300);
        limits.messages_per_player.burst = 1_000_000;
    });
    let device = server.device();
    let code = device.create(small_rules(), Colour::Black).unwrap().code;
    let mut socket = RawSocket::hello(server.address, device.token(), code);
    socket.expect("welcome");
    eventually(|| !socket.try_send(json!({"type": "ping"})));
}

#[test]
fn an_address_whose_work_is_held_up_holds_up_no_other() {
    let database = Database::postgres();
    let server = Instance::with(&database, |config| {
        config.behind_proxy = true;
        config.limits.work_per_address = 1;
        config.limits.patience = Duration::from_millis(500);
        config.housekeeping *= 100_000;
    });
    let ask =
        |line, from| request_with(server.address, line, Some(("x-forwarded-for", from)), "").0;
    let hold = Hold::new(&database, "BEGIN; LOCK TABLE players IN SHARE MODE");
    thread::scope(|scope| {
        let held_up = scope.spawn(|| ask("POST /api/v1/players", "192.0.2.1"));
        eventually(|| {
            database.run(
                "SELECT COUNT(*) FROM pg_locks WHERE NOT granted AND database =
            (SELECT oid FROM pg_database WHERE datname = current_database())",
            ) == [1]
        });
        assert_eq!(ask("GET /api/v1/ladder", "192.0.2.1"), 429);
        assert_eq!(ask("GET /api/v1/ladder", "192.0.2.2"), 200);
        drop(hold);
        assert_eq!(held_up.join().unwrap(), 200);
    });
}

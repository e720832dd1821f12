//! When clocks start, and what a player who isn't looking is told.

use serde_json::json;
use tile_client::requests::DeletePlayer;
use tile_protocol::{Hold, MatchCode, Pace, Progress, Rematch};

use super::{MINUTE, assert_shows, start};
use crate::support::{
    DAY, Database, Device, Instance, PushService, RawSocket, eventually, small_rules, start_match,
};

on_both_databases!(
    a_live_invitation_and_its_rematch_wait_until_both_look,
    a_socket_that_is_away_gets_updates_and_push_messages,
    a_slow_clock_warns_once_a_turn,
    a_rematch_offer_is_withdrawn_and_goes_with_a_deleted_opponent,
);

fn away_socket(server: &Instance, device: &Device, code: MatchCode) -> RawSocket {
    let mut socket = RawSocket::connect(server.address, "v1").unwrap();
    socket.send(json!({"type": "hello", "token": device.token(), "code": code, "away": true}));
    socket.expect("welcome");
    socket
}

fn with_push(database: &Database) -> (Instance, PushService) {
    let service = PushService::start();
    let server = Instance::with(database, |config| {
        config.push_contact = Some("mailto:operator@tiles.example".into());
        config.push_origins = vec![service.origin.clone()];
    });
    (server, service)
}

fn a_live_invitation_and_its_rematch_wait_until_both_look(database: &Database) {
    const HELD: Option<Hold> = Some(Hold::Opening { millis: None });
    let server = Instance::start(database);
    let (host, guest) = (server.device(), server.device());
    let code = host.invite(small_rules(), Pace::Live);
    guest.join(code).unwrap();
    // The host looked in, but has left before the guest does.
    let mut socket = RawSocket::hello(server.address, host.token(), code);
    socket.expect("welcome");
    socket.send(json!({"type": "away", "away": true}));
    socket.send(json!({"type": "ping"}));
    socket.expect("pong");
    let white = guest.open(code);
    assert_eq!(white.sees(|_| true).details.hold, HELD);
    server.clock.shift(DAY);
    let clock = host.details(code).clocks.unwrap().own;
    assert_eq!((clock.millis, clock.running), (300_000, false));

    socket.send(json!({"type": "away", "away": false}));
    let clocks = white.sees(|seen| seen.details.hold.is_none()).clocks().unwrap();
    assert_shows(clocks.opponent, 5 * MINUTE, true);

    socket.act(json!({"type": "resign"}));
    socket.act(json!({"type": "rematch"}));
    white.status(|status| status.rematch == Rematch::OfferedByOpponent);
    white.link.rematch();
    let agreed = white.status(|status| matches!(status.rematch, Rematch::Agreed { .. }));
    let Rematch::Agreed { code } = agreed.rematch else { unreachable!() };
    let white = guest.open(code);
    assert_eq!(white.sees(|_| true).details.hold, HELD);
    server.clock.shift(DAY);
    let _black = host.open(code);
    let clocks = white.sees(|seen| seen.details.hold.is_none()).clocks().unwrap();
    assert_shows(clocks.own, 5 * MINUTE, true);
}

fn a_socket_that_is_away_gets_updates_and_push_messages(database: &Database) {
    let (server, service) = with_push(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let hidden = white.device.clone();
    hidden.ask(service.subscription("/201/a")).unwrap();
    let mut socket = away_socket(&server, &hidden, black.link.code());
    drop(white);
    black.status(|status| !status.opponent_present);

    black.play("b1,1", &black);
    assert_eq!(socket.expect("update")["moves"][0]["move"], "b1,1");
    assert_eq!(service.next().payload["event"], "your_move");
    assert_eq!(socket.act(json!({"type": "play", "number": 2, "move": "w2,2"})), None);
    assert!(!black.sees(|seen| seen.moves.len() == 2).status.opponent_present);

    // Back in sight, the player is sent nothing, so the next message is about the end.
    socket.send(json!({"type": "away", "away": false}));
    black.status(|status| status.opponent_present);
    black.play("b3,3", &black);
    socket.send(json!({"type": "away", "away": true}));
    black.status(|status| !status.opponent_present);
    black.link.resign();
    assert_eq!(service.next().payload["event"], "ended");
}

fn a_slow_clock_warns_once_a_turn(database: &Database) {
    let (server, service) = with_push(database);
    let [black, white] = start(&server, Pace::Slow);
    let (code, told) = (black.link.code(), black.device.clone());
    told.ask(service.subscription("/201/a")).unwrap();
    drop(black);
    white.status(|status| !status.opponent_present);
    let next_review = || database.run("SELECT expires_at FROM matches")[0] - server.clock.now();
    assert!(next_review() > 2 * DAY, "not before the last twelve hours");

    server.clock.shift(2 * DAY + DAY / 2);
    let payload = service.next().payload;
    assert_eq!((&payload["event"], &payload["code"]), (&json!("low_time"), &json!(code)));
    eventually(|| next_review() > DAY / 4);
    away_socket(&server, &told, code).act(json!({"type": "play", "number": 1, "move": "b1,1"}));
    white.sees(|seen| seen.moves.len() == 1);
    white.play("w2,2", &white);
    assert_eq!(service.next().payload["event"], "your_move");
    server.clock.shift(2 * DAY + DAY / 2);
    assert_eq!(service.next().payload["event"], "low_time");
    server.clock.shift(DAY / 2);
    assert_eq!(service.next().payload["event"], "ended");
}

fn a_rematch_offer_is_withdrawn_and_goes_with_a_deleted_opponent(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let mut socket = RawSocket::hello(server.address, black.device.token(), black.link.code());
    let mut act = |action: &str| socket.act(json!({"type": action}));
    assert_eq!([act("resign"), act("rematch")], [None, None]);
    white.status(|status| status.rematch == Rematch::OfferedByOpponent);
    assert_eq!([act("withdraw_rematch"), act("withdraw_rematch")], [None, None]);
    white.status(|status| status.rematch == Rematch::NotOffered);
    white.link.rematch();
    white.status(|status| status.rematch == Rematch::OfferedByYou);
    assert_eq!(act("rematch"), None);
    assert!(act("withdraw_rematch").unwrap().contains("agreed already"));

    let [black, white] = start_match(&black.device, &white.device, small_rules());
    black.link.resign();
    black.link.rematch();
    black.status(|status| status.rematch == Rematch::OfferedByYou);
    white.device.ask(DeletePlayer).unwrap();
    black.status(|status| status.rematch == Rematch::NotOffered);
    let listed = black.device.overview().matches;
    assert!(listed.iter().all(|it| matches!(it.stage, Progress::Won | Progress::Lost)));
}

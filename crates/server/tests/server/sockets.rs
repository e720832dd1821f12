//! The server decides, whatever a socket says.

use serde_json::{Value, json};
use tile_protocol::{Ending, MAX_MOVES, Token};
use tile_rules::Colour;

use crate::{
    matches::fill_the_board,
    support::{Database, Instance, RawSocket, Seat, small_rules, start_match},
};

on_both_databases!(
    illegal_moves_change_nothing,
    a_late_copy_of_a_move_is_not_played_even_if_it_is_legal_again,
    an_arrangement_stays_hidden_and_final,
    a_match_that_never_fills_ends_drawn,
    a_socket_that_is_turned_away_is_told_why,
);

fn play(number: usize, notation: &str) -> Value {
    json!({"type": "play", "number": number, "move": notation})
}

fn raw(server: &Instance, seat: &Seat) -> RawSocket {
    RawSocket::hello(server.address, seat.device.token(), seat.link.code())
}

fn illegal_moves_change_nothing(database: &Database) {
    let server = Instance::start(database);
    let (creator, guest) = (server.device(), server.device());
    let code = creator.create(small_rules(), Colour::Black).unwrap().code;
    let mut black = RawSocket::hello(server.address, creator.token(), code);
    assert_eq!(black.act(play(1, "b1,1")).unwrap(), "Nobody has joined yet.");
    guest.join(code).unwrap();
    let mut white = RawSocket::hello(server.address, guest.token(), code);

    assert_eq!(white.act(play(1, "w1,1")).unwrap(), "It is not your turn.");
    assert_eq!(black.act(play(1, "w1,1")).unwrap(), "You play black.");
    assert!(black.act(play(1, "b5,1")).unwrap().contains("5,1"));
    for number in [0, 2, usize::MAX] {
        assert!(black.act(play(number, "b1,1")).unwrap().contains("number 1"));
    }
    assert_eq!(black.act(play(1, "b1,1")), None);
    assert_eq!(black.act(play(1, "b1,1")), None, "a repeat is no fault");
    assert!(black.act(play(1, "b2,2")).unwrap().contains("number 2"));
    assert_eq!(black.act(play(2, "1,1:trash")).unwrap(), "It is not your turn.");
    assert!(white.act(play(2, "w1,1")).unwrap().contains("1,1"));
    assert_eq!(black.act(json!({"type": "resign"})), None);
    assert_eq!(white.act(json!({"type": "resign"})), None);
    assert_eq!(white.act(play(2, "w2,2")).unwrap(), "The match is over.");

    let end = guest.open(code).sees(|_| true);
    assert_eq!(end.moves, ["b1,1".parse().unwrap()]);
    assert_eq!(end.status.ending, Some(Ending::Resigned { winner: Colour::White }));
}

fn a_late_copy_of_a_move_is_not_played_even_if_it_is_legal_again(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    black.play("b1,1", &white);
    white.play("1,1:trash", &black);
    assert_eq!(raw(&server, &black).act(play(1, "b1,1")), None);
    assert_eq!(raw(&server, &white).expect("welcome")["moves"], json!(["b1,1", "1,1:trash"]));
}

fn an_arrangement_stays_hidden_and_final(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), small_rules());
    fill_the_board(&seats);
    let start = seats[0].sees(|_| true).setup.board;
    let mut secret = start.clone();
    secret.turn_line("1,1+".parse().unwrap());
    let [mut black, mut white] = seats.each_ref().map(|seat| raw(&server, seat));
    white.expect("welcome");

    assert_eq!(black.act(json!({"type": "done", "board": secret})), None);
    assert_eq!(black.act(json!({"type": "done", "board": secret})), None);
    assert!(black.act(json!({"type": "done", "board": start})).unwrap().contains("already"));
    for message in [white.expect("update"), raw(&server, &seats[1]).expect("welcome")] {
        assert_eq!(message["status"]["opponent_done"], true);
        assert!(!message.to_string().contains(&secret.to_string()), "{message}");
    }
}

fn a_match_that_never_fills_ends_drawn(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    database.fast_forward(black.link.code(), &["b1,1", "1,1:trash"].repeat(MAX_MOVES / 2 - 1));
    black.link.reconnect_now();
    black.sees(|seen| seen.moves.len() == MAX_MOVES - 2);
    black.play("b1,1", &white);
    assert_eq!(black.status(|_| true).ending, None);
    white.play("1,1:trash", &black);
    assert_eq!(black.status(|_| true).ending, Some(Ending::MoveLimit));
}

fn a_socket_that_is_turned_away_is_told_why(database: &Database) {
    let server = Instance::start(database);
    let code = server.device().create(small_rules(), Colour::Black).unwrap().code;
    let hello = |token: &Token| json!({"type": "hello", "token": token, "code": code}).to_string();
    for (version, first, reason) in [
        ("v2", "{}".to_owned(), "unknown_version"),
        ("v1", "nonsense".to_owned(), "malformed"),
        ("v1", json!({"type": "act", "action": play(1, "b1,1")}).to_string(), "malformed"),
        ("v1", " ".repeat(2049), "too_large"),
        ("v1", hello(&Token::new("guess")), "unknown_token"),
        ("v1", hello(server.device().token()), "not_found"),
    ] {
        let mut socket = RawSocket::connect(server.address, version).unwrap();
        socket.send(first);
        let answer = socket.receive();
        assert_eq!((&answer["type"], &answer["reason"]), (&json!("goodbye"), &json!(reason)));
    }
}

//! Matches, played through the game's own client.

use std::thread;

use tile_client::CallError;
use tile_client::requests::DeletePlayer;
use tile_protocol::{
    Ending, Invitation, MatchCode, Progress, Reason, Rematch, RequestKey, nameless,
};
use tile_rules::{Board, Colour, Rules};
use tile_server::Rate;

use crate::support::{Database, Device, Instance, Seat, eventually, small_rules, start_match};

on_both_databases!(
    each_is_scored_on_their_own_arrangement,
    equal_scores_draw,
    the_creator_takes_either_colour_and_moves_first,
    only_a_presets_name_reaches_the_other_player,
    only_one_of_many_gets_the_seat,
    a_rematch_needs_both_and_the_other_starts,
    a_cancelled_match_cannot_be_joined,
    deleting_a_player_resigns_their_matches,
    three_taps_with_one_key_make_one_match,
    the_list_tells_matches_apart_and_shows_a_rematch_offer,
);

/// The example in the rules: the stones, a board on which both score 1,100, and each one's best.
const STONES: &str = "bbwwbbwbwwbwwbwb";
const EVEN: &str = "3132/0201/2023/0201";
const BLACKS_BEST: &str = "2023/1310/2023/1310";
const WHITES_BEST: &str = "0232/2010/1323/2010";

fn board(notation: &str) -> Board {
    notation.parse().unwrap()
}

pub fn fill_the_board([black, white]: &[Seat; 2]) {
    let moves = |colour| {
        let squares = STONES.match_indices(colour);
        squares.map(move |(index, _)| format!("{colour}{},{}", index % 4 + 1, index / 4 + 1))
    };
    for (blacks, whites) in moves('b').zip(moves('w')) {
        black.play(&blacks, white);
        white.play(&whites, black);
    }
}

fn reason<T: std::fmt::Debug>(answer: Result<T, CallError>) -> Reason {
    match answer {
        Err(CallError::Refused(refusal)) => refusal.reason,
        other => panic!("not refused: {other:?}"),
    }
}

fn each_is_scored_on_their_own_arrangement(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), small_rules());
    let [black, white] = &seats;
    let start = black.sees(|_| true);
    assert!(start.setup.board.is_matched());
    assert_eq!(start.setup, white.sees(|_| true).setup);
    assert_eq!(start.status.opponent.as_ref(), Some(&white.device.player.name));

    black.link.done(board(BLACKS_BEST));
    assert!(black.refusal().error.contains("empty tiles"));
    fill_the_board(&seats);
    for bad in ["0000/0000/0000/0000", "2020/0202/2020/0202/2020/0202"] {
        black.link.done(board(bad));
        assert!(black.refusal().error.contains("not a matched 4x4 board"));
    }
    black.link.done(board(BLACKS_BEST));
    let waiting = white.status(|status| status.opponent_done);
    assert_eq!((waiting.done, waiting.ending), (None, None));
    white.link.done(board(WHITES_BEST));

    for seat in &seats {
        let ending = seat.status(|status| status.ending.is_some()).ending;
        let Some(Ending::Scored { winner, arrangements }) = ending else { panic!("{ending:?}") };
        assert_eq!(winner, Some(Colour::Black));
        assert_eq!(arrangements.black.score.to_string(), "100000");
        assert_eq!(arrangements.white.score.to_string(), "2000");
        assert_eq!(arrangements.white.board, board(WHITES_BEST));
    }
    assert_eq!(seats.map(|seat| seat.device.matches()[0].stage), [Progress::Won, Progress::Lost]);
}

fn equal_scores_draw(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), small_rules());
    fill_the_board(&seats);
    seats.iter().for_each(|seat| seat.link.done(board(EVEN)));
    let ending = seats[0].status(|status| status.ending.is_some()).ending;
    assert!(matches!(ending, Some(Ending::Scored { winner: None, .. })));
    assert_eq!(seats[1].device.matches()[0].stage, Progress::Drawn);
}

fn the_creator_takes_either_colour_and_moves_first(database: &Database) {
    let server = Instance::start(database);
    let (creator, guest) = (server.device(), server.device());
    let created = creator.create(small_rules(), Colour::White).unwrap();
    assert_eq!((created.stage, created.rules.as_str()), (Progress::Inviting, "Custom"));
    assert_eq!(creator.join(created.code).as_ref(), Ok(&created), "their own link seats nobody");
    let white = creator.open(created.code);
    white.status(|status| status.opponent.is_none());

    let joined = guest.join(created.code).unwrap();
    assert_eq!((joined.colour, joined.stage), (Colour::Black, Progress::TheirTurn));
    assert!(!white.status(|status| status.opponent.is_some()).opponent_present);
    let black = guest.open(created.code);
    black.sees(|_| true);
    assert!(black.link.play("b1,1".parse().unwrap()).is_err());
    white.play("w1,1", &black);
    assert_eq!(guest.matches()[0].stage, Progress::YourTurn);
}

fn only_a_presets_name_reaches_the_other_player(database: &Database) {
    let server = Instance::start(database);
    let (creator, guest) = (server.device(), server.device());
    let duel = Rules::preset("duel").unwrap();
    let mut posing = small_rules();
    posing.name.clone_from(&duel.name);
    for (rules, shown) in [(small_rules(), "Custom"), (posing, "Custom"), (duel, "Duel")] {
        let code = creator.create(rules, Colour::Black).unwrap().code;
        let (joined, listed) = (guest.join(code).unwrap(), guest.listed(code));
        let welcome = guest.open(code).sees(|_| true);
        assert_eq!([joined.rules, listed.rules, welcome.setup.rules.name], [shown; 3]);
    }
    assert_eq!(database.run("SELECT COUNT(*) FROM matches WHERE record LIKE '%Small%'"), [0]);
}

fn only_one_of_many_gets_the_seat(database: &Database) {
    let server = Instance::start(database);
    let code = server.device().create(small_rules(), Colour::Black).unwrap().code;
    let rivals: Vec<_> = (0..6).map(|_| server.device()).collect();
    let answers: Vec<_> = thread::scope(|scope| {
        let joins: Vec<_> = rivals.iter().map(|rival| scope.spawn(|| rival.join(code))).collect();
        joins.into_iter().map(|join| join.join().unwrap()).collect()
    });
    assert_eq!(answers.iter().flatten().count(), 1);
    for (rival, answer) in rivals.iter().zip(answers).filter(|(_, answer)| answer.is_err()) {
        assert_eq!(reason(answer), Reason::SeatTaken);
        let intruder = rival.open(code);
        assert_eq!(intruder.closed().reason, Reason::NotFound);
        assert_eq!(intruder.link.state().snapshot, None);
    }
    assert_eq!(reason(rivals[0].join(MatchCode::new(code.number() + 1))), Reason::NotFound);
}

fn a_rematch_needs_both_and_the_other_starts(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    black.link.rematch();
    assert!(black.refusal().error.contains("not over"));
    black.link.resign();
    let ending = white.status(|status| status.ending.is_some()).ending;
    assert_eq!(ending, Some(Ending::Resigned { winner: Colour::White }));

    black.link.rematch();
    black.status(|status| status.rematch == Rematch::OfferedByYou);
    white.status(|status| status.rematch == Rematch::OfferedByOpponent);
    white.link.rematch();
    let agreed = black.status(|status| status.rematch != Rematch::OfferedByYou).rematch;
    let Rematch::Agreed { code } = agreed else { panic!("{agreed:?}") };
    white.status(|status| status.rematch == agreed);

    let [black, white] = [black, white].map(|seat| seat.device.open(code));
    assert_eq!(white.sees(|_| true).setup.rules, nameless(small_rules()));
    white.play("w2,2", &black);
    let stages: Vec<_> = black.device.matches().iter().map(|summary| summary.stage).collect();
    assert_eq!(stages, [Progress::YourTurn, Progress::Lost]);
}

fn a_cancelled_match_cannot_be_joined(database: &Database) {
    let server = Instance::start(database);
    let creator = server.device();
    let code = creator.create(small_rules(), Colour::Black).unwrap().code;
    let seat = creator.open(code);
    seat.link.resign();
    seat.status(|status| status.ending == Some(Ending::Cancelled));
    assert_eq!(reason(server.device().join(code)), Reason::SeatTaken);
}

fn deleting_a_player_resigns_their_matches(database: &Database) {
    let server = Instance::start(database);
    let [black, white] = start_match(&server.device(), &server.device(), small_rules());
    let delete = |seat: &Seat| seat.device.ask(DeletePlayer);
    delete(&black).unwrap();
    assert_eq!(black.closed().reason, Reason::UnknownToken);
    let status = white.status(|status| status.ending.is_some());
    assert_eq!(status.ending, Some(Ending::Resigned { winner: Colour::White }));
    assert_eq!(status.opponent.as_deref(), Some("Deleted player"));
    assert_eq!(reason(server.device().join(white.link.code())), Reason::SeatTaken);
    white.link.rematch();
    assert!(white.refusal().error.contains("no opponent"));

    delete(&white).unwrap();
    eventually(|| database.run("SELECT COUNT(*) FROM matches") == [0]);
}

fn three_taps_with_one_key_make_one_match(database: &Database) {
    let server = Instance::with(database, |config| {
        config.limits.new_matches_per_address = Rate { burst: 3, per_minute: 1 };
    });
    let (device, other) = (server.device(), server.device());
    let invite = |device: &Device, key| {
        let invitation = Invitation {
            key: Some(RequestKey::new(key)),
            ..Invitation::new(small_rules(), Colour::White)
        };
        device.send(&invitation)
    };
    let taps = [(); 3].map(|()| invite(&device, u64::MAX));
    let [code, second, third] = taps.map(|call| device.wait(call).unwrap().code);
    assert_eq!([second, third], [code; 2]);
    assert_ne!(device.wait(invite(&device, 1)).unwrap().code, code);
    other.join(code).unwrap();
    assert_ne!(other.wait(invite(&other, u64::MAX)).unwrap().code, code, "a key is one player's");
    assert_eq!(device.wait(invite(&device, u64::MAX)).unwrap().stage, Progress::YourTurn);
}

fn the_list_tells_matches_apart_and_shows_a_rematch_offer(database: &Database) {
    let server = Instance::start(database);
    let (one, other) = (server.device(), server.device());
    let [older, newer, ended] = [(); 3].map(|()| {
        server.clock.shift(60_000);
        start_match(&one, &other, small_rules())
    });
    server.clock.shift(60_000);
    older[0].play("b1,1", &older[1]);
    server.clock.shift(60_000);
    ended[1].link.resign();
    ended[1].link.rematch();
    ended[0].status(|status| status.rematch == Rematch::OfferedByOpponent);

    let listed = one.overview().matches;
    assert!(
        listed
            .iter()
            .map(|it| (it.code, it.activity.unwrap().moves, it.activity.unwrap().rematch))
            .eq([
                (older[0].link.code(), 1, Rematch::NotOffered),
                (newer[0].link.code(), 0, Rematch::NotOffered),
                (ended[0].link.code(), 0, Rematch::OfferedByOpponent),
            ])
    );
    assert!(
        listed[0].activity.unwrap().created_at.unwrap()
            < listed[1].activity.unwrap().created_at.unwrap()
    );
    assert!(listed[0].activity.unwrap().active_at > listed[1].activity.unwrap().active_at);
}

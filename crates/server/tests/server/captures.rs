//! Matches whose rules have captures.

use tile_protocol::{Ending, Progress};
use tile_rules::{ByColour, Colour, Rules};

use crate::support::{Database, Instance, RawSocket, request, start_match};

on_both_databases!(
    a_match_with_captures_is_played_to_its_end,
    a_request_is_served_whatever_it_says_that_it_plays
);

fn captures() -> Rules {
    let fields = "size: (4, 4), mask_turns: 0, free_at: 0, capture: Sandwich, captured: Flipped";
    Rules::from_ron(&format!("({fields})")).unwrap()
}

fn a_match_with_captures_is_played_to_its_end(database: &Database) {
    let server = Instance::start(database);
    let seats = start_match(&server.device(), &server.device(), captures());
    let sandwich = ["b3,1", "w4,1", "b2,3", "w1,1", "b2,1"];
    for (play, mover) in sandwich.into_iter().zip([0, 1].into_iter().cycle()) {
        seats[mover].play(play, &seats[1 - mover]);
    }
    let seen = seats[1].sees(|_| true);
    let mut placing = seen.setup.replay(&seen.moves).unwrap();
    assert_eq!(placing.prisoners(), ByColour { black: 2, white: 0 });
    while !placing.is_full() {
        let (mover, play) = (placing.turns() % 2, placing.legal_moves()[0]);
        seats[mover].play(&play.to_string(), &seats[1 - mover]);
        placing.play(play).unwrap();
    }
    seats.iter().for_each(|seat| seat.link.done(seen.setup.board.clone()));
    let ending = seats[0].status(|status| status.ending.is_some()).ending;
    let Some(Ending::Scored { arrangements, .. }) = ending else { panic!("{ending:?}") };
    for colour in Colour::ALL {
        let score =
            tile_rules::score(&seen.setup.board, placing.stones(), colour, captures().scoring);
        assert_eq!(arrangements[colour].score, score);
    }
}

fn a_request_is_served_whatever_it_says_that_it_plays(database: &Database) {
    let server = Instance::start(database);
    let (creator, guest) = (server.device(), server.device());
    let code = creator.create(captures(), Colour::Black).unwrap().code;
    let join = |query| {
        let line = format!("POST /api/v1/matches/{code}/join{query}");
        request(server.address, &line, Some(guest.token()), "")
    };
    for query in ["?plays=chess,captures", "", "?plays=chess"] {
        assert_eq!(join(query).0, 200);
    }
    assert_eq!(creator.matches()[0].stage, Progress::YourTurn);
    assert_eq!(RawSocket::hello(server.address, guest.token(), code).receive()["type"], "welcome");
}

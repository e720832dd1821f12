//! What the targets ask of whatever is read.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use tile_model::{SavedGame, Session, decode, encode};
use tile_rules::{Board, Colour, Rules, Square, StonesEvent, StonesGame, score};

/// A refusal quotes its input, but never at length.
const MAX_MESSAGE_BYTES: usize = 8192;

/// What is accepted is written in a form that reads back the same, and a refusal is short.
pub fn read<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + PartialEq + Debug,
{
    let value = text.parse::<T>().map_err(check_refusal).ok()?;
    let written = value.to_string();
    match written.parse::<T>() {
        Ok(again) => assert_eq!(again, value),
        Err(why) => panic!("{text:?} is written as {written:?}, which is refused: {why}"),
    }
    Some(value)
}

pub fn check_refusal(why: impl Display) {
    let message = why.to_string();
    assert!((1..=MAX_MESSAGE_BYTES).contains(&message.len()), "a message of {}", message.len());
}

/// Rules that were accepted can be played: there is a move until the board is full.
pub fn play(rules: Rules) {
    let board = Board::matched_from_seed(rules.size, 1);
    let mut game = StonesGame::new(rules, board).expect("accepted rules start a game");
    for _ in 0..12 {
        let Some(&next) = game.placing().legal_moves().first() else {
            assert!(game.placing().is_full());
            break;
        };
        game.apply(&StonesEvent::Move(next)).expect("a legal move is played");
    }
    let (stones, scoring) = (game.placing().stones(), game.placing().rules().scoring);
    _ = Colour::ALL.map(|colour| score(game.board(), stones, colour, scoring));
}

/// It is saved as it opened, and can be played on.
pub fn check_game(mut game: SavedGame) {
    assert_eq!(decode(encode(&game).unwrap().as_bytes()).as_ref(), Ok(&game));
    play_on(&mut game.session);
    game.summary();
    decode::<SavedGame>(encode(&game).unwrap().as_bytes()).expect("what was played on opens");
}

fn play_on(session: &mut Session) {
    session.add_time(1);
    if session.can_turn_tiles() {
        _ = session.tap(Square::new(1, 1)).and_then(|_| session.settle());
    }
    match session {
        Session::Puzzle(session) => _ = (session.undo(), session.show_hint(), session.score()),
        Session::Clues(session) => {
            _ = (session.undo(), session.redo(), (0..3).try_for_each(|_| session.ask_for_hint()))
        }
        Session::Stones(session) => _ = (session.undo(), session.redo(), session.scores()),
        Session::Problem(session) => _ = (session.hint(), session.verdict()),
    }
}

//! A game's file and the first release's `game.ron`: the envelope of every stored file, and the
//! replay that checks a saved game.

#![no_main]

use std::sync::Arc;

use tile_model::{Change, NewGame, OnDisk, SavedGame, SavedGames, Session, decode, encode};
use tile_rules::{Design, Size, Square};

/// What opens is saved as it opened, and each game in it can be played on.
fn open(bytes: &[u8]) -> Option<()> {
    if let Ok(game) = decode(bytes) {
        check(game);
    }
    let old = Some(decode(bytes).map_err(tile_fuzz::check_refusal).ok()?);
    let disk = OnDisk { list: None, ids: [].into(), old, load: Arc::new(|_| None) };
    let fallback = NewGame::Random(Size::STANDARD).deal(Design::Basic, 0).unwrap();
    for change in SavedGames::open(disk, fallback, 0, 0).0.take_changes() {
        if let Change::Save(game) = change {
            check(game);
        }
    }
    Some(())
}

fn check(mut game: SavedGame) {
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
    }
}

libfuzzer_sys::fuzz_target!(
    init: open(include_bytes!("../../tests/formats/version-1/game.ron")).expect("it opens"),
    |bytes: &[u8]| {
        open(bytes);
    }
);

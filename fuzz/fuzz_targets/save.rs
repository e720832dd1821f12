//! `game.ron`: the envelope of every stored file, and the replay that checks a saved game.

#![no_main]

use tile_model::{SavedGames, Session, decode, encode};
use tile_rules::Square;

/// What opens is saved as it opened, and each game in it can be played on.
fn open(bytes: &[u8]) -> Option<()> {
    let mut saved: SavedGames = decode(bytes).map_err(tile_fuzz::check_refusal).ok()?;
    assert_eq!(decode(encode(&saved).unwrap().as_bytes()).as_ref(), Ok(&saved));
    while saved.can_go_back() {
        play_on(saved.current_mut());
        saved.go_back();
    }
    play_on(saved.current_mut());
    saved.resume_kept();
    play_on(saved.current_mut());
    decode::<SavedGames>(encode(&saved).unwrap().as_bytes()).expect("what was played on opens");
    Some(())
}

fn play_on(session: &mut Session) {
    session.add_time(1);
    if session.can_turn_tiles() {
        _ = session.tap(Square::new(1, 1)).and_then(|_| session.settle());
    }
    match session {
        Session::Puzzle(session) => _ = (session.undo(), session.show_hint(), session.score()),
        Session::Stones(session) => _ = (session.undo(), session.redo(), session.scores()),
    }
}

libfuzzer_sys::fuzz_target!(
    init: open(include_bytes!("../../tests/formats/version-1/game.ron")).expect("it opens"),
    |bytes: &[u8]| {
        open(bytes);
    }
);

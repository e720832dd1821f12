//! `game.ron`: the envelope of every stored file, and the replay that checks a saved game.

#![no_main]

use tile_model::{Play, Table, decode, encode};
use tile_rules::Square;

/// What opens is saved as it opened, and each game in it can be played on.
fn open(bytes: &[u8]) -> Option<()> {
    let mut table: Table = decode(bytes).map_err(tile_fuzz::check_refusal).ok()?;
    assert_eq!(decode(encode(&table).unwrap().as_bytes()).as_ref(), Ok(&table));
    while table.can_go_back() {
        play_on(table.current_mut());
        table.go_back();
    }
    play_on(table.current_mut());
    table.resume_kept();
    play_on(table.current_mut());
    decode::<Table>(encode(&table).unwrap().as_bytes()).expect("what was played on opens");
    Some(())
}

fn play_on(play: &mut Play) {
    play.add_time(1);
    if play.can_turn_tiles() {
        _ = play.tap(Square::new(1, 1)).and_then(|_| play.settle());
    }
    match play {
        Play::Puzzle(play) => _ = (play.undo(), play.show_hint(), play.score()),
        Play::Stones(play) => _ = (play.undo(), play.redo(), play.scores()),
    }
}

libfuzzer_sys::fuzz_target!(
    init: open(include_bytes!("../../tests/formats/version-1/game.ron")).expect("it opens"),
    |bytes: &[u8]| {
        open(bytes);
    }
);

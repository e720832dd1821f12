//! A game's file and the older `game.ron`: the envelope of every stored file, and the
//! replay that checks a saved game.

#![no_main]

use std::sync::Arc;

use tile_fuzz::check_game;
use tile_model::{Change, NewGame, OnDisk, SavedGames, decode};
use tile_rules::{Design, Size};

fn open(bytes: &[u8]) -> Option<()> {
    if let Ok(game) = decode(bytes) {
        check_game(game);
    }
    let old = Some(decode(bytes).map_err(tile_fuzz::check_refusal).ok()?);
    let disk = OnDisk {
        list: None,
        older: Default::default(),
        ids: [].into(),
        old,
        load: Arc::new(|_| None),
    };
    let fallback = NewGame::Random(Size::STANDARD).deal(Design::Basic, 0).unwrap();
    for change in SavedGames::open(disk, fallback, 0, 0).0.take_changes() {
        if let Change::Save(game) = change {
            check_game(game);
        }
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(
    init: open(include_bytes!("../../tests/formats/version-1/game.ron")).expect("it opens"),
    |bytes: &[u8]| {
        open(bytes);
    }
);

//! A backup's games, merged into a device. Its other parts need the engine, so the headless tests
//! damage those.

#![no_main]

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tile_fuzz::{check_game, check_refusal};
use tile_model::{Change, Imported, NewGame, OnDisk, SavedGame, SavedGames, Stored, decode};
use tile_rules::{Design, Size};

#[derive(Serialize, Deserialize)]
struct Backup {
    games: Vec<SavedGame>,
}

impl Stored for Backup {
    const FILE: &'static str = "tile-rotation-backup.ron";
    const VERSION: u32 = 2;
}

fn import(bytes: &[u8]) -> Option<()> {
    let Backup { games } = decode(bytes).map_err(check_refusal).ok()?;
    let disk = OnDisk {
        list: None,
        older: Default::default(),
        ids: [].into(),
        old: None,
        load: Arc::new(|_| None),
    };
    let fallback = NewGame::Random(Size::STANDARD).deal(Design::Basic, 0).unwrap();
    let mut device = SavedGames::open(disk, fallback, 0, 0).0;
    let count = games.len();
    let (import, files) = device.plan_import(games);
    let Imported { added, further } = device.import(import);
    assert!(added + further <= count);
    let ids: Vec<_> = device.listed().map(|it| it.id).collect();
    assert!(
        ids.iter().enumerate().all(|(at, id)| !ids[..at].contains(id)),
        "a game is there twice"
    );
    for change in files {
        if let Change::Save(game) = change {
            check_game(game);
        }
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(
    init: import(include_bytes!("../../tests/formats/version-1-backup.ron")).expect("it opens"),
    |bytes: &[u8]| {
        import(bytes);
    }
);

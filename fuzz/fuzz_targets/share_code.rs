//! Share codes: as text, and as bytes under a right checksum, which chance would rarely pass.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use tile_fuzz::{play, read};
use tile_rules::{Deal, Puzzle, Shared, StonesGame};

libfuzzer_sys::fuzz_target!(
    init: assert!(seal(&[1, 0, 8, 10, 7]).parse::<Shared>().is_ok(), "the checksum has changed"),
    |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        open(&text);
        open(&seal(bytes));
        // So that a real code is a seed for its bytes too.
        if let Ok(decoded) = URL_SAFE_NO_PAD.decode(text.trim())
            && let Some((body, _)) = decoded.split_last_chunk::<2>()
        {
            open(&seal(body));
        }
    }
);

fn seal(body: &[u8]) -> String {
    let sum = body.iter().fold(1, |sum, &byte| (sum * 257 + u32::from(byte)) % 8191);
    URL_SAFE_NO_PAD.encode([body, &(sum as u16).to_le_bytes()].concat())
}

fn open(code: &str) {
    let Some(shared) = read(code) else { return };
    match shared {
        Shared::Deal { size, seed } => _ = Puzzle::new(Deal::from_seed(size, seed)).unwrap(),
        Shared::Rules(rules) => play(rules),
        Shared::Game { rules, board, events } => {
            let mut game = StonesGame::new(rules, board).unwrap();
            events.iter().for_each(|event| game.apply(event).unwrap());
            game.outcome();
        }
    }
}

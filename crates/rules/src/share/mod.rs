//! Deals, rules and games as codes that fit in a link.

mod bytes;

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::notation::{NotationError, serde_as_notation};
use crate::text::is_space;
use crate::{Board, Rules, Size, StonesEvent, StonesGame};

/// A code starts with the lowest version that can hold it.
const FIRST_VERSION: u8 = 1;
const WITH_CAPTURES: u8 = 2;

fn version_for(rules: &Rules) -> u8 {
    if (rules.capture, rules.captured) == Default::default() {
        FIRST_VERSION
    } else {
        WITH_CAPTURES
    }
}

const DAMAGED: &str = "it is cut short or mistyped";

/// Something to send to another player. `Display` writes its code; `FromStr` reads a code, or any
/// link with `code=CODE` in it, and checks that it can be played.
///
/// ```
/// use tile_rules::{Shared, Size};
///
/// let deal = Shared::Deal { size: Size::STANDARD, seed: 7 };
/// assert!(deal.to_string()[1..].parse::<Shared>().is_err(), "a code has a checksum");
/// assert_eq!(format!("https://example.org/?code={deal}").parse(), Ok(deal));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A puzzle.
    Deal {
        /// The board's size.
        size: Size,
        /// The deal's seed.
        seed: u64,
    },
    /// Rules for the stone game.
    Rules(Rules),
    /// A game of stones, finished or not.
    Game {
        /// What it is played by.
        rules: Rules,
        /// The board at the start.
        board: Board,
        /// What has happened since.
        events: Vec<StonesEvent>,
    },
}

impl Shared {
    /// The longest code or link that is read: room for over 16,000 moves and turns.
    pub const MAX_BYTES: usize = 65_536;

    fn read(text: &str) -> Result<Self, String> {
        if text.len() > Self::MAX_BYTES {
            return Err(format!("it is longer than {} bytes", Self::MAX_BYTES));
        }
        let bytes = URL_SAFE_NO_PAD.decode(code_in(text)).map_err(|_| DAMAGED)?;
        let (body, sum) = bytes.split_last_chunk().ok_or(DAMAGED)?;
        let shared = match body {
            _ if *sum != checksum(body) => Err(DAMAGED.into()),
            [FIRST_VERSION | WITH_CAPTURES, contents @ ..] => bytes::read(contents),
            [version, ..] => Err(format!("it has version {version}; update the game to open it")),
            [] => Err(DAMAGED.into()),
        }?;
        shared.validate().map(|()| shared)
    }

    fn validate(&self) -> Result<(), String> {
        match self {
            Self::Deal { .. } => Ok(()),
            Self::Rules(rules) => rules.validate().map_err(|error| error.to_string()),
            Self::Game { rules, board, events } => {
                let mut game = StonesGame::new(rules.clone(), board.clone())
                    .map_err(|error| error.to_string())?;
                events.iter().zip(1..).try_for_each(|(event, number)| {
                    game.apply(event).map_err(|error| format!("at step {number}, {error}"))
                })
            }
        }
    }
}

/// The value of a link's `code`, or else all the text, less the line breaks that mail adds.
fn code_in(text: &str) -> String {
    let is_code = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
    let parameter = text.match_indices("code=").find(|&(at, _)| !text[..at].ends_with(is_code));
    match parameter {
        Some((at, name)) => text[at + name.len()..].chars().take_while(|&s| is_code(s)).collect(),
        None => text.split(is_space).collect(),
    }
}

/// The modulus keeps the last byte small, so that no code ends in `-` or `_`, which chat programs
/// leave out of a link.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    const PRIME: u32 = 8191;
    let sum = bytes.iter().fold(1, |sum, &byte| (sum * 257 + u32::from(byte)) % PRIME);
    (sum as u16).to_le_bytes()
}

impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = vec![match self {
            Self::Deal { .. } => FIRST_VERSION,
            Self::Rules(rules) | Self::Game { rules, .. } => version_for(rules),
        }];
        bytes::write(&mut bytes, self);
        bytes.extend(checksum(&bytes));
        f.write_str(&URL_SAFE_NO_PAD.encode(bytes))
    }
}

impl FromStr for Shared {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).map_err(|why| NotationError::new(text, "a code that can be opened", why))
    }
}

serde_as_notation!(Shared);

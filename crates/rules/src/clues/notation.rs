//! Clues as text, and the range of their values.

use std::fmt;
use std::str::FromStr;

use super::Clue;
use crate::notation::{self, NotationError, read_number, serde_as_notation};
use crate::tile_set::MAX_TILES;
use crate::{Colour, Rotation, Square};

const SHORTEST_LOOP: usize = 4;

impl Clue {
    /// Says why, if its value is out of range on a board of this many tiles.
    pub(super) fn check_value(self, tiles: usize) -> Result<Self, String> {
        match self {
            Self::Twin(first, second) if first == second => {
                Err("twins are two different tiles".into())
            }
            Self::Corner(_, 5..) => Err("a corner has from 0 to 4 dark edges".into()),
            Self::Loop(_, _, length) if !(SHORTEST_LOOP..=tiles).contains(&length.into()) => {
                Err(format!("a loop has from {SHORTEST_LOOP} to {tiles} tiles"))
            }
            _ => Ok(self),
        }
    }

    fn read(text: &str) -> Result<Self, String> {
        let form = "write its kind, a colon, a square, = and a value, as in corner:2,3=1";
        let (kind, rest) = text.split_once(':').ok_or(form)?;
        let (square, value) = rest.split_once('=').ok_or(form)?;
        let square = Square::read(square)?;
        // One too large for a byte is out of every range, and so is the largest byte.
        let number = read_number(value)
            .map(|number| u8::try_from(number).unwrap_or(u8::MAX))
            .ok_or("the value after = must be a whole number, in digits");
        let clue = match kind.trim() {
            "pin" => {
                let rotation = Rotation::ALL.get(usize::from(number?));
                Self::Pin(square, *rotation.ok_or("a rotation is 0, 1, 2 or 3")?)
            }
            "twin" => Self::Twin(square, Square::read(value)?),
            "corner" => Self::Corner(square, number?),
            "dark" => Self::Loop(square, Colour::Black, number?),
            "light" => Self::Loop(square, Colour::White, number?),
            _ => return Err("its kind must be pin, twin, corner, dark or light".into()),
        };
        clue.check_value(MAX_TILES)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Pin(square, rotation) => format!("pin:{square}={}", rotation.digit()),
            Self::Twin(first, second) => format!("twin:{first}={second}"),
            Self::Corner(square, dark) => format!("corner:{square}={dark}"),
            Self::Loop(square, Colour::Black, length) => format!("dark:{square}={length}"),
            Self::Loop(square, Colour::White, length) => format!("light:{square}={length}"),
        })
    }
}

impl FromStr for Clue {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a clue", Self::read)
    }
}

serde_as_notation!(Clue);

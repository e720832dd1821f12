//! Where the stones stand, and the moves that change that.

use std::fmt;
use std::str::FromStr;

use crate::notation::{self, NotationError, serde_as_notation};
use crate::tile_set::TileSet;
use crate::{ByColour, Colour, Size, Square};

/// What stands on each tile. Written `b.b./..../.w.w/...#`, where `#` is a blocked tile.
///
/// ```
/// use tile_rules::{Colour, Stones};
///
/// let stones: Stones = "b.b./..../.w.w/...#".parse()?;
/// assert_eq!(stones.get("2,3".parse()?), Some(Colour::White));
/// assert_eq!(stones.get("2,1".parse()?), None);
/// assert!(stones.is_blocked("4,4".parse()?));
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stones {
    size: Size,
    placed: ByColour<TileSet>,
    blocked: TileSet,
}

impl Stones {
    pub(crate) fn none(size: Size, blocked: TileSet) -> Self {
        Self { size, placed: ByColour::default(), blocked }
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The colour of the stone on a square, if there is one.
    pub fn get(&self, square: Square) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.placed[colour].contains(square))
    }

    /// Whether the tile takes no stone.
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked.contains(square)
    }

    pub(crate) fn of(&self, colour: Colour) -> TileSet {
        self.placed[colour]
    }

    /// The tiles that could take a stone, masks aside.
    pub(crate) fn empty(&self) -> TileSet {
        TileSet::all(self.size)
            .without(self.blocked.with(self.placed.black).with(self.placed.white))
    }

    /// Puts a stone on an empty tile.
    pub(crate) fn add(&mut self, colour: Colour, square: Square) {
        self.placed[colour].insert(square);
    }

    /// Puts a stone, or none, on a square, and returns what stood there.
    pub(crate) fn replace(&mut self, square: Square, stone: Option<Colour>) -> Option<Colour> {
        let before = self.get(square);
        if let Some(colour) = before {
            self.placed[colour].remove(square);
        }
        if let Some(colour) = stone {
            self.placed[colour].insert(square);
        }
        before
    }
}

impl fmt::Display for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.size.squares().map(|square| match self.get(square) {
            Some(colour) => colour.letter(),
            None if self.is_blocked(square) => '#',
            None => '.',
        });
        notation::write_grid(f, self.size, symbols)
    }
}

impl FromStr for Stones {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a position of stones", |text| {
            let read_tile = |symbol| ".bw#".contains(symbol).then_some(symbol);
            let (size, symbols) = notation::read_grid(text, "b, w, . or #", read_tile)?;
            if !size.fits_stones() {
                let limit = Size::MAX_STONES_SIDE;
                return Err(format!("it is {size}, but stones take no side over {limit}"));
            }
            let with = |symbol: char| -> TileSet {
                size.squares().filter(|&square| symbols[size.index(square)] == symbol).collect()
            };
            let placed = ByColour::from_fn(|colour| with(colour.letter()));
            Ok(Self { size, placed, blocked: with('#') })
        })
    }
}

serde_as_notation!(Stones);

/// What a player does with a stone.
///
/// ```
/// use tile_rules::{Colour, Move, Square};
///
/// assert_eq!("b2,1".parse(), Ok(Move::Place(Colour::Black, Square::new(1, 0))));
/// assert_eq!("2,1:4,4".parse::<Move>()?.landing(), Some(Square::new(3, 3)));
/// assert_eq!("2,1:trash".parse::<Move>()?.landing(), None);
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a new stone on the board. Written `b2,1`.
    Place(Colour, Square),
    /// Moves a stone. Written `2,1:4,4`.
    Shift {
        /// Where it stands.
        from: Square,
        /// Where it lands.
        to: Square,
    },
    /// Drops a stone in the trash. Written `2,1:trash`.
    Trash(Square),
}

impl Move {
    /// Where a stone lands, and so where the move makes a mask.
    pub const fn landing(self) -> Option<Square> {
        match self {
            Self::Place(_, square) | Self::Shift { to: square, .. } => Some(square),
            Self::Trash(_) => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(colour, square) => write!(f, "{}{square}", colour.letter()),
            Self::Shift { from, to } => write!(f, "{from}:{to}"),
            Self::Trash(square) => write!(f, "{square}:trash"),
        }
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a move", |text| {
            if let Some(colour) = text.chars().next().and_then(Colour::from_letter) {
                return Ok(Self::Place(colour, Square::read(&text[1..])?));
            }
            let (from, to) = text.split_once(':').ok_or(
                "write b2,1 or w2,1 to place a stone, 2,1:4,4 to move one, or 2,1:trash to trash it",
            )?;
            let from = Square::read(from)?;
            Ok(match to.trim() {
                "trash" => Self::Trash(from),
                to => Self::Shift { from, to: Square::read(to)? },
            })
        })
    }
}

serde_as_notation!(Move);

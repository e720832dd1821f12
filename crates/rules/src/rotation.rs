//! How a tile lies, and how it turns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::notation::{self, NotationError, serde_as_notation};
use crate::{Edge, Square};

/// How a tile lies, named by its dark corner.
///
/// ```
/// use tile_rules::{Direction, Edge, Rotation};
///
/// let turned = Rotation::NW.turned(Direction::Clockwise);
/// assert_eq!(turned, Rotation::NE);
/// assert!(turned.is_dark(Edge::Right) && !turned.is_dark(Edge::Left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// Dark on the left and top.
    NW,
    /// Dark on the top and right.
    NE,
    /// Dark on the right and bottom.
    SE,
    /// Dark on the bottom and left.
    SW,
}

impl Rotation {
    /// The four rotations, clockwise, in the order of their digits.
    pub const ALL: [Self; 4] = [Self::NW, Self::NE, Self::SE, Self::SW];

    pub(crate) const fn from_dark_edges(left: bool, top: bool) -> Self {
        match (left, top) {
            (true, true) => Self::NW,
            (false, true) => Self::NE,
            (false, false) => Self::SE,
            (true, false) => Self::SW,
        }
    }

    /// Clockwise quarter turns from NW: the tile's digit in a board's notation.
    pub const fn digit(self) -> u8 {
        self as u8
    }

    /// The rotation after a quarter turn.
    pub const fn turned(self, direction: Direction) -> Self {
        let quarters = match direction {
            Direction::Clockwise => 1,
            Direction::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// Whether the tile shows its dark half on `edge`.
    pub const fn is_dark(self, edge: Edge) -> bool {
        match edge {
            Edge::Left => matches!(self, Self::NW | Self::SW),
            Edge::Top => matches!(self, Self::NW | Self::NE),
            Edge::Right => matches!(self, Self::NE | Self::SE),
            Edge::Bottom => matches!(self, Self::SE | Self::SW),
        }
    }

    /// The way to `target`, if it is one quarter turn away.
    pub(crate) fn direction_to(self, target: Self) -> Option<Direction> {
        [Direction::Clockwise, Direction::Anticlockwise]
            .into_iter()
            .find(|&direction| self.turned(direction) == target)
    }

    /// The quarter turn that changes the shade of `edge` and of the edge opposite.
    pub(crate) fn direction_flipping(self, edge: Edge) -> Direction {
        if self.turned(Direction::Clockwise).is_dark(edge) == self.is_dark(edge) {
            Direction::Anticlockwise
        } else {
            Direction::Clockwise
        }
    }
}

/// Which way a tile turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Written `+`.
    Clockwise,
    /// Written `-`.
    Anticlockwise,
}

impl Direction {
    /// The other way.
    const fn opposite(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
        }
    }
}

/// A quarter turn of one tile. Written `2,1+` or `2,1-`.
///
/// ```
/// use tile_rules::{Direction, Square, Turn};
///
/// let turn: Turn = "2,1+".parse()?;
/// assert_eq!(turn, Turn { square: Square::new(1, 0), direction: Direction::Clockwise });
/// assert_eq!(turn.opposite().to_string(), "2,1-");
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The tile that is turned.
    pub square: Square,
    /// The way it turns.
    pub direction: Direction,
}

impl Turn {
    /// The turn that takes this one back.
    pub const fn opposite(self) -> Self {
        Self { square: self.square, direction: self.direction.opposite() }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.direction {
            Direction::Clockwise => '+',
            Direction::Anticlockwise => '-',
        };
        write!(f, "{}{sign}", self.square)
    }
}

impl FromStr for Turn {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a turn", |text| {
            // Phones and word processors replace a hyphen with a minus sign or a dash.
            let (square, direction) = (text.strip_suffix('+').zip(Some(Direction::Clockwise)))
                .or(text.strip_suffix(['-', '−', '–']).zip(Some(Direction::Anticlockwise)))
                .ok_or("write a square, then + for clockwise or - for anticlockwise, as in 2,1+")?;
            Ok(Self { square: Square::read(square)?, direction })
        })
    }
}

serde_as_notation!(Turn);

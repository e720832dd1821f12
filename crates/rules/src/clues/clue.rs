//! One clue, and what it says of a board.

use crate::{Board, Colour, Edge, Rotation, Size, Square};

/// A statement about a matched board. Written `corner:2,3=1`.
///
/// ```
/// use tile_rules::{Board, clues::Clue};
///
/// let board: Board = "3202/0131/3202/0131".parse()?;
/// let clue: Clue = "light:2,2=4".parse()?;
/// assert!(clue.holds(&board));
/// assert_eq!(clue.squares(&board).len(), 4);
/// assert!(!"twin:1,1=2,1".parse::<Clue>()?.holds(&board));
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The tile has this rotation, and its row and column can't be turned. Written `pin:2,3=0`.
    Pin(Square, Rotation),
    /// The two tiles have the same rotation. Written `twin:2,3=5,1`.
    Twin(Square, Square),
    /// This many of the four edges that meet at the tile's top left corner are dark. Written
    /// `corner:2,3=1`.
    Corner(Square, u8),
    /// The loop through the tile that stones of this colour would follow has this many tiles.
    /// Written `dark:2,3=12` for black, and `light:2,3=12` for white.
    Loop(Square, Colour, u8),
}

impl Clue {
    /// The square that the notation names first.
    pub const fn square(self) -> Square {
        match self {
            Self::Pin(at, _) | Self::Twin(at, _) | Self::Corner(at, _) | Self::Loop(at, ..) => at,
        }
    }

    /// Whether it is true of `board`. A clue that is off the board is not.
    pub fn holds(self, board: &Board) -> bool {
        self.square_off(board.size()).is_none()
            && match self {
                Self::Pin(square, rotation) => board[square] == rotation,
                Self::Twin(first, second) => board[first] == board[second],
                Self::Corner(square, dark) => {
                    let edges = corner_edges(board.size(), square).into_iter();
                    edges.filter(|&(at, edge)| board[at].is_dark(edge)).count() == dark.into()
                }
                Self::Loop(square, colour, length) => {
                    loop_edges(board, square, colour).len() == length.into()
                }
            }
    }

    /// The tiles that it speaks of: the pin, the twins, the four round the corner, or those of
    /// the loop as it runs on `board`, in order.
    pub fn squares(self, board: &Board) -> Vec<Square> {
        match self {
            _ if self.square_off(board.size()).is_some() => Vec::new(),
            Self::Pin(square, _) => vec![square],
            Self::Twin(first, second) => vec![first, second],
            _ => self.edges(board).into_iter().map(|(square, _)| square).collect(),
        }
    }

    /// The edges that it speaks of, one for each of [`Self::squares`]: the four that meet at the
    /// corner, or those by which the loop leaves its tiles. A pin and twins have none.
    pub fn edges(self, board: &Board) -> Vec<(Square, Edge)> {
        match self {
            _ if self.square_off(board.size()).is_some() => Vec::new(),
            Self::Pin(..) | Self::Twin(..) => Vec::new(),
            Self::Corner(square, _) => corner_edges(board.size(), square).into(),
            Self::Loop(square, colour, _) => loop_edges(board, square, colour),
        }
    }

    /// The squares in its notation. Only twins have two that differ.
    pub const fn named_squares(self) -> [Square; 2] {
        match self {
            Self::Twin(first, second) => [first, second],
            _ => [self.square(); 2],
        }
    }

    /// Twins are two facts. These are whether their left edges are alike, which their rows decide,
    /// and whether their top edges are, which their columns do. No other clue has halves.
    pub fn halves(self, board: &Board) -> Option<[bool; 2]> {
        let Self::Twin(first, second) = self else { return None };
        let is_alike = |edge| board[first].is_dark(edge) == board[second].is_dark(edge);
        self.square_off(board.size()).is_none().then(|| [Edge::Left, Edge::Top].map(is_alike))
    }

    /// How many pairs of twins come before it among a puzzle's clues.
    pub fn pair(self, all: &[Self]) -> usize {
        let earlier = all.iter().take_while(|&&it| it != self);
        earlier.filter(|it| matches!(it, Self::Twin(..))).count()
    }

    /// What that [`Self::pair`] is called. No letter looks like a figure.
    pub fn letter(pair: usize) -> char {
        let letters = ('A'..='Z').filter(|it| !matches!(it, 'I' | 'O'));
        letters.cycle().nth(pair).unwrap_or_default()
    }

    pub(super) fn square_off(self, size: Size) -> Option<Square> {
        self.named_squares().into_iter().find(|&square| !size.contains(square))
    }
}

/// Clockwise round the top left corner of `square`.
pub(super) fn corner_edges(size: Size, square: Square) -> [(Square, Edge); 4] {
    let mut next = square;
    Edge::ALL.map(|edge| {
        let here = next;
        next = size.neighbour(here, edge);
        (here, edge)
    })
}

/// Empty if the way is broken, as it can be on a board that is not matched.
pub(super) fn loop_edges(board: &Board, start: Square, colour: Colour) -> Vec<(Square, Edge)> {
    let mut edges = Vec::new();
    let mut square = start;
    // A tile has each shade on one edge along its row and one along its column.
    for edge in [Edge::Left, Edge::Top].into_iter().cycle() {
        let has_shade = board[square].is_dark(edge) == (colour == Colour::Black);
        let exit = if has_shade { edge } else { edge.opposite() };
        if !board.edge_matches(square, exit) {
            return Vec::new();
        }
        edges.push((square, exit));
        square = board.size().neighbour(square, exit);
        if square == start {
            break;
        }
    }
    edges
}

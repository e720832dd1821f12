//! Links, strings, and what they are worth.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::notation::{self, NotationError, serde_as_notation};
use crate::{Board, Colour, Edge, Square, Stones};

/// A score in the stone game, exact at any size. Written in plain decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(BigUint);

impl From<u64> for Score {
    fn from(points: u64) -> Self {
        Self(points.into())
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Score {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        notation::parse(text, "a score", |digits| {
            digits.parse().map(Self).map_err(|_| "write it in decimal digits".into())
        })
    }
}

serde_as_notation!(Score);

/// What a string is worth. A lone stone is always worth nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scoring {
    /// This base to the power of its number of stones.
    Power(u32),
    /// One for each stone.
    Stones,
    /// One for each link.
    Links,
}

impl Scoring {
    /// The worth of one string.
    pub fn of(self, string: &StoneString) -> Score {
        let stones = string.squares.len() as u32;
        Score(match self {
            _ if stones < 2 => BigUint::ZERO,
            Self::Power(base) => BigUint::from(base).pow(stones),
            Self::Stones => stones.into(),
            Self::Links => (stones - u32::from(!string.is_loop)).into(),
        })
    }
}

/// Linked stones of one colour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StoneString {
    /// The stones, each linked to the next.
    pub squares: Vec<Square>,
    /// Whether the last is linked to the first as well.
    pub is_loop: bool,
}

/// Whether the stone on `square` is linked across `edge`: the neighbour has its colour, and both
/// tiles show its shade there. A board of another size than the stones links nothing.
pub fn is_linked(board: &Board, stones: &Stones, square: Square, edge: Edge) -> bool {
    board.size() == stones.size()
        && stones.get(square).is_some_and(|colour| {
            stones.get(stones.size().neighbour(square, edge)) == Some(colour)
                && board[square].is_dark(edge) == (colour == Colour::Black)
                && board.edge_matches(square, edge)
        })
}

/// The strings of two or more stones of a colour: the open ones, then the loops.
pub fn strings(board: &Board, stones: &Stones, colour: Colour) -> Vec<StoneString> {
    let links = |square| {
        (Edge::ALL.into_iter())
            .filter(move |&edge| is_linked(board, stones, square, edge))
            .map(move |edge| stones.size().neighbour(square, edge))
    };
    let mut unvisited = stones.of(colour);
    let mut strings = Vec::new();
    // Once every string with an end is taken, the stones with two links lie on loops.
    for (is_loop, links_at_start) in [(false, 1), (true, 2)] {
        for start in unvisited.squares() {
            if !unvisited.contains(start) || links(start).count() != links_at_start {
                continue;
            }
            let follow = |&square: &Square| {
                unvisited.remove(square);
                links(square).find(|&next| unvisited.contains(next))
            };
            let squares = std::iter::successors(Some(start), follow).collect();
            strings.push(StoneString { squares, is_loop });
        }
    }
    strings
}

/// A colour's score on the board as it is turned.
///
/// ```
/// use tile_rules::{Colour, Scoring, score};
///
/// // Black has one string, of five stones.
/// let (board, stones) = ("2023/1310/2023/1310".parse()?, "bbww/bbwb/wwbw/wbwb".parse()?);
/// assert_eq!(score(&board, &stones, Colour::Black, Scoring::Stones), 5.into());
/// assert_eq!(score(&board, &stones, Colour::Black, Scoring::Links), 4.into());
/// assert_eq!(score(&board, &stones, Colour::Black, Scoring::Power(10)), 100_000.into());
/// # Ok::<(), tile_rules::NotationError>(())
/// ```
pub fn score(board: &Board, stones: &Stones, colour: Colour, scoring: Scoring) -> Score {
    strings(board, stones, colour).iter().map(|string| scoring.of(string)).sum()
}

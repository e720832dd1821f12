//! Why a move is good, as exact claims about the strings that some arrangement allows.
//!
//! ```
//! use tile_rules::reasons::{Kind, reasons_to_place};
//! use tile_rules::Colour;
//!
//! let stones = "b...../bb..../..b.../..bb../....../......".parse()?;
//! let best = &reasons_to_place(&stones, Colour::White, "2,3".parse()?)[0];
//! assert_eq!((best.kind, best.colour), (Kind::Cuts, Colour::Black));
//! assert_eq!(best.length, 7);
//! # Ok::<(), tile_rules::NotationError>(())
//! ```

mod claims;
mod walk;

use claims::Change;

use crate::search::Gauge;
use crate::tile_set::TileSet;
use crate::{Colour, Move, Placing, Scoring, Square, StoneString, Stones, mask};

/// What a [`Reason`] claims. A side's *longest* is the longest string that any arrangement gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// The stone joins two of the mover's strings into a new longest.
    Joins,
    /// The stone takes a tile that would have joined two of the other side's strings into a new
    /// longest.
    Cuts,
    /// The move captures, moves or trashes stones, and so the other side's longest is shorter.
    Shortens,
    /// The mover's longest is longer than it was.
    Lengthens,
    /// The stone takes a tile that would have lengthened the other side's longest, and by as much
    /// as any empty tile.
    Blocks,
    /// Either of two empty tiles would join the stone to more of the mover's, in a new longest.
    TwoWays,
    /// The move's mask keeps the other side, for its next turn, from a tile that would lengthen its
    /// longest by as much as any empty tile, and by more than any free one.
    Closes,
    /// The stone can be part of a string.
    Links,
    /// A stone of the other side's on that tile could have been part of a string.
    Denies,
    /// The mover's best score rises. Only where scoring is by `Stones` or `Links`.
    Scores {
        /// By how much.
        points: usize,
    },
}

impl Kind {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Joins => "joins",
            Self::Cuts => "cuts",
            Self::Shortens => "shortens",
            Self::Lengthens => "lengthens",
            Self::Blocks => "blocks",
            Self::TwoWays => "two-ways",
            Self::Closes => "closes",
            Self::Links => "links",
            Self::Denies => "denies",
            Self::Scores { .. } => "scores",
        }
    }
}

/// One true thing about a move, and what shows it on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The claim.
    pub kind: Kind,
    /// Whose strings it is about.
    pub colour: Colour,
    /// The stones in the string; of two ways, in the shorter. For [`Kind::Shortens`] it is the
    /// longest that is left, which may be 0, and for [`Kind::Scores`] it is 0.
    pub length: usize,
    /// The whole string, as it is or would be with a stone on its tile: one for each of two ways,
    /// and none for [`Kind::Scores`]. For [`Kind::Shortens`] it is the string that was lost.
    pub strings: Vec<StoneString>,
    /// The tiles to point at: where the stone lands, the two ways, the tile that is closed, or the
    /// stones that the string lost.
    pub tiles: Vec<Square>,
}

impl Reason {
    /// Whether a move with the reason `other` does as much, in the same way.
    fn is_matched_by(&self, other: &Self) -> bool {
        use Kind::*;
        match (self.kind, other.kind) {
            (Scores { points }, Scores { points: others }) => others >= points,
            (Shortens, Shortens) => other.length <= self.length,
            (Joins | Lengthens | Links, Lengthens | Links)
            | (Cuts | Blocks | Denies, Denies)
            | (TwoWays, TwoWays)
            | (Closes, Closes) => other.length >= self.length,
            _ => false,
        }
    }
}

/// The first of [`reasons`].
pub fn reason(placing: &Placing, played: Move) -> Option<Reason> {
    reasons(placing, played).into_iter().next()
}

/// The weightiest reason for `better` in which `played` falls short of it.
pub fn reason_to_prefer(placing: &Placing, better: Move, played: Move) -> Option<Reason> {
    let others = reasons(placing, played);
    let is_matched = |reason: &Reason| others.iter().any(|other| reason.is_matched_by(other));
    reasons(placing, better).into_iter().find(|reason| !is_matched(reason))
}

/// What is true of `played` as the next move, with the weightiest first. An illegal move has none.
///
/// The work is bounded at a few milliseconds. Among very dense stones, a claim that can't be proved
/// within that is left out.
pub fn reasons(placing: &Placing, played: Move) -> Vec<Reason> {
    let mut next = placing.clone();
    if next.play(played).is_err() {
        return Vec::new();
    }
    let (rules, mover) = (placing.rules(), placing.mover_of(played));
    let (before, after) = (placing.stones(), next.stones());
    let mut closed = TileSet::default();
    if played.landing().is_some() {
        let with_no_mask = [placing.landings(), &[None]].concat();
        closed = mask::free_tiles(rules, after.empty(), &with_no_mask).without(next.free());
    }
    let landing = played.landing().filter(|&square| after.get(square) == Some(mover));
    let change = Change { before, after, mover, landing, closed, free: next.free() };
    scores(&change, rules.scoring).into_iter().chain(change.reasons()).collect()
}

/// [`reasons`] for a new stone where there are no masks or captures, as in a problem. A tile that
/// is not empty has none.
pub fn reasons_to_place(stones: &Stones, mover: Colour, square: Square) -> Vec<Reason> {
    if !stones.empty().contains(square) {
        return Vec::new();
    }
    let mut after = stones.clone();
    after.add(mover, square);
    let (closed, free) = (TileSet::default(), after.empty());
    Change { before: stones, after: &after, mover, landing: Some(square), closed, free }.reasons()
}

/// Where length is not what counts, points are the better reason.
fn scores(change: &Change, scoring: Scoring) -> Option<Reason> {
    if matches!(scoring, Scoring::Power(_)) {
        return None;
    }
    let (colour, tiles) = (change.mover, vec![change.landing?]);
    let mut gauge = Gauge::new(change.before.size(), scoring);
    let [before, after] =
        [change.before, change.after].map(|stones| gauge.measure(stones.of(colour), &mut 0));
    let kind = Kind::Scores { points: after.checked_sub(before).filter(|&points| points > 0)? };
    Some(Reason { kind, colour, length: 0, strings: Vec::new(), tiles })
}

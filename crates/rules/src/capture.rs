//! Which stones a landing stone captures.

use serde::{Deserialize, Serialize};

use crate::tile_set::TileSet;
use crate::{Colour, Edge, Rules, Size, Square, Stones};

/// Which stones of the other colour a stone takes where it lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Capture {
    /// None.
    #[default]
    Never,
    /// Each unbroken run along its row or column that ends at another stone of its own colour.
    Sandwich,
    /// Each group that it touches and that touches no empty tile.
    Surround,
}

/// What becomes of a captured stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Captured {
    /// Its tile is emptied.
    #[default]
    Removed,
    /// It takes the captor's colour.
    Flipped,
}

/// What one move captured.
///
/// ```
/// use tile_rules::{Captured, Colour, Placing, Rules};
///
/// let rules = Rules::from_ron("(mask_turns: 0, capture: Sandwich, captured: Flipped)")?;
/// let mut placing = Placing::new(rules)?;
/// for played in ["b1,1", "w2,1", "b3,1"] {
///     placing.play(played.parse()?)?;
/// }
/// let taken = placing.last_capture().unwrap();
/// assert_eq!((taken.by, taken.fate), (Colour::Black, Captured::Flipped));
/// assert_eq!(taken.squares, ["2,1".parse()?]);
/// assert_eq!(placing.prisoners().black, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// The colour of the stone that landed, whoever moved it.
    pub by: Colour,
    /// Where the captured stones stood, row by row.
    pub squares: Vec<Square>,
    /// What became of them.
    pub fate: Captured,
}

/// Puts a stone on an empty tile, makes its captures, and returns their squares.
pub(crate) fn land(rules: &Rules, stones: &mut Stones, colour: Colour, square: Square) -> TileSet {
    stones.add(colour, square);
    let taken = match rules.capture {
        Capture::Never => return TileSet::default(),
        Capture::Sandwich => sandwiched(stones, colour, square),
        Capture::Surround => surrounded(stones, colour, square),
    };
    if taken.is_empty() || stones.empty().len() <= usize::from(rules.free_at) {
        return TileSet::default();
    }
    let left_behind = (rules.captured == Captured::Flipped).then_some(colour);
    taken.squares().for_each(|square| _ = stones.replace(square, left_behind));
    taken
}

fn sandwiched(stones: &Stones, colour: Colour, landing: Square) -> TileSet {
    let (size, own, others) = (stones.size(), stones.of(colour), stones.of(colour.other()));
    let mut taken = TileSet::default();
    for edge in Edge::ALL {
        let (mut with_run, mut end) = (taken, size.neighbour(landing, edge));
        while others.contains(end) {
            with_run.insert(end);
            end = size.neighbour(end, edge);
        }
        // A run that goes right round the torus ends at the landing stone, not at another.
        if end != landing && own.contains(end) {
            taken = with_run;
        }
    }
    taken
}

fn surrounded(stones: &Stones, colour: Colour, landing: Square) -> TileSet {
    let (size, others, empty) = (stones.size(), stones.of(colour.other()), stones.empty());
    (Edge::ALL.into_iter().map(|edge| size.neighbour(landing, edge)))
        .filter(|&start| others.contains(start))
        .filter_map(|start| shut_in_group(size, others, empty, start))
        .fold(TileSet::default(), TileSet::with)
}

/// The group of `stones` that has `start`, unless it touches an empty tile.
fn shut_in_group(size: Size, stones: TileSet, empty: TileSet, start: Square) -> Option<TileSet> {
    let (mut group, mut waiting) = (TileSet::default(), TileSet::default());
    let mut next = Some(start);
    while let Some(square) = next {
        group.insert(square);
        waiting.remove(square);
        for beside in Edge::ALL.map(|edge| size.neighbour(square, edge)) {
            if empty.contains(beside) {
                return None;
            }
            if stones.contains(beside) && !group.contains(beside) {
                waiting.insert(beside);
            }
        }
        next = waiting.squares().next();
    }
    Some(group)
}

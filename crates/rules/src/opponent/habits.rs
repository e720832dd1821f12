//! Play by habit, with no look ahead. Each set of habits lacks some of the game's ideas, and so
//! errs as a person does. Chance only settles ties.

use std::cmp::Reverse;
use std::iter::successors;

use super::position::Position;
use super::progress;
use crate::dice::Dice;
use crate::tile_set::TileSet;
use crate::{Edge, Move, Placing, Size, Square};

const ALONG_ROW: [Edge; 2] = [Edge::Left, Edge::Right];
const ALONG_COLUMN: [Edge; 2] = [Edge::Top, Edge::Bottom];

/// How many stones of a string it follows, each way from a tile.
const FOLLOWED: usize = 5;

/// What a stone in its own string seems worth, and one in the other side's.
const OWN_WORTH: usize = 4;
const OTHERS_WORTH: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// Whether it knows that a string turns at every stone. If not, it builds straight lines.
    turns: bool,
    /// Whether it sees that the edges wrap.
    wraps: bool,
    /// It looks only this many tiles from a stone.
    sight: u8,
    /// How many of its own latest stones it looks round.
    own_stones: usize,
    /// How many of the other side's. With none, it never blocks.
    others_stones: usize,
}

impl Habits {
    /// Knows only that stones belong side by side.
    pub const STRAIGHT: Self =
        Self { turns: false, wraps: false, sight: 2, own_stones: 3, others_stones: 0 };

    /// Builds staircases, and blocks where the other side has just played.
    pub const STAIRS: Self = Self { turns: true, others_stones: 2, ..Self::STRAIGHT };

    /// A better player who has eyes only for its own string.
    pub const ABSORBED: Self =
        Self { turns: true, wraps: true, sight: 3, own_stones: 4, others_stones: 0 };

    /// The tile in sight that seems to make the longest strings, or else the nearest to its sight.
    pub fn choose(self, placing: &Placing, dice: &mut Dice) -> Option<Move> {
        let (size, mover) = (placing.rules().size, Position::new(placing).mover);
        let [own, others] = [mover, mover.other()].map(|side| placing.stones().of(side));
        let latest = |stones: TileSet, count| -> Vec<Square> {
            let landings = placing.landings().iter().rev().flatten().copied();
            landings.filter(|&it| stones.contains(it)).take(count).collect()
        };
        let mut own_latest = latest(own, self.own_stones);
        if own_latest.is_empty() {
            own_latest.push(Square::new(size.columns() / 2, size.rows() / 2));
        }
        let others_latest = latest(others, self.others_stones);
        let beyond_sight = |square, latest: &[Square]| {
            let nearest = latest.iter().map(|&it| self.distance(size, square, it)).min();
            nearest.map_or(u8::MAX, |distance| distance.saturating_sub(self.sight))
        };
        let mut tiles: Vec<_> = progress::tiles_to_consider(placing, true).squares().collect();
        dice.shuffle(&mut tiles);
        let chosen = tiles.into_iter().max_by_key(|&square| {
            let seen = |stones, latest| match beyond_sight(square, latest) {
                0 => self.linked_by(size, stones, square),
                _ => 0,
            };
            let worth =
                OWN_WORTH * seen(own, &own_latest) + OTHERS_WORTH * seen(others, &others_latest);
            (worth, Reverse(beyond_sight(square, &own_latest)))
        });
        chosen.map(|square| Move::Place(mover, square))
    }

    /// In a king's moves.
    fn distance(self, size: Size, from: Square, to: Square) -> u8 {
        let apart = |gap: u8, side: u8| if self.wraps { gap.min(side - gap) } else { gap };
        apart(from.column.abs_diff(to.column), size.columns())
            .max(apart(from.row.abs_diff(to.row), size.rows()))
    }

    fn neighbour(self, size: Size, from: Square, edge: Edge) -> Option<Square> {
        Some(size.neighbour(from, edge)).filter(|&to| self.distance(size, from, to) == 1)
    }

    /// How many of `stones` a stone on `square` seems to link. It never checks that a string
    /// returns to a line in step.
    fn linked_by(self, size: Size, stones: TileSet, square: Square) -> usize {
        if self.turns {
            let rest = self.follow(size, stones, square, ALONG_ROW, FOLLOWED);
            return stones.len() - self.follow(size, rest, square, ALONG_COLUMN, FOLLOWED).len();
        }
        let in_line = |edge| {
            let next = |&from: &Square| self.neighbour(size, from, edge);
            successors(next(&square), next).take_while(|&it| stones.contains(it)).count()
        };
        Edge::ALL.into_iter().map(in_line).sum()
    }

    /// What is left of `stones` without the longest string that leaves `from` by one of `edges`.
    fn follow(
        self,
        size: Size,
        stones: TileSet,
        from: Square,
        edges: [Edge; 2],
        most: usize,
    ) -> TileSet {
        let turned = if edges == ALONG_ROW { ALONG_COLUMN } else { ALONG_ROW };
        let next = edges.into_iter().filter_map(|edge| self.neighbour(size, from, edge));
        let rests = next.filter(|&to| most > 0 && stones.contains(to)).map(|to| {
            let mut rest = stones;
            rest.remove(to);
            self.follow(size, rest, to, turned, most - 1)
        });
        rests.min_by_key(TileSet::len).unwrap_or(stones)
    }
}

//! Longest strings on a board of at most 64 tiles, by walking every string that could be.
//!
//! A problem asks for hundreds of lengths, and for lengths under rules that leave an idea out. On
//! boards this small a plain walk gives both.

use std::cmp::Reverse;

use crate::tile_set::TileSet;
use crate::{Board, ByColour, Colour, Edge, Line, Size, Square, Stones};

/// A bit for each tile, row by row.
pub(super) type Tiles = u64;

/// Each of `tiles` alone, from the first.
pub(super) fn each(mut tiles: Tiles) -> impl Iterator<Item = Tiles> + Clone {
    std::iter::from_fn(move || {
        let first = tiles & tiles.wrapping_neg();
        tiles ^= first;
        (first != 0).then_some(first)
    })
}

/// The settings of a matched board, as [`Board::from_settings`] takes them.
pub(super) fn settings_of(board: &Board) -> u64 {
    let size = board.size();
    Line::all(size).map(|line| u64::from(board.setting(line)) << line.index(size)).sum()
}

/// The edges of a tile along its row, and along its column.
const AXES: [[Edge; 2]; 2] = [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]];

/// The way from a tile across one edge.
#[derive(Clone, Copy, Debug, Default)]
struct Step {
    to: Tiles,
    /// The setting that makes the edge dark, as a bit of [`Walk::links`].
    link: u32,
    /// The other setting of that line.
    clash: u32,
    wraps: bool,
}

/// Stones that some arrangement links.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Walk {
    pub tiles: Tiles,
    /// The lines that must be set for black stones, and 16 bits up, those that must not be.
    links: u32,
    pub wraps: bool,
}

impl Walk {
    /// The lines that it needs, as bits of the settings.
    pub fn lines(self) -> u64 {
        u64::from((self.links | self.links >> 16) & 0xffff)
    }

    /// The lines to turn so that it links stones of `colour`.
    pub fn turns_from(self, settings: u64, colour: Colour) -> u64 {
        let set = if colour == Colour::Black { self.links } else { self.links >> 16 };
        (settings ^ u64::from(set)) & self.lines()
    }
}

/// Which tiles neighbour which, and on what terms they link.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub size: Size,
    steps: Vec<[[Step; 2]; 2]>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let step = |from: Square, edge: Edge| {
            let to = size.neighbour(from, edge);
            let line = if from.row == to.row { Line::Row(to.row) } else { Line::Column(to.column) };
            let later = if edge == line.leading_edge() { from } else { to };
            let link = 1u32 << (line.index(size) + 16 * usize::from(line.alternates_at(later)));
            let wraps = from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1;
            Step { to: 1 << size.index(to), link, clash: link.rotate_left(16), wraps }
        };
        let steps = size.squares().map(|from| AXES.map(|axis| axis.map(|edge| step(from, edge))));
        Self { size, steps: steps.collect() }
    }

    /// As if the edges of the board were walls.
    pub fn flat(&self) -> Self {
        self.with_steps(|step| if step.wraps { Step::default() } else { step })
    }

    /// As if a line could link its even pairs and its odd pairs at once.
    pub fn out_of_step(&self) -> Self {
        self.with_steps(|step| Step { clash: 0, ..step })
    }

    fn with_steps(&self, change: impl Fn(Step) -> Step) -> Self {
        let steps = self.steps.iter().map(|axes| axes.map(|axis| axis.map(&change)));
        Self { size: self.size, steps: steps.collect() }
    }

    pub fn all(&self) -> Tiles {
        Tiles::MAX >> (64 - self.size.tiles())
    }

    pub fn tile(&self, square: Square) -> Tiles {
        1 << self.size.index(square)
    }

    pub fn square(&self, tile: Tiles) -> Square {
        let index = tile.trailing_zeros() as u8;
        Square::new(index % self.size.columns(), index / self.size.columns())
    }

    pub fn tiles_of(&self, stones: &Stones) -> ByColour<Tiles> {
        ByColour::from_fn(|colour| stones.of(colour).squares().map(|at| self.tile(at)).sum())
    }

    pub fn stones_on(&self, tiles: ByColour<Tiles>) -> Stones {
        let mut stones = Stones::none(self.size, TileSet::default());
        for colour in Colour::ALL {
            each(tiles[colour]).for_each(|tile| stones.add(colour, self.square(tile)));
        }
        stones
    }

    /// A tile's two neighbours in its row, and its two in its column.
    pub fn neighbours(&self, tile: Tiles) -> [Tiles; 2] {
        self.steps_from(tile).map(|[back, on]| back.to | on.to)
    }

    fn steps_from(&self, tile: Tiles) -> &[[Step; 2]; 2] {
        &self.steps[tile.trailing_zeros() as usize]
    }

    /// The longest string that any arrangement gives, or 0 if no two stones link.
    pub fn longest(&self, stones: Tiles) -> u8 {
        let mut longest = 0;
        self.each_walk(stones, &mut |_, length| longest = longest.max(length));
        longest
    }

    /// Of the longest strings, the first that `cost` puts lowest.
    pub fn longest_by<K: Ord>(&self, stones: Tiles, cost: impl Fn(Walk) -> K) -> Walk {
        let mut found = None;
        self.each_walk(stones, &mut |walk, length| {
            let key = (Reverse(length), cost(walk));
            if found.as_ref().is_none_or(|(least, _)| key < *least) {
                found = Some((key, walk));
            }
        });
        found.map(|(_, walk)| walk).unwrap_or_default()
    }

    /// The fewest lines to turn for one of Black's longest strings.
    pub fn turns_to_longest(&self, black: Tiles, settings: u64) -> u64 {
        let turns = |walk: Walk| walk.turns_from(settings, Colour::Black);
        // The lines themselves break ties, so that the order of the walk plays no part.
        turns(self.longest_by(black, |walk| (turns(walk).count_ones(), turns(walk))))
    }

    /// The black stones that have a link under these settings.
    pub fn linked(&self, black: Tiles, settings: u64) -> Tiles {
        let links = (settings & 0xffff | !settings << 16) as u32;
        let is_link = |step: &Step| step.to & black != 0 && step.link & links != 0;
        each(black).filter(|&tile| self.steps_from(tile).as_flattened().iter().any(is_link)).sum()
    }

    fn each_walk(&self, stones: Tiles, visit: &mut impl FnMut(Walk, u8)) {
        for tiles in each(stones) {
            for axis in 0..2 {
                self.walk_on(stones, Walk { tiles, ..Walk::default() }, 1, tiles, axis, visit);
            }
        }
    }

    fn walk_on(
        &self,
        stones: Tiles,
        walk: Walk,
        length: u8,
        end: Tiles,
        axis: usize,
        visit: &mut impl FnMut(Walk, u8),
    ) {
        for step in &self.steps_from(end)[axis] {
            if step.to & stones & !walk.tiles != 0 && step.clash & walk.links == 0 {
                let longer = Walk {
                    tiles: walk.tiles | step.to,
                    links: walk.links | step.link,
                    wraps: walk.wraps | step.wraps,
                };
                visit(longer, length + 1);
                self.walk_on(stones, longer, length + 1, step.to, axis ^ 1, visit);
            }
        }
    }
}

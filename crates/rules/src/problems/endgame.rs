//! The last few tiles, solved exactly. With no masks only who gets which tile counts, so every
//! way to share them out is judged once, and minimax does the rest.

use std::cmp::Ordering;

use super::Problem;
use super::grid::{Grid, Tiles, each};
use crate::{ByColour, Colour, Scoring, best};

pub(super) const SCORING: Scoring = Scoring::Power(10);

/// How a full board ends for Black. Its sign is the result. It is 1 for a win on the shorter
/// strings, and one more for each stone by which the winner's longest string is longer.
pub(super) type Lead = i8;

/// The lead by the longest strings, if they settle who scores more.
pub(super) fn lead_by_length(grid: &Grid, full: ByColour<Tiles>) -> Option<Lead> {
    let length = ByColour::from_fn(|colour| grid.longest(full[colour]));
    let ahead = length.black as Lead - length.white as Lead;
    let behind = if ahead > 0 { Colour::White } else { Colour::Black };
    // It takes ten strings to make up for one stone.
    let may_catch_up = length[behind] > 0 && full[behind].count_ones() as u8 / length[behind] >= 10;
    (ahead != 0 && !may_catch_up).then_some(ahead + ahead.signum())
}

/// The lead, however close the game is.
pub(super) fn lead(grid: &Grid, full: ByColour<Tiles>) -> Lead {
    lead_by_length(grid, full).unwrap_or_else(|| {
        let stones = grid.stones_on(full);
        let score = ByColour::from_fn(|colour| best(&stones, colour, SCORING).score);
        let ahead = grid.longest(full.black) as Lead - grid.longest(full.white) as Lead;
        match score.black.cmp(&score.white) {
            Ordering::Greater => 1 + ahead.max(0),
            Ordering::Equal => 0,
            Ordering::Less => ahead.min(0) - 1,
        }
    })
}

/// A position, and what each way to fill it is worth to Black.
#[derive(Clone, Debug)]
pub(super) struct Endgame {
    stones: ByColour<Tiles>,
    empty: Vec<Tiles>,
    to_move: Colour,
    /// By Black's share of the empty tiles, a bit for each.
    leads: Vec<Lead>,
}

impl Endgame {
    /// With no ending judged yet.
    pub fn new(grid: &Grid, stones: ByColour<Tiles>, to_move: Colour) -> Self {
        let empty: Vec<_> = each(grid.all() & !stones.black & !stones.white).collect();
        Self { stones, to_move, leads: vec![0; 1 << empty.len()], empty }
    }

    /// With every ending judged by `worth`.
    pub fn judged_by(mut self, worth: impl Fn(ByColour<Tiles>) -> Lead) -> Self {
        for ending in self.endings() {
            self.judge(ending, worth(self.filled(ending)));
        }
        self
    }

    /// Each share of the empty tiles that Black can end with.
    pub fn endings(&self) -> Vec<usize> {
        let moves = (self.empty.len() + usize::from(self.to_move == Colour::Black)) / 2;
        (0..self.leads.len()).filter(|share| share.count_ones() as usize == moves).collect()
    }

    /// The full board of an ending.
    pub fn filled(&self, ending: usize) -> ByColour<Tiles> {
        let mut full = self.stones;
        for (place, tile) in self.empty.iter().enumerate() {
            full[if ending >> place & 1 == 1 { Colour::Black } else { Colour::White }] |= tile;
        }
        full
    }

    pub fn judge(&mut self, ending: usize, lead: Lead) {
        self.leads[ending] = lead;
    }

    /// Each first move, with the lead that perfect play then ends in.
    pub fn moves(&self) -> Vec<(Tiles, Lead)> {
        let (mut minimax, start) = self.minimax();
        start.moves().map(|(place, after)| (self.empty[place], minimax.lead(after))).collect()
    }

    /// Perfect play to the end. Of equal moves, White takes one that leaves Black the fewest ways
    /// to win; and either side, the one that `rank` puts first.
    pub fn best_play<K: Ord>(&self, rank: impl Fn(Tiles) -> K) -> Vec<(Colour, Tiles)> {
        let ((mut minimax, mut node), mut play) = (self.minimax(), Vec::new());
        loop {
            let key = |&(place, after): &(usize, Node)| {
                let lead = minimax.lead(after);
                let merit = match node.mover {
                    Colour::Black => (-lead, 0),
                    Colour::White => {
                        (lead, after.moves().filter(|it| minimax.lead(it.1) > 0).count())
                    }
                };
                (merit, rank(self.empty[place]))
            };
            let Some((place, after)) = node.moves().min_by_key(key) else { return play };
            play.push((node.mover, self.empty[place]));
            node = after;
        }
    }

    fn minimax(&self) -> (Minimax<'_>, Node) {
        let known = vec![None; POWERS_OF_3[self.empty.len()]];
        let start = Node { free: self.leads.len() - 1, black: 0, key: 0, mover: self.to_move };
        (Minimax { leads: &self.leads, known }, start)
    }
}

const POWERS_OF_3: [usize; Problem::MAX_EMPTY + 1] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

/// A position on the way to an ending.
#[derive(Clone, Copy)]
struct Node {
    /// A bit for each of the endgame's empty tiles.
    free: usize,
    black: usize,
    /// A digit in base 3 for each.
    key: usize,
    mover: Colour,
}

impl Node {
    /// The place of each free tile, and where taking it leads.
    fn moves(self) -> impl Iterator<Item = (usize, Self)> {
        let is_black = usize::from(self.mover == Colour::Black);
        each(self.free as u64).map(move |bit| {
            let place = bit.trailing_zeros() as usize;
            let after = Self {
                free: self.free ^ (1 << place),
                black: self.black | (is_black << place),
                key: self.key + (1 + is_black) * POWERS_OF_3[place],
                mover: self.mover.other(),
            };
            (place, after)
        })
    }
}

struct Minimax<'a> {
    leads: &'a [Lead],
    /// By [`Node::key`].
    known: Vec<Option<Lead>>,
}

impl Minimax<'_> {
    fn lead(&mut self, node: Node) -> Lead {
        self.known[node.key].unwrap_or_else(|| {
            let leads = node.moves().map(|(_, after)| self.lead(after));
            let best = if node.mover == Colour::Black { leads.max() } else { leads.min() };
            *self.known[node.key].insert(best.unwrap_or(self.leads[node.black]))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_pairs_make_up_for_a_string_of_three() {
        for (third_row, expected) in [("ww......", 2), ("wwww....", 0), ("wwwwww..", -1)] {
            let rows = ["wwwwwwww", "........", "wwwwwwww", "........", third_row];
            let stones: crate::Stones =
                (rows.join("/") + "/......../bb....../b.......").parse().unwrap();
            let grid = Grid::new(stones.size());
            assert_eq!(lead(&grid, grid.tiles_of(&stones)), expected);
        }
    }
}

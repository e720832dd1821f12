//! The last few tiles, solved exactly. With no masks only who gets which tile counts, so every
//! way to share them out is judged once, and minimax does the rest.

use std::cmp::Ordering;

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

/// Who has taken which of the empty tiles, a bit for each.
type Shares = ByColour<usize>;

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
        let leads = self.options(Shares::default(), self.to_move);
        leads.map(|(place, _, lead)| (self.empty[place], lead)).collect()
    }

    /// Perfect play to the end. Of equal moves, White takes one that leaves Black the fewest ways
    /// to win; and either side, the one that comes first for `rank`.
    pub fn best_play<K: Ord>(&self, rank: impl Fn(Tiles) -> K) -> Vec<(Colour, Tiles)> {
        let (mut shares, mut mover, mut play) = (Shares::default(), self.to_move, Vec::new());
        loop {
            let key = |&(place, after, lead): &(usize, Shares, Lead)| {
                let ways = || self.options(after, Colour::Black).filter(|it| it.2 > 0).count();
                let merit = if mover == Colour::Black { (-lead, 0) } else { (lead, ways()) };
                (merit, rank(self.empty[place]))
            };
            let Some((place, after, _)) = self.options(shares, mover).min_by_key(key) else {
                return play;
            };
            play.push((mover, self.empty[place]));
            (shares, mover) = (after, mover.other());
        }
    }

    fn options(&self, shares: Shares, by: Colour) -> impl Iterator<Item = (usize, Shares, Lead)> {
        self.choices(shares, by).map(move |(place, after)| {
            (place, after, self.search(after, by.other(), Lead::MIN, Lead::MAX))
        })
    }

    fn choices(&self, shares: Shares, by: Colour) -> impl Iterator<Item = (usize, Shares)> {
        let free = (self.leads.len() - 1) & !shares.black & !shares.white;
        each(free as u64).map(move |bit| {
            let mut after = shares;
            after[by] |= bit as usize;
            (bit.trailing_zeros() as usize, after)
        })
    }

    /// Alpha-beta.
    fn search(&self, shares: Shares, mover: Colour, mut low: Lead, mut high: Lead) -> Lead {
        let free = (self.leads.len() - 1) & !shares.black & !shares.white;
        if free.count_ones() <= 1 {
            return self.leads[shares.black | if mover == Colour::Black { free } else { 0 }];
        }
        for (_, after) in self.choices(shares, mover) {
            let lead = self.search(after, mover.other(), low, high);
            match mover {
                Colour::Black => low = low.max(lead),
                Colour::White => high = high.min(lead),
            }
            if low >= high {
                break;
            }
        }
        if mover == Colour::Black { low } else { high }
    }
}

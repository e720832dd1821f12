//! How the worth of a tile depends on who gets its neighbours. Where there are two ways to join,
//! the second matters once the first is lost, and a tile matters less once its string is cut.

use crate::{Size, Square};

/// The tiles round one, row by row, so that each way is opposite the one as far from the end.
const NEIGHBOURS: usize = 8;

/// Each pair is counted once, at its later tile.
const PAIRS: usize = NEIGHBOURS / 2;

/// The bond that is worth a whole result.
pub(super) const WHOLE: f32 = 32_768.0;

/// How many trials' worth the first belief has, that there is no bond.
const DOUBT: f32 = 200.0;

const FIRST_ESTIMATE_AT: f32 = 100.0;

/// The sums for a regression of the results on whether one side got both tiles of a pair.
#[derive(Clone, Debug, Default)]
struct Sums {
    agreements: [f32; PAIRS],
    squares: [f32; PAIRS],
    products: [f32; PAIRS],
}

#[derive(Clone, Debug)]
pub(super) struct Bonds {
    neighbours: Vec<[u8; NEIGHBOURS]>,
    /// What a black stone on the tile adds to each neighbour's weight, and a white one takes away.
    bonds: Vec<[i16; NEIGHBOURS]>,
    sums: Vec<Sums>,
    trials: f32,
    results: f32,
    next_estimate_at: f32,
}

impl Bonds {
    pub fn new(size: Size) -> Self {
        let near = |at: u8, side: u8| [(at + side - 1) % side, at, (at + 1) % side];
        let neighbours = |Square { column, row }| {
            let (columns, rows) = (near(column, size.columns()), near(row, size.rows()));
            [0, 1, 2, 3, 5, 6, 7, 8]
                .map(|it| size.index(Square::new(columns[it % 3], rows[it / 3])) as u8)
        };
        Self {
            neighbours: size.squares().map(neighbours).collect(),
            bonds: vec![[0; NEIGHBOURS]; size.tiles()],
            sums: vec![Sums::default(); size.tiles()],
            trials: 0.0,
            results: 0.0,
            next_estimate_at: FIRST_ESTIMATE_AT,
        }
    }

    /// A tile's neighbours, and its bond with each.
    #[inline]
    pub fn of(&self, tile: usize) -> (&[u8; NEIGHBOURS], &[i16; NEIGHBOURS]) {
        (&self.neighbours[tile], &self.bonds[tile])
    }

    /// Adds a trial, with its result for Black. An owner is 1 for Black and -1 for White, or 0 if
    /// the play-out did not choose.
    pub fn add(&mut self, owners: &[f32; 256], result: f32) {
        self.trials += 1.0;
        self.results += result;
        for ((&[a, b, c, d, ..], sums), &owner) in
            self.neighbours.iter().zip(&mut self.sums).zip(owners)
        {
            if owner != 0.0 {
                let with = |tile: u8| owner * owners[usize::from(tile)];
                for (way, agreement) in [with(a), with(b), with(c), with(d)].into_iter().enumerate()
                {
                    sums.agreements[way] += agreement;
                    sums.squares[way] += agreement * agreement;
                    sums.products[way] += agreement * result;
                }
            }
        }
        if self.trials >= self.next_estimate_at {
            self.next_estimate_at = 1.2 * self.trials;
            self.estimate();
        }
    }

    fn estimate(&mut self) {
        let mean = self.results / self.trials;
        for (tile, sums) in self.sums.iter().enumerate() {
            for (way, &agreements) in sums.agreements.iter().enumerate() {
                let variance = sums.squares[way] - agreements * agreements / self.trials;
                let covariance = sums.products[way] - agreements * mean;
                let bond = (covariance / (variance + DOUBT) * WHOLE) as i16;
                self.bonds[tile][way] = bond;
                self.bonds[usize::from(self.neighbours[tile][way])][NEIGHBOURS - 1 - way] = bond;
            }
        }
    }
}

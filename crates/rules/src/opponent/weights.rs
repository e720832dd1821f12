//! How much each tile matters. Who gets a tile counts for far more than when, so every trial game
//! says something about every tile.

use crate::Colour;
use crate::tile_set::MAX_TILES;

/// How many trials' worth a node's first belief about the tiles has.
const INHERITED_TRIALS: f32 = 100.0;

/// Who first took each tile in one trial: 1 for Black, -1 for White, 0 for nobody.
#[derive(Clone, Debug)]
pub(super) struct Owners([f32; MAX_TILES]);

impl Owners {
    pub const NONE: Self = Self([0.0; MAX_TILES]);

    pub fn note(&mut self, tile: usize, colour: Colour) {
        if self.0[tile] == 0.0 {
            self.0[tile] = sign(colour);
        }
    }
}

/// Turns a result for Black into one for `colour`, or back.
pub(super) fn sign(colour: Colour) -> f32 {
    if colour == Colour::Black { 1.0 } else { -1.0 }
}

/// The sums for a regression of the trials' results on each tile's owner.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    pub trials: f32,
    results: f32,
    owners: Vec<f32>,
    products: Vec<f32>,
    /// What was believed before these trials.
    inherited: Vec<f32>,
}

impl Weights {
    pub fn new(tiles: usize, parent: Option<&Self>) -> Self {
        let inherited = (0..tiles).map(|tile| parent.map_or(0.0, |it| it.of(tile))).collect();
        let (owners, products) = (vec![0.0; tiles], vec![0.0; tiles]);
        Self { trials: 0.0, results: 0.0, owners, products, inherited }
    }

    /// Supposes that a tile is as weighty as any.
    pub fn favour(&mut self, tile: usize) {
        self.inherited[tile] = self.inherited.iter().copied().fold(0.0, f32::max);
    }

    /// Adds a trial, with its result for Black.
    pub fn add(&mut self, owners: &Owners, result: f32) {
        self.trials += 1.0;
        self.results += result;
        for ((sum, product), owner) in self.owners.iter_mut().zip(&mut self.products).zip(&owners.0)
        {
            *sum += owner;
            *product += owner * result;
        }
    }

    /// The mean result for Black.
    pub fn mean(&self) -> f32 {
        self.results / self.trials.max(1.0)
    }

    /// What a side gains by taking the tile, over leaving it to chance.
    pub fn of(&self, tile: usize) -> f32 {
        let covariance = self.products[tile] - self.owners[tile] * self.mean();
        let variance = self.trials - self.owners[tile].powi(2) / self.trials.max(1.0);
        (covariance + INHERITED_TRIALS * self.inherited[tile]) / (variance + INHERITED_TRIALS)
    }
}

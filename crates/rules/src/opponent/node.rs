//! One position in the tree: its moves, and which of them to try next.

use super::position::Position;
use super::weights::{Weights, sign};
use crate::tile_set::TileSet;
use crate::{Colour, Move, Size, Square};

/// After this many trials of its own, a move's results count as much as its tile's weight.
const TRIALS_TO_TRUST: f32 = 30.0;

/// How strongly little-tried moves are favoured in the trials, and distrusted in the final choice.
const CURIOSITY: f32 = 0.1;
const CAUTION: f32 = 0.5;

/// How many more moves come into question, for the square root of a node's trials.
const WIDENING: f32 = 0.3;

#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub played: Move,
    pub trials: f32,
    /// For the mover, from -1 for each sure loss to 1 for each sure win.
    total: f32,
    /// Trials won less trials lost.
    wins: f32,
    /// How far it is expected to fall short of the weightiest tile.
    shortfall: f32,
    /// What it uses up that the trials don't see.
    cost: f32,
    pub replies: Option<u32>,
}

impl Branch {
    pub fn new(played: Move, cost: f32) -> Self {
        Self { played, trials: 0.0, total: 0.0, wins: 0.0, shortfall: 0.0, cost, replies: None }
    }

    /// The mover's chance to win, with a draw as a half.
    pub fn chance(&self) -> f32 {
        0.5 + self.wins / (self.trials + 1.0) / 2.0
    }

    /// Its own results, blended with what its tile's weight suggests.
    fn value(&self, mean: f32) -> f32 {
        let expected = mean - self.shortfall;
        (self.total + TRIALS_TO_TRUST * expected) / (self.trials + TRIALS_TO_TRUST) - self.cost
    }
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub mover: Colour,
    /// The most promising first.
    pub branches: Vec<Branch>,
    pub weights: Weights,
    /// The empty tiles, with the weightiest last.
    pub ranking: Vec<Square>,
    /// Each empty tile's weight, as of that ranking.
    ranked_weights: Vec<f32>,
    size: Size,
    next_ranking_at: f32,
}

impl Node {
    /// `ranking` has the empty tiles in the order that settles ties.
    pub fn new(position: &Position, free: TileSet, ranking: Vec<Square>, weights: Weights) -> Self {
        let (mover, size) = (position.mover, position.stones.size());
        let free = ranking.iter().rev().filter(|&&square| free.contains(square));
        let branches = free.map(|&square| Branch::new(Move::Place(mover, square), 0.0)).collect();
        let ranked_weights = vec![0.0; size.tiles()];
        let mut node =
            Self { mover, branches, weights, ranking, ranked_weights, size, next_ranking_at: 0.0 };
        node.rank();
        node
    }

    /// The branch to try next. More of them come into question as the trials grow.
    pub fn next(&self) -> Option<usize> {
        let root = self.weights.trials.sqrt();
        let (mean, urge) = (self.mean(), CURIOSITY * root.sqrt());
        let width = 2 + (WIDENING * root) as usize;
        highest(
            self.branches
                .iter()
                .take(width)
                .map(|branch| branch.value(mean) + urge / (branch.trials + 2.0).sqrt()),
        )
    }

    /// The branch to play.
    pub fn best(&self) -> Option<&Branch> {
        let mean = self.mean();
        let sure = |branch: &Branch| {
            branch.value(mean) - CAUTION / (branch.trials + TRIALS_TO_TRUST).sqrt()
        };
        highest(self.branches.iter().map(sure)).map(|index| &self.branches[index])
    }

    /// How many more trials the branch to play has had than any other.
    pub fn margin(&self) -> f32 {
        let Some(best) = self.best() else { return 0.0 };
        let others = self.branches.iter().filter(|it| it.played != best.played);
        best.trials - others.map(|it| it.trials).fold(0.0, f32::max)
    }

    /// Each empty tile's weight as of the ranking, and the greatest.
    pub fn ranked_weights(&self) -> (&[f32], f32) {
        let weights = &self.ranked_weights;
        (weights, self.ranking.last().map_or(0.0, |&it| weights[self.size.index(it)]))
    }

    /// Counts a result for Black, which [`Self::weights`] already has.
    pub fn add(&mut self, chosen: usize, result: f32) {
        let (branch, result) = (&mut self.branches[chosen], sign(self.mover) * result);
        branch.trials += 1.0;
        branch.total += result;
        branch.wins += f32::from(result > 0.0) - f32::from(result < 0.0);
        if self.weights.trials >= self.next_ranking_at {
            self.rank();
        }
    }

    fn rank(&mut self) {
        let weights = &mut self.ranked_weights;
        let tile = |square| self.size.index(square);
        self.ranking.iter().for_each(|&it| weights[tile(it)] = self.weights.of(tile(it)));
        self.ranking.sort_by(|&a, &b| weights[tile(a)].total_cmp(&weights[tile(b)]));
        let weight = |branch: &Branch| match branch.played {
            Move::Place(_, square) => Some(weights[tile(square)]),
            _ => None,
        };
        let most = self.branches.iter().filter_map(weight).fold(f32::MIN, f32::max);
        for branch in &mut self.branches {
            branch.shortfall = weight(branch).map_or(0.0, |weight| most - weight);
        }
        let mean = self.mean();
        self.branches.sort_by(|a, b| b.value(mean).total_cmp(&a.value(mean)));
        self.next_ranking_at = 1.25 * self.weights.trials + 15.0;
    }

    fn mean(&self) -> f32 {
        sign(self.mover) * self.weights.mean()
    }
}

fn highest(values: impl Iterator<Item = f32>) -> Option<usize> {
    values.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|it| it.0)
}

//! Monte Carlo tree search over placements.
//!
//! A trial follows the tree as far as it goes, shares the remaining tiles out at random, and
//! measures what each side could score. Who ends up with a tile matters far more than when, so a
//! trial counts for every tile that a side got, not only for those it chose ("all moves as first").

use crate::dice::Dice;
use crate::search::Gauge;
use crate::tile_set::TileSet;
use crate::{ByColour, Colour, Move, Placing, Square};

/// How often a move is tried before its replies get a node.
const TRIALS_TO_EXPAND: f32 = 8.0;

/// After this many trials of its own, a move's results weigh as much as those of just owning its tile.
const TRIALS_TO_TRUST: f32 = 300.0;

/// The lead, in stones or points, that counts as three quarters of a win.
const CLEAR_LEAD: f32 = 3.0;

/// Bounds the memory at about 25 MB, however long the search runs.
const MAX_NODES: usize = 6_000;

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    trials: f32,
    /// From -1 for each sure loss to 1 for each sure win.
    total: f32,
}

impl Tally {
    fn add(&mut self, weight: f32, result: f32) {
        self.trials += weight;
        self.total += weight * result;
    }

    /// The mean, as if there had also been one drawn trial.
    fn mean(self) -> f32 {
        self.total / (self.trials + 1.0)
    }
}

#[derive(Clone, Debug)]
struct Branch {
    square: Square,
    played: Tally,
    owned: Tally,
    replies: Option<u32>,
}

impl Branch {
    fn value(&self) -> f32 {
        let trust = self.played.trials / (self.played.trials + TRIALS_TO_TRUST);
        trust * self.played.mean() + (1.0 - trust) * self.owned.mean()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    root: Placing,
    colour: Colour,
    /// Each node is the placements that are legal there; the root's come first.
    nodes: Vec<Vec<Branch>>,
    /// The root's empty tiles, in the order of the last trial.
    empty: Vec<Square>,
    /// The node and branch at each depth of the current trial.
    path: Vec<(usize, usize)>,
    gauge: Gauge,
    dice: Dice,
}

impl Tree {
    pub fn new(root: &Placing, colour: Colour, dice: Dice) -> Self {
        let mut tree = Self {
            root: root.clone(),
            colour,
            nodes: Vec::new(),
            empty: root.stones().empty().squares().collect(),
            path: Vec::new(),
            gauge: Gauge::new(root.rules().size, root.rules().scoring),
            dice,
        };
        tree.add_node(root.free());
        tree
    }

    pub fn best(&self) -> Option<Move> {
        let branch = &self.nodes[0][most_promising(&self.nodes[0])?];
        Some(Move::Place(self.colour, branch.square))
    }

    pub fn black_chance(&self) -> f32 {
        let mean = most_promising(&self.nodes[0]).map_or(0.0, |it| self.nodes[0][it].value());
        0.5 + if self.colour == Colour::Black { mean } else { -mean } / 2.0
    }

    /// Plays one trial game, and returns the work that it took.
    pub fn trial(&mut self) -> usize {
        let mut stones = ByColour::from_fn(|colour| self.root.stones().of(colour));
        self.descend(&mut stones);
        self.fill(&mut stones);
        let mut work = self.empty.len() * (3 + self.path.len());
        let measures = ByColour::from_fn(|colour| self.gauge.measure(stones[colour], &mut work));
        for (depth, &(node, chosen)) in self.path.iter().enumerate() {
            let mover = self.mover(depth);
            let lead = measures[mover] as f32 - measures[mover.other()] as f32;
            let result = lead / (lead.abs() + CLEAR_LEAD);
            self.nodes[node][chosen].played.add(1.0, result);
            for branch in &mut self.nodes[node] {
                branch.owned.add(f32::from(stones[mover].contains(branch.square)), result);
            }
        }
        self.expand();
        work
    }

    fn mover(&self, depth: usize) -> Colour {
        if depth.is_multiple_of(2) { self.colour } else { self.colour.other() }
    }

    fn descend(&mut self, stones: &mut ByColour<TileSet>) {
        self.path.clear();
        let mut next = Some(0);
        while let Some(node) = next
            && let Some(chosen) = most_promising(&self.nodes[node])
        {
            let branch = &self.nodes[node][chosen];
            stones[self.mover(self.path.len())].insert(branch.square);
            self.path.push((node, chosen));
            next = branch.replies.map(|node| node as usize);
        }
    }

    /// Gives the sides the remaining tiles in turn, in a random order that ignores masks.
    fn fill(&mut self, stones: &mut ByColour<TileSet>) {
        self.dice.shuffle(&mut self.empty);
        let mut mover = self.mover(self.path.len());
        for &square in &self.empty {
            if !stones.black.contains(square) && !stones.white.contains(square) {
                stones[mover].insert(square);
                mover = mover.other();
            }
        }
    }

    fn expand(&mut self) {
        let Some(&(node, chosen)) = self.path.last() else { return };
        let leaf = &self.nodes[node][chosen];
        let is_due = leaf.replies.is_none() && leaf.played.trials >= TRIALS_TO_EXPAND;
        if !is_due || self.nodes.len() == MAX_NODES {
            return;
        }
        let mut position = self.root.clone();
        for (depth, &(node, chosen)) in self.path.iter().enumerate() {
            let placed = Move::Place(self.mover(depth), self.nodes[node][chosen].square);
            position.play(placed).expect("a node holds only free tiles");
        }
        self.nodes[node][chosen].replies = Some(self.nodes.len() as u32);
        self.add_node(position.free());
    }

    fn add_node(&mut self, free: TileSet) {
        let (played, owned) = Default::default();
        let branch = |square| Branch { square, played, owned, replies: None };
        let mut branches: Vec<_> = free.squares().map(branch).collect();
        // Ties would otherwise always go to the same corner.
        self.dice.shuffle(&mut branches);
        self.nodes.push(branches);
    }
}

fn most_promising(branches: &[Branch]) -> Option<usize> {
    let values = branches.iter().map(Branch::value).enumerate();
    values.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
}

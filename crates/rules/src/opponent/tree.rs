//! Monte Carlo tree search. A trial follows the tree as far as it goes, plays the rest of the game
//! quickly, and measures what each side could score.

use super::lifts::Lifts;
use super::node::{Branch, Node};
use super::playout::Playout;
use super::position::Position;
use super::progress;
use super::replies::Replies;
use super::style::Search;
use super::weights::{Owners, Weights};
use crate::dice::Dice;
use crate::search::Gauge;
use crate::{ByColour, Capture, Colour, Move, Placing};

/// How often a move is tried before its replies get a node.
const TRIALS_TO_EXPAND: f32 = 8.0;

/// The first trials share out the tiles at random. Later ones choose among the weightiest few.
const RANDOM_TRIALS: f32 = 100.0;
const WEIGHTIEST: usize = 6;

/// The lead, in stones or points, that counts as three quarters of a win.
const CLEAR_LEAD: f32 = 2.0;

/// A game counts as decided once one side has this chance.
const DECIDED: f32 = 0.98;

/// What moving or trashing a stone has to gain, on a full board and on an empty one. Such moves are
/// rationed, so an early one has to gain more.
const LIFT_COSTS: [f32; 2] = [0.01, 0.09];

/// Bounds the memory at about 45 MB, however long the search runs.
const MAX_NODES: usize = 6_000;

#[derive(Clone, Debug)]
pub(super) struct Tree {
    placing: Placing,
    root: Position,
    /// The root comes first.
    nodes: Vec<Node>,
    /// Until the root has its moves of stones.
    lifts: Option<Lifts>,
    /// Where the current trial stands, and its node and branch at each depth.
    position: Position,
    path: Vec<(usize, usize)>,
    playout: Playout,
    /// In place of `playout`, once the tiles have weights.
    replies: Option<Box<Replies>>,
    is_keen: bool,
    gauge: Gauge,
    dice: Dice,
}

impl Tree {
    pub fn new(placing: &Placing, Search { is_keen, tidies, .. }: Search, dice: Dice) -> Self {
        let (rules, root) = (placing.rules(), Position::new(placing));
        let mut tree = Self {
            placing: placing.clone(),
            nodes: Vec::new(),
            lifts: Lifts::new(placing, &root),
            position: root.clone(),
            path: Vec::new(),
            playout: Playout::new(rules),
            replies: (is_keen && rules.capture == Capture::Never)
                .then(|| Box::new(Replies::new(rules))),
            is_keen,
            gauge: Gauge::new(rules.size, rules.scoring),
            dice,
            root,
        };
        let mut ranking: Vec<_> = placing.stones().empty().squares().collect();
        // Ties would otherwise always go to the same corner.
        tree.dice.shuffle(&mut ranking);
        let weights = Weights::new(rules.size.tiles(), None);
        tree.nodes.push(Node::new(
            &tree.root,
            progress::tiles_to_consider(placing, tidies),
            ranking,
            weights,
        ));
        tree
    }

    pub fn best(&self) -> Option<Move> {
        self.nodes[0].best().map(|branch| branch.played)
    }

    /// Black's chance to win, by the trials of the best move.
    pub fn black_chance(&self) -> f32 {
        let chance = self.nodes[0].best().map_or(0.5, Branch::chance);
        if self.root.mover == Colour::Black { chance } else { 1.0 - chance }
    }

    /// Whether a keen search can spare itself the trials that are `left`: no other move could catch
    /// up in them, or a fifth of all the trials show the game to be decided.
    pub fn is_settled(&self, left: u32) -> bool {
        let (root, left, chance) = (&self.nodes[0], left as f32, self.black_chance());
        let is_decided = 4.0 * root.weights.trials > left && chance.max(1.0 - chance) > DECIDED;
        self.is_keen && (is_decided || root.margin() > left)
    }

    /// Plays one trial game, and returns the work that it took.
    pub fn trial(&mut self) -> usize {
        let mut owners = Owners::NONE;
        let last = self.descend(&mut owners);
        let is_random = self.nodes[0].weights.trials < RANDOM_TRIALS;
        let (rules, last, position) = (self.placing.rules(), &self.nodes[last], &mut self.position);
        let mut replies = self.replies.as_mut().filter(|_| !is_random);
        let mut work = if let Some(replies) = &mut replies {
            replies.fill(rules, position, last.ranked_weights(), &mut owners, &mut self.dice)
        } else {
            let choice = if is_random { usize::MAX } else { WEIGHTIEST };
            self.playout.fill(rules, position, (&last.ranking, choice), &mut owners, &mut self.dice)
        };
        work += self.path.len() * rules.size.tiles();

        let stones = ByColour::from_fn(|colour| self.position.stones.of(colour));
        let lead = if self.is_keen {
            self.gauge.fine_lead(stones, &mut work)
        } else {
            self.gauge.lead(stones, &mut work)
        };
        let result = lead / (lead.abs() + CLEAR_LEAD);
        if let Some(replies) = replies {
            replies.learn(result);
        }
        for &(node, chosen) in &self.path {
            self.nodes[node].weights.add(&owners, result);
            self.nodes[node].add(chosen, result);
        }
        let others = stones[self.root.mover.other()];
        if let Some(lifts) = self.lifts.take_if(|it| it.sample(others, &mut self.gauge, &mut work))
        {
            self.add_lifts(&lifts);
        }
        work
    }

    /// Follows the tree, adding a node if one is due, and returns the last node on the way.
    fn descend(&mut self, owners: &mut Owners) -> usize {
        self.position.reset_to(&self.root);
        self.path.clear();
        let mut node = 0;
        while let Some(chosen) = self.nodes[node].next() {
            let &Branch { played, trials, replies, .. } = &self.nodes[node].branches[chosen];
            self.path.push((node, chosen));
            self.position.play(self.placing.rules(), played);
            if let Move::Place(colour, square) = played {
                owners.note(self.placing.rules().size.index(square), colour);
            }
            // A lift can't be judged without the reply to it.
            let is_due = trials >= TRIALS_TO_EXPAND || !matches!(played, Move::Place(..));
            node = match replies {
                Some(replies) => replies as usize,
                None if is_due && self.nodes.len() < MAX_NODES => self.expand(node, chosen),
                None => break,
            };
        }
        node
    }

    fn expand(&mut self, parent: usize, chosen: usize) -> usize {
        let (rules, index) = (self.placing.rules(), self.nodes.len());
        let (parent, empty) = (&mut self.nodes[parent], self.position.stones.empty());
        parent.branches[chosen].replies = Some(index as u32);
        let mut weights = Weights::new(rules.size.tiles(), Some(&parent.weights));
        let mut ranking = parent.ranking.clone();
        ranking.retain(|&square| empty.contains(square));
        // A tile that was worth emptying is likely to be worth taking.
        for emptied in empty.without(ranking.iter().copied().collect()).squares() {
            weights.favour(rules.size.index(emptied));
            ranking.push(emptied);
        }
        self.nodes.push(Node::new(&self.position, self.position.free(rules), ranking, weights));
        index
    }

    fn add_lifts(&mut self, lifts: &Lifts) {
        let root = &mut self.nodes[0];
        let empty_share = root.ranking.len() as f32 / self.placing.rules().size.tiles() as f32;
        let cost = LIFT_COSTS[0] + (LIFT_COSTS[1] - LIFT_COSTS[0]) * empty_share;
        let moves = lifts.moves(&self.placing, &self.root, &root.ranking);
        root.branches.splice(..0, moves.into_iter().map(|lift| Branch::new(lift, cost)));
    }
}

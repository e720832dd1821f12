//! Which stones are worth moving or trashing.
//!
//! A stone of one's own does more if it stays and a new one is placed. One of the other side's is
//! simply put back, unless a mask keeps its tile shut or trashing takes no turn. That leaves few
//! enough moves for the tree to try.

use super::position::Position;
use crate::search::Gauge;
use crate::tile_set::{MAX_TILES, TileSet};
use crate::{Move, Placing, Square, mask};

/// A side moves or trashes at most one stone for this many tiles, so that it can't stall a game.
const TILES_PER_LIFT: usize = 8;

/// How many trial games show which stones matter.
const SAMPLES: usize = 4;

/// How many stones' moves are tried.
const TARGETS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Lifts {
    targets: TileSet,
    /// For each tile, what the other side lost in the samples without its stone there.
    losses: [usize; MAX_TILES],
    samples: usize,
}

impl Lifts {
    /// `None` if the mover may lift no stone, or has lifted enough.
    pub fn new(placing: &Placing, position: &Position) -> Option<Self> {
        let allowance = placing.rules().size.tiles() / TILES_PER_LIFT;
        let others = position.stones.of(position.mover.other());
        let targets: TileSet = others.squares().filter(|&it| placing.can_lift(it)).collect();
        (!targets.is_empty() && placing.lifts_by(position.mover) < allowance).then_some(Self {
            targets,
            losses: [0; MAX_TILES],
            samples: 0,
        })
    }

    /// Learns from the other side's stones at the end of a trial. True once it has seen enough.
    pub fn sample(&mut self, stones: TileSet, gauge: &mut Gauge, work: &mut usize) -> bool {
        let whole = gauge.measure(stones, work);
        for (square, loss) in self.targets.squares().zip(&mut self.losses) {
            let mut rest = stones;
            rest.remove(square);
            *loss += whole.saturating_sub(gauge.measure(rest, work));
        }
        self.samples += 1;
        self.samples == SAMPLES
    }

    /// The moves to try. `ranking` has the empty tiles, from the one that matters least.
    pub fn moves(&self, placing: &Placing, position: &Position, ranking: &[Square]) -> Vec<Move> {
        let rules = placing.rules();
        let lasts = |from: Square, lift: Move| {
            let mut after = position.clone();
            after.play(rules, lift);
            after.mover == position.mover || !after.free(rules).contains(from)
        };
        let lift_from = |from: Square| {
            let free = || ranking.iter().copied().filter(|&to| placing.is_free(to));
            // Landing beside its old tile, the stone masks that tile itself.
            let beside = free().find(|&to| mask::around(rules, to).contains(from));
            let shifts = free().take(1).chain(beside).map(|to| Move::Shift { from, to });
            ([Move::Trash(from)].into_iter().chain(shifts))
                .find(|&lift| placing.check(lift).is_ok() && lasts(from, lift))
        };
        let mut targets: Vec<_> = self.targets.squares().zip(self.losses).collect();
        targets.retain(|&(_, loss)| loss > 0);
        targets.sort_by_key(|&(_, loss)| std::cmp::Reverse(loss));
        let (trashings, shifts): (Vec<_>, Vec<_>) = (targets.into_iter())
            .filter_map(|(from, _)| lift_from(from))
            .partition(|lift| matches!(lift, Move::Trash(_)));
        trashings.into_iter().take(TARGETS).chain(shifts.into_iter().take(TARGETS)).collect()
    }
}

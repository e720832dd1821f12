//! How one position stands.

use crate::{Move, Placing, Thinker};

/// The trial games of a close look.
pub(super) const TRIALS: u32 = 4_000;

/// What the search makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// Its move, unless the board is full. If it may take either colour, it takes black.
    pub preferred: Option<Move>,
    /// As in [`ReviewedMove::black_chance`](super::ReviewedMove::black_chance).
    pub black_chance: f32,
}

impl Judgement {
    /// A review's close look at one position, in one go.
    pub fn of(placing: &Placing) -> Self {
        let mut thinker = Thinker::judge(placing, TRIALS);
        loop {
            if let Some(judgement) = Self::step(&mut thinker) {
                return judgement;
            }
        }
    }

    pub(super) fn step(thinker: &mut Thinker) -> Option<Self> {
        let black_chance = thinker.step_to_black_chance()?;
        Some(Self { preferred: thinker.best_so_far(), black_chance })
    }
}

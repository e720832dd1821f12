//! Where every new deal and every choice of the computer's gets its seed.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The source of seeds. Insert one before [`add_logic`](crate::add_logic), and the same input plays the same games.
#[derive(Resource)]
pub struct Seeds(ChaCha8Rng);

impl Seeds {
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Default for Seeds {
    /// The hasher's keys come from the system, except on the web, where the time stands in.
    fn default() -> Self {
        Self::seeded(RandomState::new().hash_one(web_time::SystemTime::now()))
    }
}

#[cfg(test)]
mod tests {
    use super::Seeds;

    #[test]
    fn two_launches_deal_differently() {
        assert_ne!(Seeds::default().seed(), Seeds::default().seed());
    }
}

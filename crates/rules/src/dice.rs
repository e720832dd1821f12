//! Seeded chance that is the same on every platform and in every release.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Words straight from ChaCha8. `rand`'s ranges and shuffles may change between its versions, so
/// they are not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// The key is `seed` in little-endian order, then `purpose`, then zeros.
    pub fn new(seed: u64, purpose: &[u8]) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..][..purpose.len()].copy_from_slice(purpose);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The next 32 bits of the key stream.
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// The next word modulo `limit`. The bias is under `limit` in 2^32, and none for a power of 2.
    pub fn below(&mut self, limit: usize) -> usize {
        (self.word() % limit as u32) as usize
    }

    /// As [`Self::below`], but with no division.
    pub fn roughly_below(&mut self, limit: usize) -> usize {
        ((u64::from(self.word()) * limit as u64) >> 32) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

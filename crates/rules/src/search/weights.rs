//! `Power` scores in a form that is quick to add and compare.

use crate::tile_set::MAX_TILES;

/// No board has this many strings, so from this base on a longer string beats any number of
/// shorter ones, and all bases rank boards alike. Its 144th power still fits an `f64`.
const DOMINANT_BASE: u32 = MAX_TILES as u32 / 2 + 1;

/// Below this, sums of whole numbers are exact in an `f64`.
const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;

/// More than the relative error of a score's few hundred roundings.
const ROUNDING: f64 = 1e-13;

/// A score's digits in its base, highest first, so that the derived order is the exact one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Digits([u8; MAX_TILES + 1]);

impl Digits {
    pub const ZERO: Self = Self([0; MAX_TILES + 1]);
}

#[derive(Clone, Debug)]
pub(super) struct Weights {
    base: u8,
    /// By number of stones; long enough for any `u8`, so that indexing needs no check.
    worth: [f64; 256],
}

impl Weights {
    pub fn new(base: u32, stones: usize) -> Self {
        let base = base.clamp(2, DOMINANT_BASE) as u8;
        let mut worth = [0.0; 256];
        let mut power = f64::from(base);
        for worth in worth.iter_mut().take(stones + 1).skip(2) {
            power *= f64::from(base);
            *worth = power;
        }
        Self { base, worth }
    }

    /// The worth of a string, rounded.
    pub fn of(&self, stones: u8) -> f64 {
        self.worth[usize::from(stones)]
    }

    /// The most that `stones` can score in strings of up to `longest`.
    pub fn ceiling(&self, stones: u8, longest: u8) -> f64 {
        let longest = longest.max(1);
        f64::from(stones / longest) * self.of(longest) + self.of(stones % longest)
    }

    /// Adds a string to an exact score.
    pub fn add(&self, Digits(digits): &mut Digits, stones: u8) {
        if stones < 2 {
            return;
        }
        for digit in digits[..=MAX_TILES - usize::from(stones)].iter_mut().rev() {
            *digit += 1;
            if *digit < self.base {
                return;
            }
            *digit = 0;
        }
    }
}

/// A rounded score at or under this is certainly no better than the one rounded to `score`.
pub(super) fn surely_beaten_by(score: f64) -> f64 {
    if score < EXACT_BELOW { score } else { score * (1.0 - ROUNDING) }
}

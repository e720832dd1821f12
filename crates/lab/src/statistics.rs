//! What a series of games shows.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// How often something happened, with its 95% Wilson interval. All three are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rate {
    /// The share of the games.
    pub rate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Rate {
    /// `count` out of `games`, which is at least 1.
    pub fn new(count: usize, games: usize) -> Self {
        let games = games as f64;
        let rate = count as f64 / games;
        let doubt = Z * Z / games;
        let centre = (rate + doubt / 2.0) / (1.0 + doubt);
        let margin = Z * ((rate * (1.0 - rate) + doubt / 4.0) / games).sqrt() / (1.0 + doubt);
        Self {
            rate,
            low: (centre - margin).clamp(0.0, rate),
            high: (centre + margin).clamp(rate, 1.0),
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rate, low, high] = [self.rate, self.low, self.high].map(|share| 100.0 * share);
        write!(f, "{rate:5.1}% ({low:.1} to {high:.1})")
    }
}

/// How a number varies from game to game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    /// The least.
    pub min: usize,
    /// The middle one, or the lower of the middle two.
    pub median: usize,
    /// The average.
    pub mean: f64,
    /// The greatest.
    pub max: usize,
    /// For each value, the number of games that had it.
    pub counts: BTreeMap<usize, usize>,
}

impl Spread {
    /// `None` if there are no values.
    pub fn new(values: impl Iterator<Item = usize>) -> Option<Self> {
        let mut sorted: Vec<_> = values.collect();
        sorted.sort_unstable();
        Some(Self {
            min: *sorted.first()?,
            median: sorted[(sorted.len() - 1) / 2],
            mean: sorted.iter().sum::<usize>() as f64 / sorted.len() as f64,
            max: *sorted.last()?,
            counts: sorted.chunk_by(usize::eq).map(|alike| (alike[0], alike.len())).collect(),
        })
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { min, median, mean, max, .. } = self;
        write!(f, "{min} to {max}, median {median}, mean {mean:.1}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_has_its_wilson_interval() {
        assert_eq!(Rate::new(50, 100).to_string(), " 50.0% (40.4 to 59.6)");
        assert_eq!(Rate::new(0, 10).to_string(), "  0.0% (0.0 to 27.8)");
        assert_eq!(Rate::new(10, 10).to_string(), "100.0% (72.2 to 100.0)");
    }

    #[test]
    fn a_spread_sums_up_its_values() {
        let spread = Spread::new([9, 2, 4, 4].into_iter()).unwrap();
        assert_eq!(spread.to_string(), "2 to 9, median 4, mean 4.8");
        assert_eq!(spread.counts, BTreeMap::from([(2, 1), (4, 2), (9, 1)]));
        assert_eq!(Spread::new(std::iter::empty()), None);
    }
}

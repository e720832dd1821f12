//! Which date's daily deal a seed is.

use std::sync::LazyLock;

use tile_rules::daily_seed;

use crate::clock::{self, DAY};

/// The last date that has a board: 6 June 2149.
pub const LAST_DAY: u32 = 65_535;

const HOUR: i64 = DAY / 24;
/// How long before a date starts in UTC its deal can be ranked: from the day before it, at UTC+14,
/// on a clock that is an hour fast.
const MILLIS_EARLY: i64 = DAY + 14 * HOUR + HOUR;

/// A seed can't be worked back to its date, and a game may come after any delay, so every date is
/// listed, in the order of the seeds. That takes a megabyte.
static DATES: LazyLock<Vec<(u64, u32)>> = LazyLock::new(|| {
    let mut dates: Vec<_> = (0..=LAST_DAY).map(|day| (daily_seed(day), day)).collect();
    dates.sort_unstable();
    dates
});

/// The date whose deal this is, unless no player's calendar can have reached its eve by `now`.
pub fn date(seed: u64, now: i64) -> Option<u32> {
    let found = DATES.binary_search_by_key(&seed, |&(seed, _)| seed).ok()?;
    Some(DATES[found].1).filter(|&day| day <= clock::day(now + MILLIS_EARLY))
}

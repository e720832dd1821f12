//! The names of leaderboards, and which of them a game counts on.

use tile_protocol::Period;
use tile_rules::{Design, daily_seed};

use crate::clock::DAY;

/// How long a daily game may wait in an outbox and still count for its day.
const DAYS_LATE: u32 = 7;
/// A device's clock may be a little ahead at midnight.
const MILLIS_EARLY: i64 = 60 * 60 * 1000;

pub fn name(design: Design, period: Period, day: u32) -> String {
    match period {
        Period::AllTime => format!("{design}/all"),
        // Day 0 was a Thursday, and weeks start on Monday.
        Period::Week => format!("{design}/week/{}", (day + 3) / 7),
        Period::Daily => format!("{design}/day/{day}"),
    }
}

pub fn day(time: i64) -> u32 {
    (time / DAY) as u32
}

/// All time comes first.
pub fn for_game(design: Design, seed: u64, now: i64) -> Vec<String> {
    let today = day(now);
    let mut recent = today.saturating_sub(DAYS_LATE)..=day(now + MILLIS_EARLY);
    let daily = recent.find(|&day| daily_seed(day) == seed).map(|day| (Period::Daily, day));
    let periods = [(Period::AllTime, today), (Period::Week, today)].into_iter().chain(daily);
    periods.map(|(period, day)| name(design, period, day)).collect()
}

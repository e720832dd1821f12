//! The names of leaderboards, and which of them a game counts on.

use tile_protocol::Period;
use tile_rules::Design;

use super::daily;
use crate::clock;

/// The board of ratings. It is ranked like the others.
pub const LADDER: &str = "ladder";
/// Matches the weekly boards, in SQL's `LIKE`.
pub const ANY_WEEK: &str = "%/week/%";

pub fn name(design: Design, period: Period, day: u32) -> String {
    match period {
        Period::AllTime => format!("{design}/all"),
        Period::Week => format!("{design}/week/{}", week(day)),
        Period::Daily => format!("{design}/day/{day}"),
    }
}

/// Day 0 was a Thursday, and weeks start on Monday.
pub fn week(day: u32) -> u32 {
    (day + 3) / 7
}

/// The week of a weekly board.
pub fn week_of(board: &str) -> Option<u32> {
    board.split_once("/week/")?.1.parse().ok()
}

pub fn for_game(design: Design, seed: u64, now: i64) -> Vec<(Period, String)> {
    let today = clock::day(now);
    let daily = daily::date(seed, now).map(|day| (Period::Daily, day));
    let periods = [(Period::AllTime, today), (Period::Week, today)].into_iter().chain(daily);
    periods.map(|(period, day)| (period, name(design, period, day))).collect()
}

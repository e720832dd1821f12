//! The date, for the daily deal and the leaderboards. Playing time never reads it.

use bevy::prelude::*;
use time::{Date, Duration, OffsetDateTime, Time, UtcOffset};

const FIRST_DAY: i32 = OffsetDateTime::UNIX_EPOCH.date().to_julian_day();

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today::now());
}

/// Follows the system's clock. Without it the day stays what it was at launch.
pub(crate) fn system_clock_plugin(app: &mut App) {
    app.add_systems(First, |mut today: ResMut<Today>| {
        today.set_if_neq(Today::now());
    });
}

/// The date by the player's own calendar, in days from 1 January 1970.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Today(pub u32);

impl Today {
    fn now() -> Self {
        Self(u32::try_from(local_time().to_julian_day() - FIRST_DAY).unwrap_or(0))
    }
}

fn local_time() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

/// By the system's clock. At least 1.
pub(crate) fn seconds_to_midnight() -> u32 {
    let now = local_time();
    seconds_to_next_date(now, |then| UtcOffset::local_offset_at(then).unwrap_or(now.offset()))
}

/// The clocks may change before midnight, or at it.
fn seconds_to_next_date(
    now: OffsetDateTime,
    offset_at: impl Fn(OffsetDateTime) -> UtcOffset,
) -> u32 {
    let unchanged = now.replace_time(Time::MIDNIGHT).saturating_add(Duration::DAY);
    let changed = unchanged.replace_offset(offset_at(unchanged));
    let is_next_date = |then: &OffsetDateTime| {
        then.checked_to_offset(offset_at(*then)).is_some_and(|it| it.date() > now.date())
    };
    let midnight = [unchanged, changed].into_iter().filter(is_next_date).min().unwrap_or(unchanged);
    u32::try_from(midnight.unix_timestamp() - now.unix_timestamp()).unwrap_or(1)
}

/// Of a day counted from 1970.
pub(crate) fn date_of(day: u32) -> Date {
    Date::from_julian_day(FIRST_DAY.saturating_add_unsigned(day)).unwrap_or(Date::MAX)
}

#[test]
fn the_time_to_midnight_allows_for_a_change_of_the_clocks() {
    // At one in the morning: the hours until the clocks change, by how much, and the hours left.
    let days =
        [(1, 0, 23), (1, 1, 22), (1, -1, 24), (23, 1, 23), (23, -1, 24), (22, 1, 22), (24, -1, 23)];
    for (until, by, left) in days {
        let [before, after] = [-4, -4 + by].map(|it| UtcOffset::from_hms(it, 0, 0).unwrap());
        let now = date_of(20_000).with_hms(1, 0, 0).unwrap().assume_offset(before);
        let offset_at = |then| if then < now + Duration::hours(until) { before } else { after };
        assert_eq!(seconds_to_next_date(now, offset_at), left * 3600, "{by} in {until} h");
    }
}

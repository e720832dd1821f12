//! The date, for the daily deal and the leaderboards. Playing time never reads it.

use bevy::prelude::*;
use time::{Date, OffsetDateTime};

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

/// By the system's clock, from 1 to a whole day's.
pub(crate) fn seconds_to_midnight() -> u32 {
    let (hours, minutes, seconds) = local_time().to_hms();
    24 * 3600 - (u32::from(hours) * 3600 + u32::from(minutes) * 60 + u32::from(seconds))
}

/// Of a day counted from 1970.
pub(crate) fn date_of(day: u32) -> Date {
    Date::from_julian_day(FIRST_DAY.saturating_add_unsigned(day)).unwrap_or(Date::MAX)
}

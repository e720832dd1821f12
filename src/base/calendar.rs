//! The date, for the daily deal and the leaderboards. Playing time never reads it.

use bevy::prelude::*;
use web_time::{SystemTime, UNIX_EPOCH};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today::now());
}

/// Follows the system's clock. Without it the day stays what it was at launch.
pub(crate) fn system_clock_plugin(app: &mut App) {
    app.add_systems(First, |mut today: ResMut<Today>| {
        today.set_if_neq(Today::now());
    });
}

/// The UTC day, counted from 1970, so that the whole world has the same daily deal.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Today(pub u32);

impl Today {
    fn now() -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self((since_1970.as_secs() / SECONDS_IN_A_DAY) as u32)
    }
}

/// Months and days count from 1.
pub(crate) struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// Of a day counted from 1970.
    pub fn of(day: u32) -> Self {
        const DAYS_IN_400_YEARS: u32 = 146_097;
        let (mut year, mut rest) =
            (1970 + 400 * (day / DAYS_IN_400_YEARS), day % DAYS_IN_400_YEARS);
        loop {
            let leap =
                year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
            let lengths = [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
            for (month, length) in (1..).zip(lengths) {
                if rest < length {
                    return Self { year, month, day: rest + 1 };
                }
                rest -= length;
            }
            year += 1;
        }
    }
}

//! The daily deal and the daily clues. Each date has records of its own, so a wrong clock costs
//! no other day.

mod days;

use std::time::Duration;

use tile_model::Mode;
use tile_rules::Design;

use super::screens::{Screen, Screens};
use crate::base::{calendar, prelude::*, storage};
pub(crate) use days::{Calendar, ClueDays, DAILY, Day, DealDays};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<DealDays>(app);
    storage::keep::<ClueDays>(app);
    app.add_message::<OpenDaily>().add_systems(Update, count_down.in_set(GameSystems::Tween));
}

/// Returns to that date's game if one is under way, or to its solved clues, and else deals it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenDaily {
    pub mode: Mode,
    pub day: u32,
    /// `None` for the one that the player last had.
    pub design: Option<Design>,
}

/// What is noted of a date that is opened today. A look ahead, from a link, is no try.
pub(crate) fn first_look(day: u32, Today(today): Today) -> Option<Day> {
    (day <= today.saturating_add(1)).then_some(Day { in_time: day >= today, solved: false })
}

/// The calendar says how many minutes are left, and the menu changes with the date.
fn count_down(screens: Res<Screens>, mut frame: ResMut<Frame>) {
    let seconds = match screens.top() {
        Some(Screen::Calendar(_)) => calendar::seconds_to_midnight() % 60,
        Some(Screen::Menu) => calendar::seconds_to_midnight(),
        _ => return,
    };
    let then = frame.now() + Duration::from_secs(u64::from(seconds) + 1);
    frame.has_reached(then);
}

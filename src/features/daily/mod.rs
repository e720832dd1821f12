//! Each date's deal, clues and stone problem. A date has records of its own, so a wrong clock costs
//! no other day.

mod days;

use std::{ops::DerefMut, time::Duration};

use bevy::ecs::component::Mutable;

use tile_model::Mode;
use tile_rules::Design;

use super::screens::{Screen, Screens};
use crate::{
    base::{calendar, storage},
    game::prelude::*,
};
pub(crate) use days::{Calendar, ClueDays, DAILY, Day, Days, DealDays, ProblemDays};

pub(super) fn plugin(app: &mut App) {
    storage::keep::<DealDays>(app);
    storage::keep::<ClueDays>(app);
    storage::keep::<ProblemDays>(app);
    app.add_message::<OpenDaily>().add_systems(Update, count_down.in_set(GameSystems::Tween));
}

/// Returns to that date's game if one is under way, or to its solved clues or problem, and else deals it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenDaily {
    pub mode: Mode,
    pub day: u32,
    /// `None` for the one that the player last had.
    pub design: Option<Design>,
}

/// For a mode whose puzzle takes a moment to make. That can be called off, so a date is opened only
/// once it is on the board.
pub(crate) fn note_dates<T>(
    In(mode): In<Mode>,
    mut events: MessageReader<GameEvent>,
    mut days: ResMut<T>,
    game: Res<Game>,
    today: Res<Today>,
) where
    T: Resource<Mutability = Mutable> + DerefMut<Target = Days>,
{
    for event in events.read() {
        let session = match event {
            GameEvent::Started => game.own_session(),
            GameEvent::Ended(ended) => &ended.session,
            _ => continue,
        };
        if let Some(date) = session.detail().date().filter(|_| session.mode() == mode)
            && let Some(day) = days.get(date).or(Day::first_look(date, *today))
        {
            days.note(date, day);
            if session.is_finished() {
                days.note(date, Day::solution(date, *today));
            }
        }
    }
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

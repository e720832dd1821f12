//! The daily deal and the daily clues. Each date has records of its own, so a wrong clock costs
//! no other day.

mod days;

use std::time::Duration;

use bevy::prelude::*;
use tile_model::{ClueOrigin, ClueSession, NewGame, Origin, Session};
use tile_rules::{Design, Shared, Size, clues::Recipe, daily_seed};

use super::{
    clues::DealClues,
    screens::{Screen, Screens},
    statistics::Statistics,
};
use crate::{
    base::{
        calendar::{self, Today},
        frame::Frame,
        schedule::GameSystems,
        storage,
    },
    game::{Game, GameEvent, Intent},
};
pub(crate) use days::{Calendar, ClueDays, Daily, Day, DealDays};

/// A link to a daily puzzle is known for one this many days before and after today.
const LINK_REACH: u32 = 3660;

pub(super) fn plugin(app: &mut App) {
    storage::keep::<DealDays>(app);
    storage::keep::<ClueDays>(app);
    let earlier: Vec<_> = app.world().resource::<Statistics>().first_release_days().collect();
    let mut days = app.world_mut().resource_mut::<DealDays>();
    for (date, solved) in earlier {
        days.bypass_change_detection().note(date, Day { in_time: true, solved });
    }
    app.add_message::<OpenDaily>().add_systems(
        Update,
        (
            (open_deal, open_clues).in_set(GameSystems::Features),
            (mark_deal, mark_clues).in_set(GameSystems::Scores),
            count_down.in_set(GameSystems::Tween),
        ),
    );
}

/// Returns to that date's game if one is under way, and else deals it.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenDaily {
    pub daily: Daily,
    pub day: u32,
    pub design: Design,
}

/// The date whose deal this is, if it is one's.
pub(crate) fn date_of_deal(shared: &Shared, today: Today) -> Option<u32> {
    let &Shared::Deal { size: Size::STANDARD, seed } = shared else { return None };
    near(today).find(|&day| daily_seed(day) == seed)
}

pub(crate) fn date_of_clues(recipe: Recipe, today: Today) -> Option<u32> {
    near(today).find(|&day| Recipe::daily(day) == recipe)
}

fn near(Today(today): Today) -> impl Iterator<Item = u32> {
    today.saturating_sub(LINK_REACH)..=today.saturating_add(LINK_REACH)
}

/// What is noted of a date that is opened today. A look ahead, from a link, is no try.
fn first_look(day: u32, Today(today): Today) -> Option<Day> {
    (day <= today.saturating_add(1)).then_some(Day { in_time: day >= today, solved: false })
}

fn open_deal(
    mut requests: MessageReader<OpenDaily>,
    mut intents: MessageWriter<Intent>,
    (mut days, mut screens): (ResMut<DealDays>, ResMut<Screens>),
    (game, today): (Res<Game>, Res<Today>),
) {
    let Some(&OpenDaily { daily: Daily::Deal, day, design }) = requests.read().last() else {
        return;
    };
    let latest = game.saved().summaries().find(|it| it.origin() == Some(Origin::Daily(day)));
    let look = first_look(day, *today).filter(|_| days.get(day).is_none());
    look.into_iter().for_each(|look| days.note(day, look));
    let first_try = look.is_some_and(|it| it.in_time);
    screens.close_all();
    intents.write(match latest {
        Some(game) if !game.is_finished() && (!first_try || game.counts()) => {
            Intent::Resume(game.id)
        }
        _ => Intent::Start(NewGame::Daily { day, first_try }, design),
    });
}

fn open_clues(
    mut requests: MessageReader<OpenDaily>,
    (mut intents, mut deals): (MessageWriter<Intent>, MessageWriter<DealClues>),
    (mut days, mut screens): (ResMut<ClueDays>, ResMut<Screens>),
    (game, today): (Res<Game>, Res<Today>),
) {
    let Some(&OpenDaily { daily: Daily::Clues, day, design }) = requests.read().last() else {
        return;
    };
    let origin = ClueOrigin::Daily(day);
    let look = first_look(day, *today).filter(|_| days.get(day).is_none());
    match game.saved().summaries().find(|it| it.clue_origin() == Some(origin)) {
        Some(game) if !game.is_finished() => {
            look.into_iter().for_each(|look| days.note(day, look));
            screens.close_all();
            intents.write(Intent::Resume(game.id));
        }
        seen => {
            let is_first_try = look.is_some() && seen.is_none();
            deals.write(DealClues::Known { origin, is_first_try, design });
        }
    }
}

fn mark_deal(mut events: MessageReader<GameEvent>, mut days: ResMut<DealDays>) {
    for event in events.read() {
        if let GameEvent::Solved(Session::Puzzle(session)) = event
            && let Origin::Daily(date) = session.origin()
            && (session.is_ranked() || days.get(date).is_some())
        {
            days.note(date, Day { in_time: session.is_ranked(), solved: true });
        }
    }
}

/// Dealing takes a moment and can be called off, so a date is opened once it is on the board.
fn mark_clues(
    mut events: MessageReader<GameEvent>,
    mut days: ResMut<ClueDays>,
    (game, today): (Res<Game>, Res<Today>),
) {
    for event in events.read() {
        let (session, solved) = match event {
            GameEvent::Started => (game.own_session(), false),
            GameEvent::Solved(session) => (session, true),
            _ => continue,
        };
        if let Some(ClueOrigin::Daily(date)) = session.clues().map(ClueSession::origin)
            && let Some(day) = days.get(date).or(first_look(date, *today))
        {
            days.note(date, Day { solved, ..day });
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

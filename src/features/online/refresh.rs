//! Keeps the list of matches fresh, and its rows in their places.

use std::time::Duration;

use bevy::prelude::*;
use tile_client::{
    CallError, Client,
    protocol::{MatchCode, Overview, Pace, Seek},
};
use tile_model::Summary;

use super::{
    Listed, Matches, Players, Server,
    links::seat_of,
    matches::{follow_own_games, follow_player},
    requests::{ServerRequests, run_requests},
};
use crate::{
    base::{frame::Frame, presence::Presence, schedule::GameSystems},
    features::{
        leaderboard::HurryScores,
        screens::{Screen, Screens},
    },
    game::{Game, Intent},
};

/// How often the list is asked for while it is in view, and while the player is waiting on it.
const REFRESH_IN_VIEW: Duration = Duration::from_secs(5);
const REFRESH_WAITING: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    let systems =
        (refresh.after(follow_player).before(run_requests), hold_order.after(follow_own_games));
    app.init_resource::<Refresh>().add_systems(Update, systems.in_set(GameSystems::Network));
}

#[derive(Resource, Default)]
pub(crate) struct Refresh {
    /// `None` until the server has answered in this run.
    pub answer: Option<Result<(), CallError>>,
    is_asking: bool,
    due: Duration,
    /// Rows keep their places for as long as the list is in view.
    order: Vec<MatchCode>,
}

impl Refresh {
    pub fn in_order<'a>(&self, matches: &'a Matches) -> impl Iterator<Item = &'a Listed> {
        self.order.iter().filter_map(|&code| matches.get(code))
    }

    pub(super) fn ask_soon(&mut self) {
        self.due = Duration::ZERO;
    }
}

/// Looking at the screen registers nobody.
fn refresh(
    (mut refresh, mut frame): (ResMut<Refresh>, ResMut<Frame>),
    (screens, presence, game): (Res<Screens>, Res<Presence>, Res<Game>),
    (players, server, requests, matches): (
        Res<Players>,
        Res<Server>,
        Res<ServerRequests>,
        Res<Matches>,
    ),
) {
    let Some(player) = players.on(&server).filter(|_| !matches.is_leaving) else { return };
    let is_in_view = matches!(screens.top(), Some(Screen::Online | Screen::Menu));
    let is_wanted =
        is_in_view && screens.is_changed() || presence.should_retry() || players.is_changed();
    if is_wanted {
        refresh.ask_soon();
    }
    // The match on the board has a socket of its own.
    let is_waiting = matches.awaits_others(seat_of(game.own_session(), &server).map(|it| it.code));
    let is_kept_fresh = presence.is_seen() && (is_in_view || is_waiting) || refresh.due.is_zero();
    if refresh.is_asking || !is_kept_fresh || !frame.has_reached(refresh.due) {
        return;
    }
    refresh.is_asking = true;
    refresh.due = frame.now() + if is_in_view { REFRESH_IN_VIEW } else { REFRESH_WAITING };
    let (token, known_seek) = (player.token.clone(), matches.slow_seek);
    requests.send_as(player, Client::overview, move |answer, world| {
        let is_same_player = world
            .resource::<Players>()
            .on(world.resource::<Server>())
            .is_some_and(|it| it.token == token);
        let answer = match answer {
            Err(CallError::UnknownToken) => Ok(default()),
            other => other,
        };
        let answer = answer.map(|overview| {
            if is_same_player {
                take_in(overview, known_seek, world);
            }
        });
        let mut refresh = world.resource_mut::<Refresh>();
        (refresh.is_asking, refresh.answer) = (false, Some(answer));
    });
}

fn take_in(overview: Overview, known_seek: Option<Seek>, world: &mut World) {
    let mut told = world.resource::<Matches>().clone();
    told.all = overview.matches.into_iter().map(Listed::told).collect();
    // A seek that began or ended after the list was asked for is the later word.
    if told.slow_seek == known_seek {
        told.slow_seek = overview.seeks.into_iter().find(|seek| seek.pace == Pace::Slow);
    }
    // A match that ended out of sight is fetched now, so that it is not found alive offline.
    let has_ended = |it: &Summary| {
        !it.is_finished()
            && it.place().is_some_and(|place| {
                place.server == told.server && told.get(place.code).is_some_and(Listed::is_over)
            })
    };
    let ended: Vec<_> = world
        .resource::<Game>()
        .saved()
        .others()
        .filter(|it| has_ended(it))
        .map(|it| Intent::Load(it.id))
        .collect();
    world.write_message_batch(ended);
    world.write_message(HurryScores);
    world.resource_mut::<Matches>().set_if_neq(told);
}

/// Those that wait for the player come first. While the list is in view, new ones join at its end.
fn hold_order(mut refresh: ResMut<Refresh>, matches: Res<Matches>, screens: Res<Screens>) {
    if screens.page() != Some(Screen::Online) {
        refresh.order.clear();
        return;
    }
    let mut new: Vec<_> =
        matches.all.iter().filter(|it| !refresh.order.contains(&it.code)).collect();
    new.sort_by_key(|it| (!it.is_due(), !it.offers_rematch && it.is_over()));
    refresh.order.extend(new.into_iter().map(|it| it.code));
}

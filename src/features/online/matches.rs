//! The player's matches, as the server last listed them. The list is stored, so it works offline.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_client::{
    CallError, Client,
    protocol::{Ending, ListedMatch, MatchCode, Overview, Pace, Rematch, Seek, Stage},
};
use tile_model::{Seat, StonesSession, Stored, Summary};

use super::{
    Players, Server,
    links::seat_of,
    requests::{ServerRequests, run_requests},
};
use crate::{
    base::{frame::Frame, presence::Presence, schedule::GameSystems, storage},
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
    storage::keep::<Matches>(app);
    let server = app.world().resource::<Server>().address().to_string();
    let mut matches = app.world_mut().resource_mut::<Matches>();
    if matches.server != server {
        *matches.bypass_change_detection() = Matches { server, ..default() };
    }
    app.init_resource::<Refresh>().add_systems(
        Update,
        (refresh.before(run_requests), (follow_own_games, hold_order).chain().after(run_requests))
            .in_set(GameSystems::Network),
    );
}

/// What this device remembers of its dealings with one server.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matches {
    server: String,
    pub all: Vec<Listed>,
    /// It waits for days, with the game closed too.
    pub slow_seek: Option<Seek>,
    /// Invitations that were opened while the server was out of reach.
    pub invitations: Vec<MatchCode>,
    /// The player has asked to be deleted, and the server has yet to say that they are.
    pub is_leaving: bool,
    /// The address to which the server sends push messages.
    pub push_endpoint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listed {
    pub code: MatchCode,
    pub rules: String,
    pub opponent: Option<String>,
    pub stage: Stage,
    pub moves: usize,
    pub is_rated: bool,
    pub pace: Option<Pace>,
    /// The opponent has offered one.
    pub offers_rematch: bool,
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

impl Stored for Matches {
    const FILE: &'static str = "matches.ron";
    const VERSION: u32 = 1;
    const IS_COMPACT: bool = true;
}

impl Matches {
    pub fn due(&self) -> usize {
        self.all.iter().filter(|it| it.is_due()).count()
    }

    pub fn get(&self, code: MatchCode) -> Option<&Listed> {
        self.all.iter().find(|it| it.code == code)
    }

    /// Whether a move could come to be the player's with nothing done here.
    pub fn awaits_others(&self, except: Option<MatchCode>) -> bool {
        let waits = |it: &Listed| {
            matches!(it.stage, Stage::Inviting | Stage::TheirTurn) && Some(it.code) != except
        };
        self.slow_seek.is_some() || self.all.iter().any(waits)
    }

    /// For another player, or none.
    pub(super) fn forget(&mut self) {
        *self = Self { server: std::mem::take(&mut self.server), ..default() };
    }
}

impl Listed {
    pub fn is_due(&self) -> bool {
        self.stage == Stage::YourTurn
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Inviting | Stage::YourTurn | Stage::TheirTurn)
    }

    fn told(ListedMatch { summary, details, moves, rematch, .. }: ListedMatch) -> Self {
        Self {
            code: summary.code,
            rules: summary.rules,
            opponent: summary.opponent,
            stage: summary.stage,
            moves,
            is_rated: details.ratings.is_some(),
            pace: details.clocks.map(|clocks| clocks.pace),
            offers_rematch: rematch == Rematch::OfferedByOpponent,
        }
    }

    /// As this device has it, unless the server's word is the later.
    fn played(session: &StonesSession, seat: &Seat, told: Option<&Self>) -> Option<Self> {
        let stage = match (&seat.ending, seat.ending.as_ref().and_then(Ending::winner)) {
            (Some(Ending::Cancelled | Ending::Expired), _) => Stage::Abandoned,
            (Some(_), None) => Stage::Drawn,
            (Some(_), Some(winner)) if winner == seat.colour => Stage::Won,
            (Some(_), Some(_)) => Stage::Lost,
            _ if seat.opponent.is_none() => Stage::Inviting,
            _ if session.is_opponents_turn() => Stage::TheirTurn,
            _ => Stage::YourTurn,
        };
        let own = Self {
            code: seat.code,
            rules: session.rules().name.clone(),
            opponent: seat.opponent.clone(),
            stage,
            moves: session.placing().moves().len(),
            is_rated: seat.is_rated,
            pace: told.and_then(|it| it.pace),
            offers_rematch: told.is_some_and(|it| it.offers_rematch),
        };
        let progress = |it: &Self| {
            (it.is_over(), it.opponent.is_some(), it.moves, it.stage == Stage::TheirTurn)
        };
        Some(own).filter(|own| told.is_none_or(|told| progress(own) > progress(told)))
    }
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
            Ok(overview) if is_same_player => Ok(take_in(overview, known_seek, world)),
            Err(CallError::UnknownToken) => Ok(take_in(default(), known_seek, world)),
            other => other.map(drop),
        };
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

fn follow_own_games(
    mut matches: ResMut<Matches>,
    (game, server, players): (Res<Game>, Res<Server>, Res<Players>),
) {
    if !game.is_changed() && !matches.is_changed() || players.on(&server).is_none() {
        return;
    }
    for saved in game.saved().open_games() {
        let Some((session, seat)) = saved.session.stones().zip(seat_of(&saved.session, &server))
        else {
            continue;
        };
        let Some(own) = Listed::played(session, seat, matches.get(seat.code)) else { continue };
        match matches.all.iter().position(|it| it.code == own.code) {
            Some(place) => matches.all[place] = own,
            // One that is over, and that the server no longer lists, is not brought back.
            None if !own.is_over() => matches.all.insert(0, own),
            None => {}
        }
    }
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

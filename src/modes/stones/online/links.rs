//! The connections to matches: the one on the board, any other that has something to send or has
//! ended out of sight, and the live ones, whose news can't wait for the list.

use std::{collections::HashMap, sync::Arc};

use tile_client::{
    Connection, LinkState, MatchLink, Snapshot,
    protocol::{self, MatchCode, Reason},
};
use tile_model::{GameId, ListedMatch, MatchRequest, Seat, StonesSession};

use super::{Lobby, Matches, wall_clock};
use crate::{
    base::{
        retry::{Pacing, Retry},
        text::words::DELETED_PLAYER,
    },
    features::online::{Identity, Server},
    modes::{prelude::*, stones::StonesScreen},
};

/// For each of those reasons. The others wait for their turn.
const MAX_BACKGROUND_LINKS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, connect.in_set(GameSystems::Network));
    // After all that opens or closes a screen, since this frame may be the last for a while.
    app.add_systems(PostUpdate, tell_what_is_watched);
}

#[derive(Resource, Default)]
pub(crate) struct MatchLinks(pub(super) HashMap<MatchCode, Linked>);

pub(super) struct Linked {
    pub link: MatchLink,
    /// As of this frame.
    pub state: Arc<LinkState>,
    /// Whether that is another than in the frame before.
    pub has_changed: bool,
    /// The list's row, for its clocks, until the match has loaded.
    listed: Option<ListedMatch>,
    /// The number of the last move that was sent, until the server has stored or refused it.
    pub sent: Option<usize>,
    pub handed_in: bool,
    pub asked: Vec<MatchRequest>,
    /// This player asked for a rematch, or took the offer of one.
    pub wants_rematch: bool,
}

impl Linked {
    fn new(link: MatchLink, state: Arc<LinkState>) -> Self {
        Self {
            link,
            state,
            has_changed: false,
            listed: None,
            sent: None,
            handed_in: false,
            asked: Vec::new(),
            wants_rematch: false,
        }
    }

    /// The match as it is now, and not as it was when a connection was lost.
    pub fn current(&self) -> Option<&Snapshot> {
        self.state.snapshot.as_ref().filter(|_| self.state.connection == Connection::Live)
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.state.connection, Connection::Closed(_))
    }
}

impl MatchLinks {
    pub(super) fn state(&self, code: MatchCode) -> Option<&LinkState> {
        self.0.get(&code).map(|open| &*open.state)
    }

    /// None if the device now plays as this seat's opponent.
    fn snapshot(&self, seat: &Seat) -> Option<&Snapshot> {
        self.state(seat.code)?.snapshot.as_ref().filter(|it| it.colour == seat.colour)
    }

    pub fn status(&self, seat: &Seat) -> Option<&protocol::Status> {
        self.snapshot(seat).map(|snapshot| &snapshot.status)
    }

    pub fn details(&self, seat: &Seat) -> protocol::MatchDetails {
        self.snapshot(seat).map(|snapshot| snapshot.details).unwrap_or_default()
    }

    /// As they stand now, if the match has any and is still being played.
    pub fn clocks(&self, seat: &Seat) -> Option<protocol::Clocks> {
        let listed = self.0.get(&seat.code)?.listed.as_ref().filter(|it| it.is_of(seat.colour));
        let told = self.snapshot(seat).and_then(Snapshot::clocks);
        told.or_else(|| listed?.clocks(wall_clock())).filter(|_| seat.ending.is_none())
    }

    /// Whether the player's offer stands, or is on its way.
    pub(super) fn has_offered_rematch(&self, seat: &Seat) -> bool {
        match seat.requests.iter().find(|it| it.is_about_rematch()) {
            Some(&request) => request == MatchRequest::Rematch,
            None => {
                self.status(seat).is_some_and(|it| it.rematch == protocol::Rematch::OfferedByYou)
            }
        }
    }

    /// Whether the player can offer a rematch, or take one that is offered.
    pub fn can_ask_for_rematch(&self, seat: &Seat) -> bool {
        let is_open = self.0.get(&seat.code).is_some_and(|open| !open.is_closed());
        self.status(seat).is_some_and(|status| {
            let has_opponent =
                status.opponent.as_deref().is_some_and(|name| name != DELETED_PLAYER);
            is_open && has_opponent && seat.requests.is_empty()
        })
    }

    /// What is wrong with this match's connection, if anything is.
    pub fn trouble(&self, seat: &Seat, has_unsent: bool) -> Option<Phrase> {
        match self.state(seat.code).map(|state| &state.connection) {
            None => Some(msg!("match-other-server")),
            Some(Connection::Live) => {
                self.snapshot(seat).is_none().then(|| msg!("match-not-yours"))
            }
            Some(Connection::Closed(why)) if why.reason == Reason::NotFound => {
                Some(msg!("match-not-yours"))
            }
            Some(Connection::Closed(why)) => Some(why.explain()),
            Some(Connection::Connecting) if !has_unsent => Some(msg!("match-connecting")),
            Some(_) if !has_unsent => Some(msg!("match-reconnecting")),
            Some(_) if seat.requests.contains(&MatchRequest::Resign) => {
                Some(msg!("match-resignation-waits"))
            }
            Some(_) => Some(msg!("match-move-waits")),
        }
    }

    /// Whether a match that is not on the board has something to send, and no connection.
    pub fn is_another_waiting(&self, game: &Game) -> bool {
        let others = game.saved().open_games().skip(1).filter_map(|it| it.session.stones());
        let mut states =
            others.filter(|it| it.has_unsent()).filter_map(|it| self.state(it.seat()?.code));
        states.any(|state| matches!(state.connection, Connection::Reconnecting(_)))
    }
}

pub(super) fn seat_of<'a>(session: &'a Session, server: &Server) -> Option<&'a Seat> {
    session.seat().filter(|seat| seat.server == server.id)
}

/// Those of this server that are in memory.
pub(super) fn open_matches<'a>(
    game: &'a Game,
    server: &Server,
) -> impl Iterator<Item = (GameId, &'a StonesSession, &'a Seat)> {
    let games = game.saved().open_games();
    games.filter_map(|it| Some((it.id, it.session.stones()?, seat_of(&it.session, server)?)))
}

/// What the player is looking at.
#[derive(SystemParam)]
pub(super) struct Attention<'w> {
    game: Res<'w, Game>,
    server: Res<'w, Server>,
    screens: Res<'w, Screens>,
    pub presence: Res<'w, Presence>,
}

impl Attention<'_> {
    /// The match on the board, while the game is seen.
    fn on_board(&self) -> Option<MatchCode> {
        let seat = seat_of(self.game.session(), &self.server);
        seat.map(|it| it.code).filter(|_| self.presence.is_seen())
    }

    /// The same, unless a page about something else hides it.
    pub fn in_view(&self) -> Option<MatchCode> {
        let is_hidden = self.screens.page().is_some_and(|it| it != StonesScreen::Match.into());
        self.on_board().filter(|_| !is_hidden)
    }
}

/// No clock starts behind the menu, but once play has begun a look at that is no absence.
fn tell_what_is_watched(links: Res<MatchLinks>, attention: Attention) {
    let has_begun = attention.game.session().is_touched();
    let watched = if has_begun { attention.on_board() } else { attention.in_view() };
    links.0.iter().for_each(|(&code, open)| open.link.set_watched(Some(code) == watched));
}

pub(super) fn connect(
    mut links: ResMut<MatchLinks>,
    game: Res<Game>,
    lobby: Res<Lobby>,
    matches: Res<Matches>,
    identity: Identity,
    mut retry: Local<Retry>,
    mut pacing: Pacing,
) {
    if identity.players.is_changed() {
        links.0.clear();
    }
    let Some(player) = identity.player() else { return links.0.clear() };
    let code_of = |session| seat_of(session, &identity.server).map(|seat| seat.code);
    let is_behind = |session: &Session| {
        let has_ended = |seat: &Seat| {
            seat.ending.is_none() && matches.get(seat.code).is_some_and(ListedMatch::is_over)
        };
        session.stones().is_some_and(StonesSession::has_unsent)
            || session.seat().is_some_and(has_ended)
    };
    let others = game.saved().open_games().skip(1).map(|it| &it.session);
    let behind = others.filter(|it| is_behind(it)).filter_map(code_of).collect();
    let listed = |is_wanted: fn(&ListedMatch) -> bool| -> Vec<_> {
        matches.all.iter().filter(|it| is_wanted(it)).map(|it| it.code).collect()
    };
    let live = listed(|it| it.is_live() && (!it.is_over() || it.awaits_rematch));
    // Only its socket tells a match's board, by which a copy of it is known.
    let unknown = listed(|it| it.is_rated && !it.is_over() && it.board.is_none());
    // A link that the server has closed holds no socket, and is kept so as not to be tried again.
    let is_closed = |code: &MatchCode| links.0.get(code).is_some_and(Linked::is_closed);
    let mut wanted: Vec<_> =
        lobby.wanted().into_iter().chain(code_of(game.own_session())).collect();
    for codes in [behind, live, unknown] {
        let new = codes.into_iter().filter(|code| !wanted.contains(code));
        let (closed, open): (Vec<_>, Vec<_>) = new.partition(is_closed);
        wanted.extend(closed.into_iter().chain(open.into_iter().take(MAX_BACKGROUND_LINKS)));
    }

    links.0.retain(|_, open| wanted.contains(&open.link.code()));
    // A socket that slept in the background may look open long after it has died.
    links
        .0
        .values()
        .filter(|_| pacing.presence.should_retry())
        .for_each(|it| it.link.reconnect_now());
    let link_to = |code| identity.server.follow_match(&player.token, code);
    for code in wanted {
        links.0.entry(code).or_insert_with(|| Linked::new(link_to(code), default()));
    }
    for (&code, open) in &mut links.0 {
        let before = std::mem::replace(&mut open.state, open.link.state());
        open.has_changed = !Arc::ptr_eq(&before, &open.state);
        open.listed = matches.get(code).filter(|_| open.state.snapshot.is_none()).cloned();
    }
    // The server may know the player again.
    let is_unknown = |open: &Linked| matches!(&open.state.connection, Connection::Closed(why) if why.reason == Reason::UnknownToken);
    if links.0.values().any(is_unknown) && retry.begin(&mut pacing) {
        retry.end(true, &mut pacing);
        for (&code, open) in links.0.iter_mut().filter(|(_, open)| is_unknown(open)) {
            *open = Linked::new(link_to(code), open.state.clone());
        }
    }
}

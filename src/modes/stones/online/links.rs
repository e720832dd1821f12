//! The connections to matches: the one on the board, and any other that has something to send or
//! has ended out of sight.

use std::{collections::HashMap, sync::Arc};

use tile_client::{
    Connection, LinkState, MatchLink,
    protocol::{self, MatchCode, Reason},
};
use tile_model::{GameId, ListedMatch, MatchRequest, Seat, StonesSession};

use super::{Lobby, Matches};
use crate::{
    base::{
        retry::{Pacing, Retry},
        text::words::DELETED_PLAYER,
    },
    features::online::{Identity, Server},
    modes::prelude::*,
};

/// The others wait for their turn.
const MAX_BACKGROUND_LINKS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, connect.in_set(GameSystems::Network));
}

#[derive(Resource, Default)]
pub(crate) struct MatchLinks(pub(super) HashMap<MatchCode, Linked>);

pub(super) struct Linked {
    pub link: MatchLink,
    /// As of this frame.
    pub state: Arc<LinkState>,
    /// The number of the last move that was sent, until the server has stored or refused it.
    pub sent: Option<usize>,
    pub handed_in: bool,
    pub asked: Vec<MatchRequest>,
    /// This player asked for a rematch, or took the offer of one.
    pub wants_rematch: bool,
}

impl Linked {
    fn new(link: MatchLink, state: Arc<LinkState>) -> Self {
        Self { link, state, sent: None, handed_in: false, asked: Vec::new(), wants_rematch: false }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.state.connection, Connection::Closed(_))
    }
}

impl MatchLinks {
    pub(super) fn state(&self, code: MatchCode) -> Option<&LinkState> {
        self.0.get(&code).map(|open| &*open.state)
    }

    pub fn status(&self, seat: &Seat) -> Option<&protocol::Status> {
        self.state(seat.code)?.snapshot.as_ref().map(|snapshot| &snapshot.status)
    }

    /// As they stand now, if the match has any and is still being played.
    pub fn clocks(&self, seat: &Seat) -> Option<protocol::Clocks> {
        self.state(seat.code)?.snapshot.as_ref()?.clocks().filter(|_| seat.ending.is_none())
    }

    pub fn ratings(&self, seat: &Seat) -> Option<protocol::MatchRatings> {
        self.state(seat.code)?.snapshot.as_ref()?.details.ratings
    }

    /// Whether the player can offer a rematch, or take one that is offered.
    pub fn can_ask_for_rematch(&self, seat: &Seat) -> bool {
        let is_open = self.0.get(&seat.code).is_some_and(|open| !open.is_closed());
        self.status(seat).is_some_and(|status| {
            let has_opponent =
                status.opponent.as_deref().is_some_and(|name| name != DELETED_PLAYER);
            is_open
                && has_opponent
                && seat.requests.is_empty()
                && status.rematch != protocol::Rematch::OfferedByYou
        })
    }

    /// What is wrong with this match's connection, if anything is.
    pub fn trouble(&self, seat: &Seat, has_unsent: bool) -> Option<Phrase> {
        match self.state(seat.code).map(|state| &state.connection) {
            None => Some(msg!("match-other-server")),
            Some(Connection::Live) => None,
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
    let waiting = others.filter(|it| is_behind(it)).filter_map(code_of);
    // A link that the server has closed holds no socket, and is kept so as not to be tried again.
    let is_closed = |code: &MatchCode| links.0.get(code).is_some_and(Linked::is_closed);
    let (closed, waiting): (Vec<_>, Vec<_>) = waiting.partition(is_closed);
    let in_front = lobby.wanted().into_iter().chain(code_of(game.own_session()));
    let wanted: Vec<_> =
        in_front.chain(closed).chain(waiting.into_iter().take(MAX_BACKGROUND_LINKS)).collect();

    links.0.retain(|_, open| wanted.contains(&open.link.code()));
    // A socket that slept in the background may look open long after it has died.
    links
        .0
        .values()
        .filter(|_| pacing.presence.should_retry())
        .for_each(|it| it.link.reconnect_now());
    let link_to = |code| identity.server.open_match(&player.token, code);
    for code in wanted {
        let open = links.0.entry(code).or_insert_with(|| Linked::new(link_to(code), default()));
        open.state = open.link.state();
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

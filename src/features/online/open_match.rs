//! The connection to the one match that is open, and the buttons that act on it.

use std::sync::Arc;

use bevy::prelude::*;
use tile_client::{Connection, LinkState, MatchLink, protocol};
use tile_model::{Seat, Session};

use super::{Lobby, Players, Server, requests::run_requests};
use crate::{
    base::{
        platform::Request,
        presence::Presence,
        schedule::GameSystems,
        text::{Explain, Locale, Phrase, msg, plain},
    },
    features::screens::Screens,
    game::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenMatch>().add_systems(
        Update,
        (
            press_buttons.in_set(GameSystems::Features),
            connect.after(run_requests).in_set(GameSystems::Network),
        ),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchAction {
    Invite,
    Resign,
    Claim,
    Rematch,
}

#[derive(Resource, Default)]
pub(crate) struct OpenMatch {
    pub(super) link: Option<MatchLink>,
    /// As of this frame.
    pub state: Arc<LinkState>,
    /// The number of the last move that was sent, until the server has stored or refused it.
    pub(super) sent: Option<usize>,
    pub(super) handed_in: bool,
    /// This player asked for a rematch, or took the offer of one.
    pub(super) wants_rematch: bool,
}

impl OpenMatch {
    pub fn status(&self) -> Option<&protocol::Status> {
        self.state.snapshot.as_ref().map(|snapshot| &snapshot.status)
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<Phrase> {
        match &self.state.connection {
            _ if self.link.is_none() => Some(msg!("match-other-server")),
            Connection::Live => None,
            Connection::Connecting => Some(msg!("match-connecting")),
            Connection::Reconnecting(_) => Some(msg!("match-reconnecting")),
            Connection::Closed(why) => Some(why.explain()),
        }
    }
}

pub(super) fn seat_of<'a>(session: &'a Session, server: &Server) -> Option<&'a Seat> {
    session.stones()?.seat().filter(|seat| seat.server == server.address().to_string())
}

/// One match has a socket: the one that is wanted, or else the one on the board.
pub(super) fn connect(
    mut open: ResMut<OpenMatch>,
    (game, lobby): (Res<Game>, Res<Lobby>),
    (players, server): (Res<Players>, Res<Server>),
    presence: Res<Presence>,
) {
    let code = lobby.wanted.or(seat_of(game.own_session(), &server).map(|seat| seat.code));
    let wanted = code.zip(players.on(&server));
    if open.link.as_ref().map(MatchLink::code) != wanted.map(|(code, _)| code) {
        let link = wanted.map(|(code, player)| server.open_match(&player.token, code));
        *open = OpenMatch { link, ..default() };
    } else if let Some(link) = open.link.as_ref().filter(|_| presence.has_returned) {
        // A socket that slept in the background may look open long after it has died.
        link.reconnect_now();
    }
    if let Some(state) = open.link.as_ref().map(MatchLink::state) {
        open.state = state;
    }
}

fn press_buttons(
    mut actions: MessageReader<MatchAction>,
    mut open: ResMut<OpenMatch>,
    mut requests: MessageWriter<Request>,
    mut screens: ResMut<Screens>,
    (server, locale): (Res<Server>, Res<Locale>),
) {
    for action in actions.read() {
        if matches!(action, MatchAction::Resign | MatchAction::Claim) {
            screens.close_all();
        }
        let OpenMatch { link: Some(link), wants_rematch, .. } = &mut *open else { continue };
        match action {
            MatchAction::Resign => link.resign(),
            MatchAction::Claim => link.claim(),
            MatchAction::Rematch => {
                link.rematch();
                *wants_rematch = true;
            }
            MatchAction::Invite => {
                let (code, address) = (link.code(), server.address().join_link(link.code()));
                let invitation = msg!("share-invitation", code = plain(format!("{code:#}")));
                requests.write(Request::Share(format!("{}\n{address}", locale.say(&invitation))));
            }
        }
    }
}

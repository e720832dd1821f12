//! Keeps the match on the board and the match on the server the same.
//!
//! The player's move is played and saved here first. Whatever the saved game has beyond the
//! server's moves is then sent, under its number, so it arrives once even after a restart.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_client::{
    Connection, LinkState, MatchLink, Snapshot,
    protocol::{self, MatchCode, Rematch},
};

use super::{Lobby, OnlineAction, Players, Server};
use crate::{
    action::Action,
    frame::Frame,
    game::{Game, Intent, MatchNews, NewGame, Play, Refusal, Rival, Seat, StonesPlay},
    platform::{Notice, Request},
    presence::Presence,
    schedule::Stage,
    screen::{Screen, Screens},
    toast::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenMatch>().add_systems(
        Update,
        (
            press_buttons.in_set(Stage::Choices),
            (connect, reconnect_on_return, sit_down, keep_in_step).chain().in_set(Stage::Phases),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct OpenMatch {
    link: Option<MatchLink>,
    /// As of this frame.
    pub state: Arc<LinkState>,
    /// The number of the last move that was sent, until the server has stored or refused it.
    sent: Option<usize>,
    handed_in: bool,
    /// This player asked for a rematch, or took the offer of one.
    wants_rematch: bool,
}

impl OpenMatch {
    pub fn status(&self) -> Option<&protocol::Status> {
        self.state.snapshot.as_ref().map(|snapshot| &snapshot.status)
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<String> {
        match &self.state.connection {
            _ if self.link.is_none() => Some("This match’s server is out of reach.".into()),
            Connection::Live => None,
            Connection::Connecting => Some("Connecting…".into()),
            Connection::Reconnecting(_) => Some("No connection. Trying again…".into()),
            Connection::Closed(why) => Some(Refusal::new(why).0),
        }
    }
}

fn seat_of<'a>(play: &'a Play, server: &Server) -> Option<&'a Seat> {
    play.stones()?.seat().filter(|seat| seat.server == server.address().to_string())
}

/// One match has a socket: the one that is wanted, or else the one on the board.
fn connect(
    mut open: ResMut<OpenMatch>,
    (game, lobby): (Res<Game>, Res<Lobby>),
    (players, server): (Res<Players>, Res<Server>),
) {
    let code = lobby.wanted.or(seat_of(game.own_play(), &server).map(|seat| seat.code));
    let wanted = code.zip(players.on(&server));
    if open.link.as_ref().map(MatchLink::code) != wanted.map(|(code, _)| code) {
        let link = wanted.map(|(code, player)| server.open_match(&player.token, code, None));
        *open = OpenMatch { link, ..default() };
    }
    if let Some(state) = open.link.as_ref().map(MatchLink::state) {
        open.state = state;
    }
}

/// A socket that slept in the background may look open long after it has died.
fn reconnect_on_return(
    open: Res<OpenMatch>,
    presence: Res<Presence>,
    mut notices: MessageReader<Notice>,
    mut was_suspended: Local<bool>,
) {
    let was_away = notices.read().filter(|notice| matches!(notice, Notice::WasAway(_))).count() > 0;
    let resumed = std::mem::replace(&mut *was_suspended, presence.suspended) && !presence.suspended;
    if let Some(link) = open.link.as_ref().filter(|_| was_away || resumed) {
        link.reconnect_now();
    }
}

#[derive(SystemParam)]
struct Table<'w> {
    game: Res<'w, Game>,
    server: Res<'w, Server>,
    intents: MessageWriter<'w, Intent>,
    frame: ResMut<'w, Frame>,
    screens: ResMut<'w, Screens>,
    toasts: ResMut<'w, Toasts>,
}

impl Table<'_> {
    fn send(&mut self, intent: Intent) {
        self.intents.write(intent);
        self.frame.keep_drawing();
    }

    fn holds(&self, play: &Play, code: MatchCode) -> bool {
        seat_of(play, &self.server).is_some_and(|seat| seat.code == code)
    }
}

/// Puts the wanted match on the board, as soon as it has loaded.
fn sit_down(mut lobby: ResMut<Lobby>, open: Res<OpenMatch>, mut table: Table) {
    let Some(code) = lobby.wanted else { return };
    if let Connection::Closed(why) = &open.state.connection {
        table.toasts.push(Refusal::new(why).0);
        lobby.wanted = None;
    }
    let Some(Snapshot { setup, colour, status, .. }) = &open.state.snapshot else { return };
    if table.holds(table.game.play(), code) {
        lobby.wanted = None;
        table.screens.close_all();
        if status.opponent.is_none() && status.ending.is_none() {
            table.screens.open(Screen::Match);
        }
    } else if table.holds(table.game.own_play(), code) {
        table.send(Intent::EndVisit);
    } else if table.game.kept().is_some_and(|kept| table.holds(kept, code)) {
        table.send(Intent::Resume);
    } else {
        let seat = Seat::new(table.server.address().to_string(), code, *colour, setup.first);
        let game = NewGame::stones(
            setup.rules.clone(),
            Some(setup.board.clone()),
            Rival::Remote(Box::new(seat)),
        );
        table.send(Intent::Start(game, table.game.play().design()));
    }
}

fn keep_in_step(mut open: ResMut<OpenMatch>, mut lobby: ResMut<Lobby>, mut table: Table) {
    let OpenMatch { link: Some(link), state, sent, handed_in, wants_rematch } = &mut *open else {
        return;
    };
    let (Some(snapshot), Some(play)) = (&state.snapshot, table.game.stones()) else { return };
    let Some(seat) = play.seat().filter(|seat| seat.code == link.code()) else { return };
    let status = &snapshot.status;

    let mut moves = play.placing().moves();
    match send_next_move(link, state, snapshot, play, sent) {
        Ok(true) => {}
        Ok(false) => moves = &snapshot.moves,
        Err(why) => {
            moves = &snapshot.moves;
            table.toasts.push(format!("Your move was taken back. {why}"));
        }
    }
    if let Some(board) = &seat.done
        && status.done.is_none()
        && status.ending.is_none()
        && moves == snapshot.moves
        && !std::mem::replace(handed_in, true)
    {
        link.done(board.clone());
    }
    if let Rematch::Agreed { code } = status.rematch
        && std::mem::take(wants_rematch)
    {
        lobby.wanted = Some(code);
        table.frame.keep_drawing();
    }
    *wants_rematch |= status.rematch == Rematch::OfferedByYou;

    let updated = Seat {
        opponent: status.opponent.clone(),
        done: status.done.clone().or(seat.done.clone()),
        ending: status.ending.clone(),
        ..seat.clone()
    };
    // A move from afar would cut a double-tap in two, so it waits for the burst to end.
    if (updated != *seat || moves != play.placing().moves()) && table.game.play().burst().is_none()
    {
        let has_joined = seat.opponent.is_none() && updated.opponent.is_some();
        let news = MatchNews { seat: updated, moves: moves.to_vec() };
        table.send(Intent::CatchUp(Box::new(news)));
        if has_joined && table.screens.top() == Some(Screen::Match) {
            table.screens.close_all();
        }
    }
}

/// Whether the board is rightly ahead of the server.
fn send_next_move(
    link: &MatchLink,
    state: &LinkState,
    snapshot: &Snapshot,
    play: &StonesPlay,
    sent: &mut Option<usize>,
) -> Result<bool, protocol::Refusal> {
    let unsent = play.placing().moves().strip_prefix(&snapshot.moves[..]).and_then(<[_]>::first);
    let Some(&next) = unsent.filter(|_| snapshot.status.ending.is_none()) else {
        *sent = None;
        return Ok(false);
    };
    if state.pending_move().is_some() {
        return Ok(true);
    }
    if let Some(refusal) = state.refusal.clone().filter(|_| *sent == Some(snapshot.moves.len() + 1))
    {
        return Err(refusal);
    }
    *sent = Some(link.play(next)?.number);
    Ok(true)
}

fn press_buttons(
    mut actions: MessageReader<Action>,
    mut open: ResMut<OpenMatch>,
    mut requests: MessageWriter<Request>,
    server: Res<Server>,
) {
    let OpenMatch { link: Some(link), wants_rematch, .. } = &mut *open else {
        return actions.clear();
    };
    for action in actions.read() {
        match action {
            Action::Online(OnlineAction::Resign) => link.resign(),
            Action::Online(OnlineAction::Claim) => link.claim(),
            Action::Online(OnlineAction::Rematch) => {
                link.rematch();
                *wants_rematch = true;
            }
            Action::Online(OnlineAction::Invite) => {
                let (code, address) = (link.code(), server.address().join_link(link.code()));
                requests.write(Request::Share(format!(
                    "Play me at Tile Rotation. The code is {code:#}.\n{address}"
                )));
            }
            _ => {}
        }
    }
}

//! Keeps the match on the board and the match on the server the same.
//!
//! The player's move is played here first. Whatever the game has beyond the server's moves is then
//! sent under its number, so it arrives once, even after a restart.

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_client::{
    Connection, LinkState, MatchLink, Snapshot,
    protocol::{self, MatchCode, Rematch},
};
use tile_model::{MatchUpdate, NewGame, Opponent, Seat, Session, StonesSession};

use super::{
    Lobby, OpenMatch, Server,
    open_match::{connect, seat_of},
};
use crate::{
    base::{
        frame::Frame,
        schedule::GameSystems,
        text::{Explain, msg},
        toasts::Toasts,
    },
    features::screens::{Screen, Screens},
    game::{Game, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_wanted_match, sync_match).chain().after(connect).in_set(GameSystems::Network),
    );
}

#[derive(SystemParam)]
struct MatchOnBoard<'w> {
    game: Res<'w, Game>,
    server: Res<'w, Server>,
    intents: MessageWriter<'w, Intent>,
    frame: ResMut<'w, Frame>,
    screens: ResMut<'w, Screens>,
    toasts: ResMut<'w, Toasts>,
}

impl MatchOnBoard<'_> {
    fn send(&mut self, intent: Intent) {
        self.intents.write(intent);
        self.frame.keep_drawing();
    }

    fn holds(&self, session: &Session, code: MatchCode) -> bool {
        seat_of(session, &self.server).is_some_and(|seat| seat.code == code)
    }
}

/// Puts the wanted match on the board, as soon as it has loaded.
fn open_wanted_match(mut lobby: ResMut<Lobby>, open: Res<OpenMatch>, mut local: MatchOnBoard) {
    let Some(code) = lobby.wanted else { return };
    if let Connection::Closed(why) = &open.state.connection {
        local.toasts.push(why.explain());
        lobby.wanted = None;
    }
    let Some(Snapshot { setup, colour, status, .. }) = &open.state.snapshot else { return };
    if local.holds(local.game.session(), code) {
        lobby.wanted = None;
        local.screens.close_all();
        if status.opponent.is_none() && status.ending.is_none() {
            local.screens.open(Screen::Match);
        }
    } else if local.holds(local.game.own_session(), code) {
        local.send(Intent::EndTemporary);
    } else if local.game.kept().is_some_and(|kept| local.holds(kept, code)) {
        local.send(Intent::Resume);
    } else {
        let seat = Seat::new(local.server.address().to_string(), code, *colour, setup.first);
        let game = NewGame::stones(
            setup.rules.clone(),
            Some(setup.board.clone()),
            Opponent::Remote(Box::new(seat)),
        );
        local.send(Intent::Start(game, local.game.session().design()));
    }
}

fn sync_match(mut open: ResMut<OpenMatch>, mut lobby: ResMut<Lobby>, mut local: MatchOnBoard) {
    let OpenMatch { link: Some(link), state, sent, handed_in, wants_rematch } = &mut *open else {
        return;
    };
    let (Some(snapshot), Some(session)) = (&state.snapshot, local.game.stones()) else { return };
    let Some(seat) = session.seat().filter(|seat| seat.code == link.code()) else { return };
    let status = &snapshot.status;

    let mut moves = session.placing().moves();
    match send_next_move(link, state, snapshot, session, sent) {
        Ok(true) => {}
        Ok(false) => moves = &snapshot.moves,
        Err(why) => {
            moves = &snapshot.moves;
            local.toasts.push(msg!("move-taken-back", why = why.explain()));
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
        local.frame.keep_drawing();
    }
    *wants_rematch |= status.rematch == Rematch::OfferedByYou;

    let updated = Seat {
        opponent: status.opponent.clone(),
        done: status.done.clone().or(seat.done.clone()),
        ending: status.ending.clone(),
        ..seat.clone()
    };
    // A move from afar would cut a double-tap in two, so it waits for the burst to end.
    if (updated != *seat || moves != session.placing().moves())
        && local.game.session().burst().is_none()
    {
        let has_joined = seat.opponent.is_none() && updated.opponent.is_some();
        let update = MatchUpdate { seat: updated, moves: moves.to_vec() };
        local.send(Intent::CatchUp(Box::new(update)));
        if has_joined && local.screens.top() == Some(Screen::Match) {
            local.screens.close_all();
        }
    }
}

/// Whether the board is rightly ahead of the server.
fn send_next_move(
    link: &MatchLink,
    state: &LinkState,
    snapshot: &Snapshot,
    session: &StonesSession,
    sent: &mut Option<usize>,
) -> Result<bool, protocol::Refusal> {
    let unsent = session.placing().moves().strip_prefix(&snapshot.moves[..]).and_then(<[_]>::first);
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

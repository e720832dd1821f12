//! Keeps each connected match the same here and on the server, on the board or not.
//!
//! The player's move is played here first. Whatever the game has beyond the server's moves is then
//! sent under its number, so it arrives once, even after a restart.

use std::sync::Arc;

use tile_client::{
    LinkState, MatchLink, Snapshot,
    protocol::{self, Action, Rematch},
};
use tile_model::{MatchRequest, MatchUpdate, Seat, StonesEdit, StonesSession};

use super::{
    MatchLinks,
    links::{Linked, connect, open_matches},
    lobby::Usher,
};
use crate::{
    features::{feedback::Alert, online::Server},
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_matches.after(connect).in_set(GameSystems::Network));
}

fn sync_matches(
    Usher { mut lobby, mut screens, mut toasts, .. }: Usher,
    mut links: ResMut<MatchLinks>,
    mut intents: MessageWriter<Intent>,
    mut alerts: MessageWriter<Alert>,
    mut frame: ResMut<Frame>,
    game: Res<Game>,
    server: Res<Server>,
) {
    for (id, session, seat) in open_matches(&game, &server) {
        let Some(open) = links.0.get_mut(&seat.code).filter(|open| !open.is_closed()) else {
            continue;
        };
        let Some(update) = exchange(open, session, seat, &mut toasts) else { continue };
        let is_on_board = id == game.id();

        let rematch = open.state.snapshot.as_ref().map(|snapshot| snapshot.status.rematch);
        if let Some(Rematch::Agreed { code }) = rematch
            && std::mem::take(&mut open.wants_rematch)
            && is_on_board
        {
            lobby.open(code, &screens);
            alerts.write(Alert::Call);
            frame.keep_drawing();
        }
        open.wants_rematch |= rematch == Some(Rematch::OfferedByYou);

        // Any intent would cut a double-tap in two, so this one waits for the burst to end.
        let is_news = update.seat != *seat || update.moves != session.placing().moves();
        if is_news && game.session().burst().is_none() {
            let has_joined = seat.opponent.is_none() && update.seat.opponent.is_some();
            if has_joined && is_on_board && screens.top_of_mode() == Some(StonesScreen::Match) {
                screens.close_all();
            }
            intents.write(Intent::EditIn(id, Edit::Stones(StonesEdit::CatchUp(Box::new(update)))));
            frame.keep_drawing();
        }
    }
}

/// Sends what the server lacks, and returns what the game should be. `None` until the match loads.
fn exchange(
    open: &mut Linked,
    session: &StonesSession,
    seat: &Seat,
    toasts: &mut Toasts,
) -> Option<MatchUpdate> {
    let state = open.state.clone();
    let snapshot = state.snapshot.as_ref().filter(|snapshot| snapshot.colour == seat.colour)?;
    let (status, details) = (&snapshot.status, snapshot.details);
    let is_ahead = send_next_move(&open.link, &state, snapshot, session, &mut open.sent)
        .inspect_err(|why| toasts.push(msg!("move-taken-back", why = why.explain())));
    if is_ahead == Ok(false) && is_overtaken(session, seat, snapshot) {
        toasts.push(msg!("move-overtaken", over = status.ending.is_some()));
    }
    let is_ahead = is_ahead == Ok(true);
    let moves = if is_ahead { session.placing().moves() } else { &snapshot.moves };
    if let Some(board) = &seat.done
        && status.done.is_none()
        && status.ending.is_none()
        && moves == snapshot.moves
        && !std::mem::replace(&mut open.handed_in, true)
    {
        open.link.done(board.clone());
    }
    let seat = Seat {
        opponent: status.opponent.clone(),
        done: status.done.clone().or(seat.done.clone()),
        ending: status.ending.clone(),
        moves_sent: snapshot.moves.len(),
        done_sent: status.done.is_some(),
        requests: send_requests(open, &seat.requests),
        is_rated: details.ratings.is_some(),
        out_of_time: details.out_of_time,
        rating_change: details.ratings.and_then(|it| Some((it.own.value, it.after?.value))),
        ..seat.clone()
    };
    Some(MatchUpdate { seat, moves: moves.to_vec() })
}

/// Whether the match has gone on without the move, or the arrangement, that was waiting here.
fn is_overtaken(session: &StonesSession, seat: &Seat, snapshot: &Snapshot) -> bool {
    let (own, status) = (session.placing().moves(), &snapshot.status);
    let lacks_move = own.len() > seat.moves_sent && !snapshot.moves.starts_with(own);
    let is_too_late = status.done.is_some() || status.ending.is_some();
    let lacks_board = seat.done.is_some() && status.done != seat.done && is_too_late;
    seat.ending.is_none() && (lacks_move || lacks_board)
}

/// Returns those that the server has yet to answer.
fn send_requests(open: &mut Linked, requests: &[MatchRequest]) -> Vec<MatchRequest> {
    open.asked.retain(|asked| requests.contains(asked));
    let is_unanswered = |request: &MatchRequest| {
        let (action, send): (_, fn(&MatchLink)) = match request {
            MatchRequest::Resign => (Action::Resign, MatchLink::resign),
            MatchRequest::Claim => (Action::Claim, MatchLink::claim),
            MatchRequest::Rematch => (Action::Rematch, MatchLink::rematch),
            MatchRequest::WithdrawRematch => (Action::WithdrawRematch, MatchLink::withdraw_rematch),
        };
        if !open.asked.contains(request) {
            send(&open.link);
            open.asked.push(*request);
            open.wants_rematch |= *request == MatchRequest::Rematch;
            // If the link has changed, it has woken the loop, and the next frame sees how.
            return !Arc::ptr_eq(&open.state, &open.link.state());
        }
        open.state.pending.contains(&action)
    };
    requests.iter().copied().filter(is_unanswered).collect()
}

/// Whether the board is rightly ahead of the server.
fn send_next_move(
    link: &MatchLink,
    state: &LinkState,
    snapshot: &Snapshot,
    session: &StonesSession,
    sent: &mut Option<usize>,
) -> Result<bool, protocol::Denial> {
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

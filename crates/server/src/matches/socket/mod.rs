//! One player's connection to one match: from the upgrade to the seat.

mod seated;
mod wire;

use std::{convert::Infallible, sync::Arc};

use axum::{extract::WebSocketUpgrade, response::Response};
use seated::SeatedSocket;
use tile_protocol::{ClientMessage, MatchCode, Reason, Token};
use tokio::time::timeout;
use wire::Wire;

use super::store;
use crate::{
    app::App,
    error::{Error, Result, refuse, stopping},
    limits::Address,
    players,
};

/// `slots` are held for as long as the socket is open.
pub fn accept_socket(
    app: Arc<App>,
    upgrade: WebSocketUpgrade,
    from: Address,
    slots: impl Send + 'static,
) -> Response {
    let running = app.tasks.token();
    wire::configure(upgrade).on_upgrade(async move |socket| {
        let mut wire = Wire::new(socket, app.config.limits.stall);
        let Err(why) = serve(&app, &mut wire, from).await;
        wire.close(why).await;
        drop((slots, running));
    })
}

pub fn refuse_socket(app: &App, upgrade: WebSocketUpgrade, why: Error) -> Response {
    let stall = app.config.limits.stall;
    wire::configure(upgrade).on_upgrade(move |socket| Wire::new(socket, stall).close(why))
}

async fn serve(app: &Arc<App>, wire: &mut Wire, from: Address) -> Result<Infallible> {
    let greeting = timeout(app.config.limits.patience, hello(wire));
    let greeting = app.stopping.run_until_cancelled(greeting).await.ok_or_else(stopping)?;
    let (token, code, away) =
        greeting.map_err(|_| refuse(Reason::Unavailable, "No hello came in time."))??;

    let turn = app.limiters.work.wait(from).await?;
    let player = players::identify(&app.db, &token).await?;
    let _slot = app.limiters.sockets_by_player.take(player.id)?;
    app.limiters.messages.count(player.id)?;
    // A stranger gets the same answer whether or not the match exists.
    let no_seat = || refuse(Reason::NotFound, format!("You have no seat in a match {code:#}."));
    let record = store::load(app, code).await?.ok_or_else(no_seat)?;
    let colour = record.colour_of(player.id).ok_or_else(no_seat)?;
    let socket = SeatedSocket::new(app, from, player, &record, colour, away);
    drop((turn, record));
    socket.serve(wire).await
}

async fn hello(wire: &mut Wire) -> Result<(Token, MatchCode, bool)> {
    loop {
        match wire.receive().await? {
            Some(ClientMessage::Hello { token, code, away }) => return Ok((token, code, away)),
            Some(_) => return Err(refuse(Reason::Malformed, "The first message must be a hello.")),
            None => {}
        }
    }
}

//! One player's connection to one match.

mod wire;

use std::{convert::Infallible, sync::Arc};

use axum::{extract::WebSocketUpgrade, response::Response};
use tile_protocol::{
    Action, ClientMessage, MatchCode, NumberedMove, Reason, ServerMessage, Status,
};
use tile_rules::Colour;
use tokio::time::timeout;
use wire::Wire;

use super::{requests, store};
use crate::{
    app::App,
    error::{Error, Result, refuse},
    match_state::{Match, SocketId},
    players::{self, Known},
};

/// `slots` are held for as long as the socket is open.
pub fn accept_socket(
    app: Arc<App>,
    upgrade: WebSocketUpgrade,
    slots: impl Send + 'static,
) -> Response {
    let running = app.tasks.token();
    wire::configure(upgrade).on_upgrade(async move |socket| {
        let mut wire = Wire::new(socket);
        let Err(why) = serve(&app, &mut wire).await;
        wire.close(why).await;
        drop((slots, running));
    })
}

pub fn refuse_socket(upgrade: WebSocketUpgrade, why: Error) -> Response {
    wire::configure(upgrade).on_upgrade(|socket| Wire::new(socket).close(why))
}

fn stopping() -> Error {
    refuse(Reason::Unavailable, "The server is restarting.")
}

async fn serve(app: &Arc<App>, wire: &mut Wire) -> Result<Infallible> {
    let greeting = timeout(app.config.limits.patience, hello(app, wire));
    let greeting = app.stopping.run_until_cancelled(greeting).await.ok_or_else(stopping)?;
    let (player, code) =
        greeting.map_err(|_| refuse(Reason::Unavailable, "No hello came in time."))??;
    let _slot = app.limiters.sockets_by_player.take(player.id)?;
    app.limiters.messages.count(player.id)?;

    // A stranger gets the same answer whether or not the match exists.
    let colour = store::load(app, code).await?.and_then(|record| record.colour_of(player.id));
    let no_seat = || refuse(Reason::NotFound, format!("You have no seat in a match {code:#}."));
    let id = SocketId { instance: app.instance, number: rand::random() };
    let mut seated =
        SeatedSocket { app, id, code, colour: colour.ok_or_else(no_seat)?, player, sent: None };
    let Err(why) = seated.relay(wire).await;
    if let Err(error) = seated.mark_absent().await {
        tracing::debug!(%error, "can't mark a player absent");
    }
    Err(why)
}

async fn hello(app: &App, wire: &mut Wire) -> Result<(Known, MatchCode)> {
    loop {
        match wire.receive().await? {
            Some(ClientMessage::Hello { token, code }) => {
                return Ok((players::identify(&app.db, &token).await?, code));
            }
            Some(_) => return Err(refuse(Reason::Malformed, "The first message must be a hello.")),
            None => {}
        }
    }
}

struct SeatedSocket<'a> {
    app: &'a Arc<App>,
    id: SocketId,
    code: MatchCode,
    colour: Colour,
    player: Known,
    /// How many moves the player has been sent, and the last status.
    sent: Option<(usize, Status)>,
}

impl SeatedSocket<'_> {
    async fn relay(&mut self, wire: &mut Wire) -> Result<Infallible> {
        let mut latest = self.app.hub.subscribe(self.code);
        self.mark_present().await?;
        loop {
            let record = latest.borrow_and_update().clone().ok_or_else(wire::lost)?;
            let seat = &record.seats[self.colour];
            if seat.player() != Some(self.player.id) {
                return Err(players::unknown_token());
            }
            if let Some(message) = self.unsent(&record) {
                wire.send(&message).await?;
            }
            // Another socket of this player's has closed, or this instance was taken for dead.
            if seat.socket.is_none() {
                self.mark_present().await?;
            }
            tokio::select! {
                () = self.app.stopping.cancelled() => return Err(stopping()),
                changed = latest.changed() => changed.map_err(|_| wire::lost())?,
                message = wire.receive() => if let Some(answer) = self.answer(message?).await? {
                    wire.send(&answer).await?;
                },
            }
        }
    }

    /// What the player has not been told yet.
    fn unsent(&mut self, record: &Match) -> Option<ServerMessage> {
        let status = record.status(self.colour, self.app.now());
        let Some((count, before)) = self.sent.replace((record.moves.len(), status.clone())) else {
            return Some(ServerMessage::Welcome {
                setup: Box::new(record.setup.clone()),
                colour: self.colour,
                name: self.player.name.clone(),
                moves: record.moves.clone(),
                status,
            });
        };
        let moves = record.moves.iter().zip(1..).skip(count);
        let moves: Vec<_> = moves.map(|(&play, number)| NumberedMove { number, play }).collect();
        let status = (status != before).then_some(status);
        (!moves.is_empty() || status.is_some()).then_some(ServerMessage::Update { moves, status })
    }

    async fn answer(&self, message: Option<ClientMessage>) -> Result<Option<ServerMessage>> {
        self.app.limiters.messages.count(self.player.id)?;
        match message {
            None => Ok(None),
            Some(ClientMessage::Ping) => Ok(Some(ServerMessage::Pong)),
            Some(ClientMessage::Act { action }) => self.act(action).await,
            Some(ClientMessage::Hello { .. }) => {
                Err(refuse(Reason::Malformed, "A socket takes one hello."))
            }
        }
    }

    /// Success has no answer of its own: it shows in the next update. A failure that may pass closes
    /// the socket, so that the game reconnects and sends the action again.
    async fn act(&self, action: Action) -> Result<Option<ServerMessage>> {
        match requests::act(self.app, self.player.id, self.code, action.clone()).await {
            Err(Error::Refused(refusal))
                if matches!(refusal.reason, Reason::Illegal | Reason::TooManyMatches) =>
            {
                Ok(Some(ServerMessage::Refused { action, refusal }))
            }
            outcome => outcome.map(|()| None),
        }
    }

    async fn mark_present(&self) -> Result<()> {
        let Self { id, colour, .. } = *self;
        let arrived = store::change(self.app, self.code, move |record| {
            let seat = &mut record.seats[colour];
            seat.socket = seat.player().map(|_| id);
            Ok(())
        });
        arrived.await.map(drop)
    }

    async fn mark_absent(&self) -> Result<()> {
        let Self { id, colour, .. } = *self;
        let left = store::change(self.app, self.code, move |record| {
            record.seats[colour].socket.take_if(|socket| *socket == id);
            Ok(())
        });
        left.await.map(drop)
    }
}

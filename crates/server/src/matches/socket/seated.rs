//! A socket whose player has a seat: it passes their actions in, and the match's changes out.

use std::{convert::Infallible, sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tile_protocol::{
    Action, ClientMessage, MatchCode, NumberedMove, Reason, ServerMessage, Status,
};
use tile_rules::{Colour, Move};
use tokio::time::sleep;

use super::wire::{self, Wire};
use crate::{
    app::App,
    error::{Error, Result, refuse, stopping},
    limits::Address,
    match_state::{Event, Match, OpenMatch, SocketId},
    matches::{
        actions::{self, Attempt},
        position::{self, Position},
        store,
    },
    players::{self, Known},
};

pub struct SeatedSocket<'a> {
    app: &'a Arc<App>,
    from: Address,
    player: Known,
    code: MatchCode,
    colour: Colour,
    id: SocketId,
    open: Arc<OpenMatch>,
    /// The match as the player was last told it, and the status that went with that.
    sent: Option<(Arc<Match>, Status)>,
    /// What the player has been sent since they last said anything.
    unconfirmed: Option<Event>,
}

impl<'a> SeatedSocket<'a> {
    pub fn new(
        app: &'a Arc<App>,
        from: Address,
        player: Known,
        code: MatchCode,
        colour: Colour,
    ) -> Self {
        let id = SocketId { instance: app.instance, number: app.presence.arrive() };
        let open = app.hub.open(code);
        Self { app, from, player, code, colour, id, open, sent: None, unconfirmed: None }
    }

    pub async fn serve(mut self, wire: &mut Wire) -> Result<Infallible> {
        let Err(why) = self.relay(wire).await;
        self.app.presence.leave(self.id.number);
        match self.mark_absent().await {
            // A phone that has gone to sleep counts as present until its socket times out.
            Ok(record) if !wire.was_closed() && !self.app.stopping.is_cancelled() => {
                let missed = self.unconfirmed.and_then(|event| record.notice(self.colour, event));
                let is_away = record.seats[self.colour].socket.is_none();
                missed.into_iter().filter(|_| is_away).for_each(|notice| self.app.notify(notice));
            }
            Ok(_) => {}
            Err(_) => self.app.presence.doubt(),
        }
        Err(why)
    }

    async fn relay(&mut self, wire: &mut Wire) -> Result<Infallible> {
        let open = Arc::clone(&self.open);
        let mut latest = open.latest.subscribe();
        self.mark_present().await?;
        loop {
            latest.mark_unchanged();
            let Position { record, placing } = position::current(self.app, &open).await?;
            let seat = &record.seats[self.colour];
            if seat.player() != Some(self.player.id) {
                return Err(players::unknown_token());
            }
            let unsent = self.unsent(&record, placing.moves());
            drop(placing);
            if let Some(message) = unsent {
                wire.send(message).await?;
            }
            // Another socket of this player's has closed, or this instance was taken for dead.
            if seat.socket.is_none() {
                self.mark_present().await?;
            }
            let time_left = record.deadline().map(|at| (at - self.app.now()).max(0) as u64);
            let runs_out = OptionFuture::from(time_left.map(Duration::from_millis).map(sleep));
            tokio::select! {
                () = self.app.stopping.cancelled() => return Err(stopping()),
                changed = latest.changed() => changed.map_err(|_| wire::lost())?,
                Some(()) = runs_out => self.check_clocks().await?,
                message = wire.receive() => if let Some(answer) = self.answer(message?).await? {
                    wire.send(answer).await?;
                },
            }
        }
    }

    /// What the player has not been told yet.
    fn unsent(&mut self, record: &Arc<Match>, moves: &[Move]) -> Option<ServerMessage> {
        let now = self.app.now();
        let status = record.status(self.colour, now);
        let details = record.timer.map(|_| record.details(self.colour, now));
        Some(match self.sent.replace((Arc::clone(record), status.clone())) {
            None => ServerMessage::Welcome {
                setup: Box::new(record.setup.clone()),
                colour: self.colour,
                name: self.player.name.clone(),
                moves: moves.to_vec(),
                status,
                details,
            },
            Some((before, status_before)) => {
                self.unconfirmed = record.news(&before, self.colour).or(self.unconfirmed);
                let count = before.move_count();
                let new = moves[count..].iter().zip(count + 1..);
                let moves: Vec<_> =
                    new.map(|(&play, number)| NumberedMove { number, play }).collect();
                let status = (status != status_before).then_some(status);
                if moves.is_empty() && status.is_none() {
                    return None;
                }
                ServerMessage::Update { moves, status, details }
            }
        })
    }

    async fn answer(&mut self, message: Option<ClientMessage>) -> Result<Option<ServerMessage>> {
        self.app.limiters.messages.count(self.player.id)?;
        let Some(message) = message else { return Ok(None) };
        self.unconfirmed = None;
        match message {
            ClientMessage::Ping => Ok(Some(ServerMessage::Pong)),
            ClientMessage::Away { .. } => Ok(None),
            ClientMessage::Act { action } => self.act(action).await,
            ClientMessage::Hello { .. } => {
                Err(refuse(Reason::Malformed, "A socket takes one hello."))
            }
        }
    }

    /// Success has no answer of its own: it shows in the next update. A failure that may pass closes
    /// the socket, so that the game reconnects and sends the action again.
    async fn act(&self, action: Action) -> Result<Option<ServerMessage>> {
        let Self { app, from, .. } = *self;
        let attempt =
            Attempt { player: self.player.id, from, action: action.clone(), at: app.now() };
        let _turn = app.limiters.work.wait(from).await?;
        match actions::act(app, &self.open, attempt).await {
            // The only rate that an action meets is that of new matches, for a rematch.
            Err(Error::Refused(refusal))
                if matches!(
                    refusal.reason,
                    Reason::Illegal | Reason::TooManyMatches | Reason::RateLimited
                ) =>
            {
                Ok(Some(ServerMessage::Refused { action, refusal }))
            }
            outcome => outcome.map(|()| None),
        }
    }

    async fn check_clocks(&self) -> Result<()> {
        let (_turn, now) = (self.app.limiters.work.wait(self.from).await?, self.app.now());
        store::change(self.app, self.code, move |record| record.check_clocks(now)).await.map(drop)
    }

    async fn mark_present(&self) -> Result<()> {
        let Self { app, id, colour, .. } = *self;
        let _turn = app.limiters.work.wait(self.from).await?;
        let arrived = store::change(app, self.code, move |record| {
            let seat = &mut record.seats[colour];
            seat.socket = seat.player().map(|_| id);
        });
        arrived.await?;
        // The first socket of a match replays it, and that is its address's work too.
        position::current(app, &self.open).await.map(drop)
    }

    async fn mark_absent(&self) -> Result<Arc<Match>> {
        let Self { app, id, colour, .. } = *self;
        let _turn = app.limiters.work.wait(self.from).await?;
        let left = store::change(app, self.code, move |record| {
            record.seats[colour].socket.take_if(|socket| *socket == id);
        });
        left.await
    }
}

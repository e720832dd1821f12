//! A socket whose player has a seat: it passes their actions in, and the match's changes out.

use std::{convert::Infallible, mem, sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tile_protocol::{
    Action, ClientMessage, Hold, MatchCode, NumberedMove, Reason, ServerMessage, Status,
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
    service,
};

pub struct SeatedSocket<'a> {
    app: &'a Arc<App>,
    from: Address,
    player: Known,
    code: MatchCode,
    colour: Colour,
    id: SocketId,
    open: Arc<OpenMatch>,
    /// Whether the match is out of the player's sight. Then this socket leaves the seat to others.
    away: bool,
    may_meet: bool,
    sent: Option<Sent>,
    /// What the player has been sent since they last said anything.
    unconfirmed: Option<Event>,
}

/// The match as the player was last told it.
struct Sent {
    record: Arc<Match>,
    status: Status,
    hold: Option<Hold>,
}

/// Whether the clocks have stopped or started, or stand for longer than was said.
fn is_news(before: Option<Hold>, now: Option<Hold>) -> bool {
    match (before, now) {
        (Some(Hold::Outage { millis: said }), Some(Hold::Outage { millis })) => millis > said,
        _ => before.as_ref().map(mem::discriminant) != now.as_ref().map(mem::discriminant),
    }
}

impl<'a> SeatedSocket<'a> {
    pub fn new(
        app: &'a Arc<App>,
        from: Address,
        player: Known,
        record: &Match,
        colour: Colour,
        away: bool,
    ) -> Self {
        let (code, may_meet) = (record.code, record.awaits_meeting());
        let id = SocketId { instance: app.instance, number: app.presence.arrive() };
        let open = app.hub.open(code);
        Self {
            app,
            from,
            player,
            code,
            colour,
            id,
            open,
            away,
            may_meet,
            sent: None,
            unconfirmed: None,
        }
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
        let mut pauses = self.app.service.pauses();
        self.mark().await?;
        loop {
            latest.mark_unchanged();
            pauses.mark_unchanged();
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
            self.may_meet = record.awaits_meeting();
            // Another socket of this player's has left, or this instance was taken for dead.
            if seat.socket.is_none() && !self.away {
                self.mark().await?;
            }
            let time_left = record.deadline().map(|at| self.app.service.moment().until(at));
            let runs_out = OptionFuture::from(time_left.map(Duration::from_millis).map(sleep));
            tokio::select! {
                () = self.app.stopping.cancelled() => return Err(stopping()),
                changed = latest.changed() => changed.map_err(|_| wire::lost())?,
                _ = pauses.changed(), if record.deadline().is_some() => {}
                Some(()) = runs_out => self.check_clocks().await?,
                message = wire.receive() => if let Some(answer) = self.answer(message?).await? {
                    wire.send(answer).await?;
                },
            }
        }
    }

    /// What the player has not been told yet.
    fn unsent(&mut self, record: &Arc<Match>, moves: &[Move]) -> Option<ServerMessage> {
        let moment = self.app.service.moment();
        let status = record.status(self.colour, moment.now);
        let details = record.timer.map(|_| record.details(self.colour, moment));
        let hold = details.and_then(|details| details.hold);
        let sent = Sent { record: Arc::clone(record), status: status.clone(), hold };
        Some(match self.sent.replace(sent) {
            None => ServerMessage::Welcome {
                setup: Box::new(record.setup.clone()),
                colour: self.colour,
                name: self.player.name.clone(),
                moves: moves.to_vec(),
                status,
                details,
            },
            Some(before) => {
                // A player who is away has been sent a push message already.
                let news = record.news(&before.record, self.colour).filter(|_| !self.away);
                self.unconfirmed = news.or(self.unconfirmed);
                let count = before.record.move_count();
                let new = moves[count..].iter().zip(count + 1..);
                let moves: Vec<_> =
                    new.map(|(&play, number)| NumberedMove { number, play }).collect();
                let status = (status != before.status).then_some(status);
                if moves.is_empty() && status.is_none() && !is_news(before.hold, hold) {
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
            ClientMessage::Away { away } => {
                if mem::replace(&mut self.away, away) != away {
                    self.mark().await?;
                }
                Ok(None)
            }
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
        let at = service::now(app).await?;
        let attempt = Attempt { player: self.player.id, from, action: action.clone(), at };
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
        let now = service::confirm(self.app, service::now(self.app).await?).await?;
        let _turn = self.app.limiters.work.wait(self.from).await?;
        store::change(self.app, self.code, move |record| record.check_clocks(now)).await.map(drop)
    }

    /// Takes the seat, or leaves it if the player is away.
    async fn mark(&self) -> Result<()> {
        let Self { app, code, id, colour, may_meet, .. } = *self;
        let _turn = app.limiters.work.wait(self.from).await?;
        if self.away {
            self.leave().await?;
        } else {
            actions::arrive(app, code, colour, id, may_meet).await?;
        }
        // The first socket of a match replays it, and that is its address's work too.
        position::current(app, &self.open).await.map(drop)
    }

    async fn mark_absent(&self) -> Result<Arc<Match>> {
        let _turn = self.app.limiters.work.wait(self.from).await?;
        self.leave().await
    }

    async fn leave(&self) -> Result<Arc<Match>> {
        let Self { app, id, colour, .. } = *self;
        let left = store::change(app, self.code, move |record| {
            record.seats[colour].socket.take_if(|socket| *socket == id);
        });
        left.await
    }
}

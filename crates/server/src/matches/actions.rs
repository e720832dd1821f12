//! What a player does in an open match.
//!
//! An action is judged in memory first, so a refusal or a repeat never reaches the database.

use std::sync::Arc;

use tile_protocol::{Action, MatchCode};
use tile_rules::{Colour, Placing};

use super::{
    position::{self, Position},
    seeks, store,
};
use crate::{
    app::App,
    db::{Lock, Tx},
    error::Result,
    limits::Address,
    match_state::{Match, OpenMatch, SocketId},
    players::{self, PlayerId},
    service,
};

#[derive(Clone)]
pub struct Attempt {
    pub player: PlayerId,
    pub from: Address,
    pub action: Action,
    /// When it arrived, in served time. The time that it then waits is not the player's.
    pub at: i64,
}

impl Attempt {
    fn apply(&self, record: &mut Match, placing: &Placing) -> Result<Colour> {
        let colour = record.colour_of(self.player).ok_or_else(players::unknown_token)?;
        record.act(placing, colour, self.action.clone(), self.at.max(record.active_at))?;
        Ok(colour)
    }
}

pub async fn act(app: &Arc<App>, open: &OpenMatch, mut attempt: Attempt) -> Result<()> {
    loop {
        let Position { record: stored, placing } = position::current(app, open).await?;
        if stored.is_overdue(attempt.at) {
            attempt.at = service::confirm(app, attempt.at).await?;
        }
        let mut record = Match::clone(&stored);
        attempt.apply(&mut record, &placing)?;
        if record == *stored {
            return Ok(());
        }
        let placing = { placing }.clone();
        if !record.is_rematch_due() && store::replace(app, &stored, record).await? {
            return Ok(());
        }
        let (shared, attempt) = (Arc::clone(app), attempt.clone());
        let work = app.db.write(move |tx| {
            Box::pin(async move { act_under_lock(&shared, tx, &stored, &placing, attempt).await })
        });
        if work.await? {
            return Ok(());
        }
    }
}

/// Returns false if a move has been made since `placing`, so that the action must be judged again.
async fn act_under_lock(
    app: &Arc<App>,
    tx: &mut Tx,
    seen: &Match,
    placing: &Placing,
    attempt: Attempt,
) -> Result<bool> {
    if seen.is_live() && attempt.action == Action::Rematch {
        tx.lock(Lock::Seeks).await?;
    }
    let locked = store::lock(tx, seen.code).await?;
    let mut locked = locked.ok_or_else(|| store::no_such_match(seen.code))?;
    let record = &mut locked.record;
    if record.revision != seen.revision {
        // Whatever becomes of the action, the sockets here should have what was found.
        let (app, found) = (Arc::clone(app), Arc::new(record.clone()));
        tx.after_commit(move || app.hub.publish(found));
    }
    if record.move_count() != seen.move_count() {
        return Ok(false);
    }
    let colour = attempt.apply(record, placing)?;
    if record.is_rematch_due() {
        let mut next = record.rematch(attempt.at);
        store::check_match_limit(app, tx, attempt.player, "You have").await?;
        if let Some(opponent) = next.seats[colour.other()].player() {
            store::check_match_limit(app, tx, opponent, "Your opponent has").await?;
        }
        app.limiters.new_matches.count(attempt.from)?;
        store::insert(app, tx, &mut next).await?;
        seeks::end_live_for(tx, &next).await?;
        record.rematch = Some(next.code);
    }
    locked.save(app, tx).await.map(|_| true)
}

/// Gives the seat to this socket, which may start the clocks. `may_meet` is
/// [`Match::awaits_meeting`], as it was at any earlier time.
pub async fn arrive(
    app: &Arc<App>,
    code: MatchCode,
    colour: Colour,
    socket: SocketId,
    may_meet: bool,
) -> Result<()> {
    let (shared, now) = (Arc::clone(app), service::now(app).await?);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                if may_meet {
                    tx.lock(Lock::Seeks).await?;
                }
                let locked = store::lock(tx, code).await?;
                let mut locked = locked.ok_or_else(|| store::no_such_match(code))?;
                let record = &mut locked.record;
                let was_waiting = record.awaits_meeting();
                record.seats[colour].socket = record.seats[colour].player().map(|_| socket);
                record.see(colour, now.max(record.active_at));
                if was_waiting && !record.awaits_meeting() {
                    seeks::end_live_for(tx, record).await?;
                }
                locked.save(&shared, tx).await.map(drop)
            })
        })
        .await
}

//! A player asks for an opponent, or no longer.

use std::sync::Arc;

use tile_protocol::{HeldSeek, Seek, SeekState};

use super::{pairing, seekers, seeks, store};
use crate::{
    app::App,
    db::{Lock, Tx},
    error::Result,
    limits::Address,
    match_state::Timer,
    players::{self, Known, PlayerId},
    service,
};

pub async fn seek(app: &Arc<App>, player: Known, from: Address, seek: Seek) -> Result<SeekState> {
    Timer::new(seek.pace)?;
    let (shared, served) = (Arc::clone(app), service::now(app).await?);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                let app = &shared;
                if let Some(over) = begin(app, tx, player.id, from, seek).await? {
                    return Ok(over);
                }
                store::check_match_limit(app, tx, player.id, "You have").await?;
                seeks::put(tx, player.id, seek, app.now()).await?;
                pairing::pair_all(app, tx, seek.pace, Some(player.id), served).await?;
                Ok(seeks::state(tx, player.id, seek).await?.unwrap_or(SeekState::Waiting))
            })
        })
        .await
}

/// The seek is stored even if it has not arrived yet, so that it does nothing when it does.
pub async fn cancel(
    app: &Arc<App>,
    player: PlayerId,
    from: Address,
    seek: Seek,
) -> Result<SeekState> {
    Timer::new(seek.pace)?;
    let shared = Arc::clone(app);
    app.db
        .write(move |tx| {
            Box::pin(async move {
                if let Some(over) = begin(&shared, tx, player, from, seek).await? {
                    return Ok(over);
                }
                let now = shared.now();
                seeks::put(tx, player, seek, now).await?;
                seeks::stop_waiting(tx, player, seek.pace, None, now).await?;
                Ok(SeekState::Cancelled)
            })
        })
        .await
}

/// Takes the locks, and counts a new seek against its address. Returns how it ended, if it has.
async fn begin(
    app: &App,
    tx: &mut Tx,
    player: PlayerId,
    from: Address,
    seek: Seek,
) -> Result<Option<SeekState>> {
    players::lock(tx, player).await?;
    tx.lock(Lock::Seeks).await?;
    match seeks::state(tx, player, seek).await? {
        None => app.limiters.new_matches.count(from).map(|()| None),
        Some(SeekState::Waiting) => Ok(None),
        over => Ok(over),
    }
}

/// Those of a player's waiting seeks that can't be paired yet.
pub async fn held(app: &App, player: PlayerId, waiting: &[Seek]) -> Result<Vec<HeldSeek>> {
    let (mut held, now) = (Vec::new(), app.now());
    for seek in waiting {
        let seekers = seekers::load(app.db.readers(), seek.pace, Some(player), now).await?;
        held.extend(seekers.iter().filter_map(|seeker| seeker.held(now)));
    }
    Ok(held)
}

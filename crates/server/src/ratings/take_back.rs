//! Undoes a player's rated games.

use super::{
    history::{self, Total},
    listing::Needs,
    stored::{self, Stored},
};
use crate::{
    db::{Lock, Tx},
    error::Result,
    players::{self, PlayerId},
    scores::{LADDER, Placements},
};

/// Before games were kept, any so many put a player on the ladder.
const UNKEPT_GAMES_FOR_A_PLACE: i64 = 5;

pub struct TakenBack {
    pub games: i64,
    pub opponents: usize,
    /// Of those games, the ones that were not kept, or whose opponent is deleted.
    pub without_opponent: i64,
}

/// The player starts afresh, and each opponent gets back what those games changed.
pub async fn take_back(tx: &mut Tx, player: PlayerId, now: i64) -> Result<TakenBack> {
    players::lock(tx, player).await?;
    tx.lock(Lock::Ratings).await?;
    let mut placements = Placements::default();
    let games = Stored::load(tx.connection(), player).await?.games;
    stored::remove(tx, player).await?;
    placements.remove(tx, player, LADDER).await?;
    let totals = history::remove(tx, player).await?;
    for total in &totals {
        give_back(tx, &mut placements, total, now).await?;
    }
    placements.tally(tx).await?;
    let with_opponent: i64 = totals.iter().map(|total| total.games).sum();
    Ok(TakenBack { games, opponents: totals.len(), without_opponent: games - with_opponent })
}

/// Later games are not rated again, so the rating's certainty stays as it is.
async fn give_back(
    tx: &mut Tx,
    placements: &mut Placements,
    total: &Total,
    now: i64,
) -> Result<()> {
    let player = total.player;
    let mut stored = Stored::load(tx.connection(), player).await?;
    stored.glicko.rating -= total.rating_change;
    stored.games -= total.games;
    if stored.games > 0 {
        stored.save(tx, player).await?;
    } else {
        stored::remove(tx, player).await?;
    }
    if stored.listed_at.is_none() {
        return Ok(());
    }
    // By the lowest scale, since they may have been listed before it was raised.
    let keeps_place = Needs::of(tx.connection(), player, 1).await?.are_met()
        || stored.games - history::count(tx, player).await? >= UNKEPT_GAMES_FOR_A_PLACE;
    if keeps_place {
        placements.put(tx, player, LADDER, stored.listed_at, stored.shown().value.into(), now).await
    } else {
        placements.remove(tx, player, LADDER).await
    }
}

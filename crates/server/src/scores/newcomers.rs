//! Keeps one address from filling a top 100 in a day.

use tile_protocol::MAX_ENTRIES;
use tile_rules::Design;

use crate::{app::App, clock, db::Tx, error::Result, limits::Address, players::PlayerId};

/// Whether `score` would bring the player into the top of the board from outside it.
pub async fn would_enter(tx: &mut Tx, player: PlayerId, board: &str, score: i64) -> Result<bool> {
    let (rows, lowest, own_rows): (i64, i64, i64) = sqlx::query_as(
        "SELECT COUNT(*), COALESCE(MIN(score), 0), COUNT(CASE WHEN player = $2 THEN 1 END) FROM (
             SELECT score, player FROM standings WHERE board = $1
             ORDER BY score DESC, seniority DESC, player DESC LIMIT $3
         ) AS top",
    )
    .bind(board)
    .bind(player)
    .bind(i64::from(MAX_ENTRIES))
    .fetch_one(tx.connection())
    .await?;
    Ok(own_rows == 0 && (rows < MAX_ENTRIES.into() || score > lowest))
}

/// Counts the player among the names that the address brings today, if there is room.
pub async fn admit(
    app: &App,
    tx: &mut Tx,
    from: Address,
    design: Design,
    player: PlayerId,
) -> Result<bool> {
    // No address leaves an instance's memory, so they can't count together. Each takes a share.
    let mut instances = 1;
    if tx.is_shared() {
        let others = sqlx::query_scalar("SELECT COUNT(*) FROM instances WHERE id <> $1");
        let others: i64 = others.bind(app.instance).fetch_one(tx.connection()).await?;
        instances += others as u32;
    }
    let share = (app.config.limits.new_names_per_address / instances).max(1);
    Ok(app.limiters.newcomers.admit(clock::day(app.now()), (from, design), player, share as usize))
}

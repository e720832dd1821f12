//! Scores that wait for the next day, because their address has brought enough new names into a
//! top 100. They are not tallied until then, and only their own players see them.

use sqlx::{Any, Executor};

use super::standings::{Placements, standing};
use crate::{
    app::App,
    clock,
    db::Tx,
    error::{Error, Result},
    players::{self, PlayerId},
};

/// The score, and when it was posted. It is higher than the player's standing, if they have one.
pub async fn find(
    db: impl Executor<'_, Database = Any>,
    player: PlayerId,
    board: &str,
) -> Result<Option<(i64, i64)>> {
    let select = "SELECT score, posted_at FROM held_standings WHERE player = $1 AND board = $2";
    Ok(sqlx::query_as(select).bind(player).bind(board).fetch_optional(db).await?)
}

/// Replaces a lower score, but not its day.
pub async fn put(tx: &mut Tx, player: PlayerId, board: &str, score: i64, now: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO held_standings (player, board, score, posted_at, day)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player, board) DO UPDATE SET score = $3, posted_at = $4",
    )
    .bind(player)
    .bind(board)
    .bind(score)
    .bind(now)
    .bind(i64::from(clock::day(now)))
    .execute(tx.connection())
    .await?;
    Ok(())
}

pub async fn remove(tx: &mut Tx, player: PlayerId, board: &str) -> Result<()> {
    let delete = sqlx::query("DELETE FROM held_standings WHERE player = $1 AND board = $2");
    delete.bind(player).bind(board).execute(tx.connection()).await?;
    Ok(())
}

/// Lists all that was held before `today`, a player at a time so that moves don't wait.
pub async fn release(app: &App, today: u32) -> Result<()> {
    let today = i64::from(today);
    let due = "SELECT player FROM held_standings WHERE day < $1 LIMIT 1";
    while let Some(player) =
        sqlx::query_scalar(due).bind(today).fetch_optional(app.db.readers()).await?
    {
        match app.db.write(move |tx| Box::pin(release_player(tx, player, today))).await {
            // The player may have been deleted meanwhile. The next round goes on.
            Err(Error::Refused(_)) => break,
            outcome => outcome?,
        }
    }
    Ok(())
}

async fn release_player(tx: &mut Tx, player: PlayerId, today: i64) -> Result<()> {
    players::lock(tx, player).await?;
    let released: Vec<(String, i64, i64)> = sqlx::query_as(
        "DELETE FROM held_standings WHERE player = $1 AND day < $2
         RETURNING board, score, posted_at",
    )
    .bind(player)
    .bind(today)
    .fetch_all(tx.connection())
    .await?;
    let mut placements = Placements::default();
    for (board, score, posted_at) in released {
        let earlier = standing(tx, player, &board).await?;
        placements.put(tx, player, &board, earlier, score, posted_at).await?;
    }
    placements.tally(tx).await
}

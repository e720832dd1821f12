//! Each player's rated games. Hold `Lock::Ratings` to change them.

use crate::{db::Tx, error::Result, players::PlayerId};

/// A game from one player's side.
pub struct Game {
    pub opponent: PlayerId,
    pub moves: usize,
    pub day: u32,
    pub rating_change: f64,
}

pub async fn add(tx: &mut Tx, player: PlayerId, game: Game) -> Result<()> {
    sqlx::query(
        "INSERT INTO rated_games (player, number, opponent, first_meeting, moves, day, rating_change)
         SELECT $1, number, $2, COALESCE(
             (SELECT first_meeting FROM rated_games WHERE opponent = $2 AND player = $1 LIMIT 1),
             number
         ), $3, $4, $5
         FROM (SELECT COALESCE(MAX(number), 0) + 1 AS number FROM rated_games WHERE player = $1) AS it",
    )
    .bind(player)
    .bind(game.opponent)
    .bind(game.moves as i64)
    .bind(i64::from(game.day))
    .bind(game.rating_change)
    .execute(tx.connection())
    .await?;
    Ok(())
}

pub async fn count(tx: &mut Tx, player: PlayerId) -> Result<i64> {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM rated_games WHERE player = $1");
    Ok(count.bind(player).fetch_one(tx.connection()).await?)
}

/// What a player's games against another have come to.
pub struct Total {
    pub player: PlayerId,
    pub games: i64,
    pub rating_change: f64,
}

/// Removes a player's games from both sides, and returns each opponent's total.
pub async fn remove(tx: &mut Tx, player: PlayerId) -> Result<Vec<Total>> {
    let totals = sqlx::query_as(
        "SELECT player, COUNT(*), SUM(rating_change) FROM rated_games WHERE opponent = $1
         GROUP BY player",
    )
    .bind(player)
    .fetch_all(tx.connection())
    .await?;
    tx.execute("DELETE FROM rated_games WHERE player = $1 OR opponent = $1", player).await?;
    let total = |(player, games, rating_change)| Total { player, games, rating_change };
    Ok(totals.into_iter().map(total).collect())
}

/// Opponents keep their side of each game, but not whom it was against.
pub async fn forget_player(tx: &mut Tx, player: PlayerId) -> Result<()> {
    tx.execute("DELETE FROM rated_games WHERE player = $1", player).await?;
    tx.execute("UPDATE rated_games SET opponent = NULL WHERE opponent = $1", player).await
}

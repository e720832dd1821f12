//! Changes to players' places on boards. Each goes with a change to the tallies.

use super::tallies;
use crate::{db::Tx, error::Result, players::PlayerId};

pub async fn standing(tx: &mut Tx, player: PlayerId, board: &str) -> Result<Option<i64>> {
    let select = tx.locking("SELECT score FROM standings WHERE player = $1 AND board = $2");
    Ok(sqlx::query_scalar(select).bind(player).bind(board).fetch_optional(tx.connection()).await?)
}

/// Changes that have yet to be tallied.
#[derive(Default)]
#[must_use]
pub struct Placements(tallies::Changes);

impl Placements {
    /// `earlier` is the player's [`standing`] on that board.
    pub async fn put(
        &mut self,
        tx: &mut Tx,
        player: PlayerId,
        board: &str,
        earlier: Option<i64>,
        score: i64,
        now: i64,
    ) -> Result<()> {
        earlier.into_iter().for_each(|earlier| self.0.add(board, earlier, -1));
        self.0.add(board, score, 1);
        sqlx::query(
            "INSERT INTO standings (player, board, score, seniority) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, board) DO UPDATE SET score = $3, seniority = $4",
        )
        .bind(player)
        .bind(board)
        .bind(score)
        .bind(-now)
        .execute(tx.connection())
        .await?;
        Ok(())
    }

    /// Takes the player off the board, if they are on it.
    pub async fn remove(&mut self, tx: &mut Tx, player: PlayerId, board: &str) -> Result<()> {
        let delete = "DELETE FROM standings WHERE player = $1 AND board = $2 RETURNING score";
        let delete = sqlx::query_scalar(delete).bind(player).bind(board);
        if let Some(score) = delete.fetch_optional(tx.connection()).await? {
            self.0.add(board, score, -1);
        }
        Ok(())
    }

    /// For the boards and scores of standings that have just been deleted.
    pub fn removed(standings: &[(String, i64)]) -> Self {
        let mut changes = tallies::Changes::default();
        standings.iter().for_each(|(board, score)| changes.add(board, *score, -1));
        Self(changes)
    }

    pub async fn tally(self, tx: &mut Tx) -> Result<()> {
        self.0.apply(tx).await
    }
}

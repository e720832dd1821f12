//! Ranks without counting rows. Scores run from 0 to 10,000, so with the players tallied by score
//! and by hundred, a rank is the sum of at most 200 tallies, however many players there are.

use std::collections::BTreeMap;

use sqlx::{Any, AssertSqlSafe, Executor};

use crate::{db::Tx, error::Result};

/// Well within both databases' limits on parameters.
const ROWS_PER_STATEMENT: usize = 200;

/// Changes by board, span and low score. They are made in this order, so two can't deadlock.
#[derive(Default)]
pub struct Changes(BTreeMap<(String, i64, i64), i64>);

impl Changes {
    pub fn add(&mut self, board: &str, score: i64, players: i64) {
        for span in [1, 100] {
            *self.0.entry((board.to_owned(), span, score / span * span)).or_default() += players;
        }
    }

    pub async fn apply(self, tx: &mut Tx) -> Result<()> {
        let changes: Vec<_> = self.0.into_iter().filter(|&(_, players)| players != 0).collect();
        for rows in changes.chunks(ROWS_PER_STATEMENT) {
            let values: Vec<_> = (0..rows.len())
                .map(|row| row * 4)
                .map(|n| format!("(${}, ${}, ${}, ${})", n + 1, n + 2, n + 3, n + 4))
                .collect();
            let mut query = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO tallies (board, span, low, players) VALUES {}
                 ON CONFLICT (board, span, low)
                 DO UPDATE SET players = tallies.players + excluded.players",
                values.join(", ")
            )));
            for ((board, span, low), players) in rows {
                query = query.bind(board).bind(span).bind(low).bind(players);
            }
            query.execute(tx.connection()).await?;
        }
        Ok(())
    }
}

/// One more than the number of players with a higher score.
pub async fn rank(db: impl Executor<'_, Database = Any>, board: &str, score: i64) -> Result<u32> {
    let higher: i64 = sqlx::query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM (
             SELECT players FROM tallies WHERE board = $1 AND span = 1 AND low > $2 AND low < $3
             UNION ALL
             SELECT players FROM tallies WHERE board = $1 AND span = 100 AND low >= $3
         ) AS higher",
    )
    .bind(board)
    .bind(score)
    .bind(score / 100 * 100 + 100)
    .fetch_one(db)
    .await?;
    Ok(higher as u32 + 1)
}

pub async fn players(db: impl Executor<'_, Database = Any>, board: &str) -> Result<u32> {
    let sum = "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies
        WHERE board = $1 AND span = 100";
    Ok(sqlx::query_scalar::<_, i64>(sum).bind(board).fetch_one(db).await? as u32)
}

/// Counts every board again. A score that is posted meanwhile waits, and is then added.
pub async fn rebuild(tx: &mut Tx) -> Result<()> {
    let lock = tx.is_shared().then_some("LOCK TABLE tallies IN EXCLUSIVE MODE");
    for sql in lock.into_iter().chain([
        "DELETE FROM tallies",
        "INSERT INTO tallies SELECT board, 1, score, COUNT(*) FROM standings GROUP BY 1, 3",
        "INSERT INTO tallies SELECT board, 100, low / 100 * 100, SUM(players) FROM tallies
         GROUP BY 1, 3",
    ]) {
        sqlx::query(sql).execute(tx.connection()).await?;
    }
    Ok(())
}

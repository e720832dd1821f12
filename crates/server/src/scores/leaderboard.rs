//! Reads a leaderboard. Every query walks an index for as many rows as it returns.

use sqlx::AnyPool;
use tile_protocol::{Entry, OwnRank, Standings};

use super::tallies;
use crate::{app::App, error::Result, players::Known};

const TOP: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 ORDER BY score DESC, seniority DESC, player DESC LIMIT $2";

const ABOVE: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 AND (score, seniority, player) > ($2, $3, $4)
    ORDER BY score, seniority, player LIMIT 2";

const BELOW: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 AND (score, seniority, player) < ($2, $3, $4)
    ORDER BY score DESC, seniority DESC, player DESC LIMIT 2";

pub async fn standings(
    app: &App,
    board: &str,
    limit: u32,
    player: Option<Known>,
) -> Result<Standings> {
    let db = app.db.readers();
    let rows: Vec<(String, i64)> =
        sqlx::query_as(TOP).bind(board).bind(i64::from(limit)).fetch_all(db).await?;
    let mut entries: Vec<Entry> = Vec::with_capacity(rows.len());
    for ((name, score), place) in rows.into_iter().zip(1..) {
        let score = score as u32;
        let tied = entries.last().filter(|last| last.score == score);
        entries.push(Entry { rank: tied.map_or(place, |last| last.rank), name, score });
    }
    let own = match player {
        Some(player) => own_rank(db, board, player).await?,
        None => None,
    };
    Ok(Standings { entries, own, players: Some(tallies::players(db, board).await?) })
}

async fn own_rank(db: &AnyPool, board: &str, player: Known) -> Result<Option<OwnRank>> {
    let standing: Option<(i64, i64)> =
        sqlx::query_as("SELECT score, seniority FROM standings WHERE player = $1 AND board = $2")
            .bind(player.id)
            .bind(board)
            .fetch_optional(db)
            .await?;
    let Some((score, seniority)) = standing else { return Ok(None) };
    let [mut above, mut below] = [Vec::new(), Vec::new()];
    for (sql, entries) in [(ABOVE, &mut above), (BELOW, &mut below)] {
        let query = sqlx::query_as(sql).bind(board).bind(score).bind(seniority).bind(player.id);
        for (name, score) in query.fetch_all(db).await? {
            entries.push(entry(db, board, name, score).await?);
        }
    }
    above.reverse();
    Ok(Some(OwnRank { above, entry: entry(db, board, player.name, score).await?, below }))
}

async fn entry(db: &AnyPool, board: &str, name: String, score: i64) -> Result<Entry> {
    Ok(Entry { rank: tallies::rank(db, board, score).await?, name, score: score as u32 })
}

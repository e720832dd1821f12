//! Reads a leaderboard. Every query walks an index for as many rows as it returns.

use sqlx::AnyPool;
use tile_protocol::{Entry, OwnRank, Standings};

use super::{held, tallies};
use crate::{
    app::App,
    error::Result,
    players::{Known, PlayerId},
};

const TOP: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 ORDER BY score DESC, seniority DESC, player DESC LIMIT $2";

const ABOVE: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 AND (score, seniority, player) > ($2, $3, $4)
    ORDER BY score, seniority, player LIMIT 2";

const BELOW: &str = "SELECT name, score FROM standings JOIN players ON id = player
    WHERE board = $1 AND (score, seniority, player) < ($2, $3, $4) AND player <> $4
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
    let mut players = tallies::players(db, board).await?;
    let mut own = None;
    if let Some(player) = player
        && let Some(place) = Place::find(db, board, player.id).await?
    {
        players += u32::from(place.tallied_at.is_none());
        own = Some(own_rank(db, board, player, place).await?);
    }
    Ok(Standings { entries, own, players: Some(players) })
}

/// Where a player stands, or will once their held score is listed.
struct Place {
    score: i64,
    seniority: i64,
    /// The score at which the tallies count them.
    tallied_at: Option<i64>,
}

impl Place {
    async fn find(db: &AnyPool, board: &str, player: PlayerId) -> Result<Option<Self>> {
        // In this order, so that one which is being released is not missed.
        let held = held::find(db, player, board).await?;
        let select = "SELECT score, seniority FROM standings WHERE player = $1 AND board = $2";
        let listed: Option<(i64, i64)> =
            sqlx::query_as(select).bind(player).bind(board).fetch_optional(db).await?;
        let tallied_at = listed.map(|(score, _)| score);
        let best = held.map(|(score, posted_at)| (score, -posted_at)).max(listed);
        Ok(best.map(|(score, seniority)| Self { score, seniority, tallied_at }))
    }

    /// Whether the player is ahead of this score, though the tallies don't say so yet.
    fn overtakes(&self, score: i64) -> bool {
        self.score > score && self.tallied_at <= Some(score)
    }
}

async fn own_rank(db: &AnyPool, board: &str, player: Known, place: Place) -> Result<OwnRank> {
    let [mut above, mut below] = [Vec::new(), Vec::new()];
    for (sql, entries) in [(ABOVE, &mut above), (BELOW, &mut below)] {
        let query = sqlx::query_as(sql).bind(board).bind(place.score).bind(place.seniority);
        for (name, score) in query.bind(player.id).fetch_all(db).await? {
            let mut neighbour = entry(db, board, name, score).await?;
            neighbour.rank += u32::from(place.overtakes(score));
            entries.push(neighbour);
        }
    }
    above.reverse();
    Ok(OwnRank { above, entry: entry(db, board, player.name, place.score).await?, below })
}

async fn entry(db: &AnyPool, board: &str, name: String, score: i64) -> Result<Entry> {
    Ok(Entry { rank: tallies::rank(db, board, score).await?, name, score: score as u32 })
}

//! Stores the moves of many matches with one statement, one commit and one notification.
//!
//! A record is replaced only if it is still at the revision before, and the batch never waits for
//! a lock. Whoever is turned down goes the slow way, and locks the row.

use std::{collections::HashSet, fmt::Write};

use sqlx::AssertSqlSafe;
use tile_protocol::MatchCode;
use tokio::sync::{mpsc, oneshot};

use crate::{
    db::{Database, Tx},
    error::{Result, unavailable},
    match_state::{EarlierMoves, Match},
};

/// Carries "INSTANCE CODE:REVISION CODE:REVISION…" for each commit that changes matches.
pub const CHANNEL: &str = "tile_matches";

/// Well within the limits on parameters, and on a notification's length.
const MAX_ROWS: usize = 128;

struct Row {
    code: MatchCode,
    revision: u64,
    record: String,
    earlier: Option<EarlierMoves>,
}

/// Each socket waits for its answer, so the queue is no longer than there are sockets.
pub struct Batcher(mpsc::UnboundedSender<(Row, oneshot::Sender<bool>)>);

impl Batcher {
    pub fn start(db: Database, instance: i64) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel::<(Row, oneshot::Sender<bool>)>();
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while queue.recv_many(&mut waiting, MAX_ROWS).await > 0 {
                let (mut rows, mut replies, mut codes) = (Vec::new(), Vec::new(), HashSet::new());
                for (row, reply) in waiting.drain(..) {
                    if codes.insert(row.code) {
                        replies.push((key(row.code), reply));
                        rows.push(row);
                    } else {
                        reply.send(false).ok();
                    }
                }
                // A failure drops the replies, which is how the callers learn of it.
                if let Ok(stored) = db.write(move |tx| Box::pin(store(tx, instance, rows))).await {
                    for (code, reply) in replies {
                        reply.send(stored.contains(&code)).ok();
                    }
                }
            }
        });
        Self(sender)
    }

    /// Whether the record was stored. It must differ from the last in no column but its own.
    pub async fn replace(&self, record: &Match, earlier: Option<EarlierMoves>) -> Result<bool> {
        let Match { code, revision, .. } = *record;
        let row = Row { code, revision, record: serde_json::to_string(record)?, earlier };
        let (reply, answer) = oneshot::channel();
        self.0.send((row, reply)).map_err(|_| unavailable())?;
        answer.await.map_err(|_| unavailable())
    }
}

/// A match's code in the database.
pub fn key(code: MatchCode) -> i64 {
    code.number().into()
}

async fn store(tx: &mut Tx, instance: i64, rows: Vec<Row>) -> Result<HashSet<i64>> {
    let stored = if tx.is_shared() {
        replace_on_postgres(tx, &rows).await?
    } else {
        replace_on_sqlite(tx, &rows).await?
    };
    let stored: HashSet<i64> = stored.into_iter().collect();
    let rows: Vec<_> = rows.iter().filter(|row| stored.contains(&key(row.code))).collect();
    for row in &rows {
        store_earlier_moves(tx, row.code, row.earlier.as_ref()).await?;
    }
    let changes: Vec<_> = rows.iter().map(|row| (row.code, row.revision)).collect();
    announce(tx, instance, &changes).await?;
    Ok(stored)
}

/// One text for any number of rows, so that a connection plans it once. It has no join: PostgreSQL
/// would lock the whole batch again for each row, and so fall further behind the more moves wait.
async fn replace_on_postgres(tx: &mut Tx, rows: &[Row]) -> Result<Vec<i64>> {
    // A record is compact JSON, which has no line break.
    let lines = |item: fn(&Row) -> String| rows.iter().map(item).collect::<Vec<_>>().join("\n");
    let query = sqlx::query_scalar(
        "WITH batch AS (SELECT CAST(string_to_array($1, chr(10)) AS BIGINT[]) AS codes,
             CAST(string_to_array($2, chr(10)) AS BIGINT[]) AS revisions,
             string_to_array($3, chr(10)) AS records)
         UPDATE matches SET revision = revision + 1,
             record = (SELECT records FROM batch)[array_position((SELECT codes FROM batch), code)]
         WHERE code = ANY (ARRAY(
             SELECT code FROM matches WHERE code = ANY (CAST((SELECT codes FROM batch) AS BIGINT[]))
             AND revision + 1
                 = (SELECT revisions FROM batch)[array_position((SELECT codes FROM batch), code)]
             FOR UPDATE SKIP LOCKED))
         RETURNING code",
    )
    .bind(lines(|row| key(row.code).to_string()))
    .bind(lines(|row| row.revision.to_string()))
    .bind(lines(|row| row.record.clone()));
    Ok(query.fetch_all(tx.connection()).await?)
}

async fn replace_on_sqlite(tx: &mut Tx, rows: &[Row]) -> Result<Vec<i64>> {
    let values =
        (0..rows.len()).map(|row| row * 3).map(|n| format!("(${}, ${}, ${})", n + 1, n + 2, n + 3));
    let values = values.collect::<Vec<_>>().join(", ");
    let mut query = sqlx::query_scalar(AssertSqlSafe(format!(
        "UPDATE matches SET revision = batch.column2, record = batch.column3
         FROM (VALUES {values}) AS batch WHERE code = batch.column1 AND revision = batch.column2 - 1
         RETURNING code"
    )));
    for row in rows {
        query = query.bind(key(row.code)).bind(row.revision as i64).bind(&row.record);
    }
    Ok(query.fetch_all(tx.connection()).await?)
}

pub async fn store_earlier_moves(
    tx: &mut Tx,
    code: MatchCode,
    earlier: Option<&EarlierMoves>,
) -> Result<()> {
    if let Some(EarlierMoves { last_number, moves }) = earlier {
        sqlx::query("INSERT INTO earlier_moves (code, last_number, moves) VALUES ($1, $2, $3)")
            .bind(key(code))
            .bind(*last_number as i64)
            .bind(serde_json::to_string(moves)?)
            .execute(tx.connection())
            .await?;
    }
    Ok(())
}

/// Tells the other instances of these revisions, if the transaction commits.
pub async fn announce(tx: &mut Tx, instance: i64, changes: &[(MatchCode, u64)]) -> Result<()> {
    let mut payload = instance.to_string();
    for (code, revision) in changes {
        write!(payload, " {code}:{revision}").ok();
    }
    tx.notify(CHANNEL, payload).await
}

/// The revisions in an announcement, unless `instance` made it itself.
pub fn announced(payload: &str, instance: i64) -> Vec<(MatchCode, u64)> {
    let mut words = payload.split(' ');
    if words.next().and_then(|sender| sender.parse().ok()) == Some(instance) {
        return Vec::new();
    }
    let pairs = words.filter_map(|word| word.split_once(':'));
    pairs
        .filter_map(|(code, revision)| Some((code.parse().ok()?, revision.parse().ok()?)))
        .collect()
}

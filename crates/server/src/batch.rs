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
    let list = |item: fn(usize) -> String| {
        (0..rows.len()).map(|row| item(row * 3 + 1)).collect::<Vec<_>>().join(", ")
    };
    let values = list(|n| format!("(${n}, ${}, ${})", n + 1, n + 2));
    let mut sql = format!(
        "UPDATE matches SET revision = batch.column2, record = batch.column3
         FROM (VALUES {values}) AS batch WHERE code = batch.column1 AND revision = batch.column2 - 1"
    );
    if tx.is_shared() {
        let codes = list(|n| format!("${n}"));
        sql += &format!(
            " AND code IN (SELECT code FROM matches WHERE code IN ({codes}) FOR UPDATE SKIP LOCKED)"
        );
    }
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql + " RETURNING code"));
    for row in &rows {
        query = query.bind(key(row.code)).bind(row.revision as i64).bind(&row.record);
    }
    let stored: HashSet<i64> = query.fetch_all(tx.connection()).await?.into_iter().collect();
    let rows: Vec<_> = rows.iter().filter(|row| stored.contains(&key(row.code))).collect();
    for row in &rows {
        store_earlier_moves(tx, row.code, row.earlier.as_ref()).await?;
    }
    let changes: Vec<_> = rows.iter().map(|row| (row.code, row.revision)).collect();
    announce(tx, instance, &changes).await?;
    Ok(stored)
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

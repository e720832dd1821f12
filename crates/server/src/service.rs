//! Keeps served time.
//!
//! Each instance renews one shared row every second. Whoever finds that row stale has found an
//! outage, and takes it out of served time for all. So an outage rewrites no match.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::time::timeout;

use crate::{
    app::App,
    clock,
    db::Tx,
    error::{Result, stopping, unavailable},
    served_time::{Reading, Row, SELECT, Service},
};

const BEAT: Duration = Duration::from_secs(1);
const WAIT_FOR_BEAT: Duration = Duration::from_secs(10);

/// The database's clock is the one that all instances share.
const POSTGRES_TIME: &str = "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
/// If this instance vanishes with the row locked, the others get it before that is an outage.
const POSTGRES_LET_GO: &str = "SET LOCAL idle_in_transaction_session_timeout = '1500ms'";

/// The time at which to record a change. It waits for a beat if the last is too old to go by.
pub async fn now(app: &App) -> Result<i64> {
    let service = &app.service;
    let written = service.reading.borrow().written;
    if written.is_none_or(|at| at.elapsed() > service.longest_stall) {
        next_beat(app).await?;
    }
    Ok(service.moment().now)
}

/// `time`, or less if it turns out not to have been served.
pub async fn confirm(app: &App, time: i64) -> Result<i64> {
    if app.service.certain() < time {
        next_beat(app).await?;
    }
    Ok(time.min(app.service.certain()))
}

async fn next_beat(app: &App) -> Result<()> {
    let (asked, mut readings) = (Some(Instant::now()), app.service.reading.subscribe());
    app.service.beat_wanted.notify_one();
    let beaten = async { readings.wait_for(|reading| reading.written >= asked).await.is_ok() };
    let waited = app.stopping.run_until_cancelled(timeout(WAIT_FOR_BEAT, beaten)).await;
    if waited.ok_or_else(stopping)? == Ok(true) { Ok(()) } else { Err(unavailable()) }
}

pub async fn keep_beating(app: Arc<App>) {
    loop {
        let pause = Duration::from_millis(app.service.moment().pause as u64);
        let rest = if pause.is_zero() { BEAT } else { pause.min(BEAT) };
        timeout(rest, app.service.beat_wanted.notified()).await.ok();
        beat(&app).await;
    }
}

/// A failure has been logged by the writer, and shows later as an outage.
pub async fn beat(app: &Arc<App>) {
    let shared = Arc::clone(app);
    let work = app.db.write(|tx| Box::pin(async move { renew(&shared, tx).await }));
    let Ok(reading) = work.await else { return };
    app.service.reading.send_replace(reading);
    let pause = (app.service.moment().pause > 0).then_some(reading.row.resumes_at);
    app.service.pause.send_if_modified(|known| std::mem::replace(known, pause) != pause);
}

async fn renew(app: &App, tx: &mut Tx) -> Result<Reading> {
    let Service { clock, longest_stall, reading, .. } = &app.service;
    // This changes nothing, but waits or fails wherever a move would.
    tx.execute("UPDATE matches SET revision = revision WHERE code = $1", -1).await?;
    if tx.is_shared() {
        sqlx::query(POSTGRES_LET_GO).execute(tx.connection()).await?;
    }
    let found = sqlx::query_as(tx.locking(SELECT)).fetch_optional(tx.connection()).await?;
    let now = if tx.is_shared() {
        sqlx::query_scalar(POSTGRES_TIME).fetch_one(tx.connection()).await?
    } else {
        clock::system_time()
    };
    let (now, written) = (now + clock.stepped(), Some(Instant::now()));

    let last = Row::new(found, now);
    let gap = Duration::from_millis(now.abs_diff(last.seen_at));
    // A full disk may still have room for this row, but not for a move.
    let times_full = app.db.times_full();
    let was_full = times_full != reading.borrow().times_full;
    let row = if gap > *longest_stall || was_full {
        tracing::info!(seconds = gap.as_secs(), "an outage is over, and is charged to no clock");
        last.after_outage(now, clock)
    } else {
        Row { seen_at: now, ..last }
    };
    sqlx::query(
        "INSERT INTO service (id, seen_at, resumes_at, lost) VALUES (1, $1, $2, $3)
         ON CONFLICT (id) DO UPDATE SET seen_at = $1, resumes_at = $2, lost = $3",
    )
    .bind(row.seen_at)
    .bind(row.resumes_at)
    .bind(row.lost)
    .execute(tx.connection())
    .await?;
    Ok(Reading { row, written, times_full })
}

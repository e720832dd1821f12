//! Served time, by which every match goes. It stands still while no instance can take a move.
//!
//! Each instance renews one shared row every second. Whoever finds that row stale has found an
//! outage, and takes it out of served time for all. So an outage rewrites no match.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Notify, watch},
    time::timeout,
};

use crate::{
    app::App,
    clock::{self, Clock},
    config::Config,
    db::{Database, Tx},
    error::{Result, stopping, unavailable},
    match_state::Moment,
};

const BEAT: Duration = Duration::from_secs(1);
/// How long served time stands after an outage, so that the players can reconnect.
const TIME_TO_RETURN: i64 = 30_000;
const WAIT_FOR_BEAT: Duration = Duration::from_secs(10);

const SELECT: &str = "SELECT seen_at, resumes_at, lost FROM service";

/// The database's clock is the one that all instances share.
const POSTGRES_TIME: &str = "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
/// If this instance vanishes with the row locked, the others get it before that is an outage.
const POSTGRES_LET_GO: &str = "SET LOCAL idle_in_transaction_session_timeout = '1500ms'";

#[derive(Clone, Copy)]
struct Row {
    seen_at: i64,
    resumes_at: i64,
    lost: i64,
}

impl Row {
    fn new(found: Option<(i64, i64, i64)>, now: i64) -> Self {
        let (seen_at, resumes_at, lost) = found.unwrap_or((now, 0, 0));
        Self { seen_at, resumes_at, lost }
    }

    fn moment(self, after: i64, clock: &Clock) -> Moment {
        let time = self.seen_at + after + clock.shifted();
        Moment {
            now: time.max(self.resumes_at) - self.lost,
            pause: (self.resumes_at - time).max(0),
        }
    }

    /// Served time takes up where it was last seen, whichever way the clock has gone since.
    fn after_outage(self, now: i64, clock: &Clock) -> Self {
        let resumes_at = now + clock.shifted() + TIME_TO_RETURN;
        Self { seen_at: now, resumes_at, lost: resumes_at - self.moment(0, clock).now }
    }
}

#[derive(Clone, Copy)]
struct Reading {
    row: Row,
    /// When this instance wrote it, by a clock that can't be set.
    written: Option<Instant>,
    /// The database's count of failures for want of room, as far as the row allows for them.
    times_full: u64,
}

pub struct Service {
    clock: Clock,
    longest_stall: Duration,
    reading: watch::Sender<Reading>,
    /// When the present pause ends. It changes only with the pause, so every socket can watch it.
    pause: watch::Sender<Option<i64>>,
    beat_wanted: Notify,
}

impl Service {
    /// Only reads, since an operator's command serves nobody.
    pub async fn open(db: &Database, config: &Config) -> Result<Self> {
        let found = sqlx::query_as(SELECT).fetch_optional(db.readers()).await?;
        let row = Row::new(found, clock::system_time() + config.clock.stepped());
        Ok(Self {
            clock: config.clock.clone(),
            longest_stall: config.longest_stall,
            reading: watch::Sender::new(Reading { row, written: None, times_full: 0 }),
            pause: watch::Sender::new(None),
            beat_wanted: Notify::new(),
        })
    }

    /// The best guess, which is good for showing and planning. An outage may yet take some back.
    pub fn moment(&self) -> Moment {
        let Reading { row, written, .. } = *self.reading.borrow();
        let since = written.map_or(Duration::ZERO, |at| at.elapsed().min(self.longest_stall));
        row.moment(since.as_millis() as i64, &self.clock)
    }

    /// The time that is known to have been served. Only by this may a match end.
    pub fn certain(&self) -> i64 {
        self.reading.borrow().row.moment(0, &self.clock).now
    }

    pub fn pauses(&self) -> watch::Receiver<Option<i64>> {
        self.pause.subscribe()
    }
}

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

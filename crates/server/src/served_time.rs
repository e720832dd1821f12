//! Served time, by which every match goes. It stands still while no instance can take a move.

use std::time::{Duration, Instant};

use tokio::sync::{Notify, watch};

use crate::{
    clock::{self, Clock},
    config::Config,
    db::Database,
    error::Result,
    match_state::Moment,
};

/// How long served time stands after an outage, so that the players can reconnect.
const TIME_TO_RETURN: i64 = 30_000;

pub const SELECT: &str = "SELECT seen_at, resumes_at, lost FROM service";

#[derive(Clone, Copy)]
pub struct Row {
    pub seen_at: i64,
    pub resumes_at: i64,
    pub lost: i64,
}

impl Row {
    pub fn new(found: Option<(i64, i64, i64)>, now: i64) -> Self {
        let (seen_at, resumes_at, lost) = found.unwrap_or((now, 0, 0));
        Self { seen_at, resumes_at, lost }
    }

    pub fn moment(self, after: i64, clock: &Clock) -> Moment {
        let time = self.seen_at + after + clock.shifted();
        Moment {
            now: time.max(self.resumes_at) - self.lost,
            pause: (self.resumes_at - time).max(0),
        }
    }

    /// Served time takes up where it was last seen, whichever way the clock has gone since.
    pub fn after_outage(self, now: i64, clock: &Clock) -> Self {
        let resumes_at = now + clock.shifted() + TIME_TO_RETURN;
        Self { seen_at: now, resumes_at, lost: resumes_at - self.moment(0, clock).now }
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub row: Row,
    /// When this instance wrote it, by a clock that can't be set.
    pub written: Option<Instant>,
    /// The database's count of failures for want of room, as far as the row allows for them.
    pub times_full: u64,
}

pub struct Service {
    pub clock: Clock,
    pub longest_stall: Duration,
    pub reading: watch::Sender<Reading>,
    /// When the present pause ends. It changes only with the pause, so every socket can watch it.
    pub pause: watch::Sender<Option<i64>>,
    pub beat_wanted: Notify,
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

//! Runs writes. SQLite has one writer, so those that are waiting share a transaction, and with it
//! one flush to disk. PostgreSQL runs each in its own.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

use futures_util::{FutureExt, future::BoxFuture};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Transaction};
use tokio::sync::mpsc::UnboundedReceiver;

use super::connect::{Engine, LastFailure};
use crate::{
    error::{Error, Result},
    metrics::Metrics,
};

const MAX_BATCH: usize = 128;

pub(super) type Job = Box<dyn for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<()>> + Send>;

/// What a transaction can hold, beside rows. So that none waits for another in a circle, locks are
/// taken in this order: a player, the seeks, matches, the ratings or a solution, and tallies.
pub enum Lock {
    Seeks,
    Ratings,
    /// Some bits of its digest.
    Solution(i64),
}

/// An open transaction.
pub struct Tx {
    engine: Engine,
    inner: Transaction<'static, Any>,
    after_commit: Vec<Box<dyn FnOnce() + Send>>,
}

impl Tx {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }

    /// Whether other transactions may be running too.
    pub fn is_shared(&self) -> bool {
        self.engine == Engine::Postgres
    }

    pub async fn execute(&mut self, sql: &'static str, parameter: i64) -> Result<()> {
        sqlx::query(sql).bind(parameter).execute(self.connection()).await?;
        Ok(())
    }

    /// Holds the lock until the transaction ends.
    pub async fn lock(&mut self, lock: Lock) -> Result<()> {
        let key = match lock {
            Lock::Seeks => 1,
            Lock::Ratings => 2,
            Lock::Solution(bits) => bits,
        };
        if self.is_shared() {
            self.execute("SELECT 1 FROM pg_advisory_xact_lock($1)", key).await?;
        }
        Ok(())
    }

    /// `select`, made to lock its rows against changes, but not against new references to them.
    /// On SQLite the transaction has locked everything already.
    pub fn locking(&self, select: &'static str) -> AssertSqlSafe<String> {
        let lock = if self.is_shared() { " FOR NO KEY UPDATE" } else { "" };
        AssertSqlSafe(format!("{select}{lock}"))
    }

    /// Tells every instance that listens on `channel`, if this commits.
    pub async fn notify(&mut self, channel: &'static str, payload: String) -> Result<()> {
        if self.is_shared() {
            let query = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(channel).bind(payload);
            query.execute(self.connection()).await?;
        }
        Ok(())
    }

    pub fn after_commit(&mut self, then: impl FnOnce() + Send + 'static) {
        self.after_commit.push(Box::new(then));
    }
}

#[derive(Clone)]
pub(super) struct Writer {
    pub engine: Engine,
    pub pool: AnyPool,
    pub metrics: Arc<Metrics>,
    pub last_failure: LastFailure,
    pub times_full: Arc<AtomicU64>,
}

impl Writer {
    pub async fn run(self, mut queue: UnboundedReceiver<Job>) {
        let mut jobs = Vec::new();
        while queue.recv_many(&mut jobs, MAX_BATCH).await > 0 {
            match self.engine {
                Engine::Sqlite => self.clone().commit(std::mem::take(&mut jobs)).await,
                Engine::Postgres => {
                    for job in jobs.drain(..) {
                        tokio::spawn(self.clone().commit(vec![job]));
                    }
                }
            }
        }
    }

    /// A failure drops the jobs' replies, which is how their callers learn of it.
    async fn commit(self, jobs: Vec<Job>) {
        let started = Instant::now();
        self.metrics.transactions.add(1);
        let outcome = AssertUnwindSafe(self.try_commit(jobs)).catch_unwind().await;
        self.metrics.transaction_micros.add(started.elapsed().as_micros() as u64);
        match outcome {
            Ok(Ok(())) => return,
            Ok(Err(error)) => {
                self.times_full.fetch_add(self.is_full(&error).into(), Ordering::Relaxed);
                tracing::error!(%error, "can't write to the database");
            }
            Err(_) => tracing::error!("a write panicked"),
        }
        self.metrics.failed_transactions.add(1);
    }

    /// Whether the disk is full or failing. No request can bring that about by what it says.
    fn is_full(&self, error: &Error) -> bool {
        let Error::Database(sqlx::Error::Database(error)) = error else { return false };
        let code = error.code().unwrap_or_default();
        match self.engine {
            // SQLITE_IOERR and SQLITE_FULL, in the low byte of an extended code.
            Engine::Sqlite => code.parse().is_ok_and(|code: u32| matches!(code & 0xff, 10 | 13)),
            Engine::Postgres => matches!(&*code, "53100" | "58030"),
        }
    }

    async fn try_commit(&self, jobs: Vec<Job>) -> Result<()> {
        let inner = match self.engine {
            Engine::Sqlite => self.pool.begin_with("BEGIN IMMEDIATE").await?,
            Engine::Postgres => self.pool.begin().await?,
        };
        let mut tx = Tx { engine: self.engine, inner, after_commit: Vec::new() };
        // Noted while the connection is still held, so that nobody gets it next.
        for job in jobs {
            job(&mut tx).await.inspect_err(|_| self.last_failure.set())?;
        }
        tx.inner.commit().await?;
        tx.after_commit.into_iter().for_each(|then| then());
        Ok(())
    }
}

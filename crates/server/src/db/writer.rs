//! Runs writes. SQLite has one writer, so those that are waiting share a transaction, and with it
//! one flush to disk. PostgreSQL runs each in its own.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Instant};

use futures_util::{FutureExt, future::BoxFuture};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Transaction};
use tokio::sync::mpsc::UnboundedReceiver;

use super::connect::Engine;
use crate::{error::Result, metrics::Metrics};

const MAX_BATCH: usize = 128;

pub(super) type Job = Box<dyn for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<()>> + Send>;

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

    /// `select`, made to lock its rows. On SQLite the transaction has locked everything already.
    pub fn locking(&self, select: &'static str) -> AssertSqlSafe<String> {
        let lock = if self.engine == Engine::Postgres { " FOR UPDATE" } else { "" };
        AssertSqlSafe(format!("{select}{lock}"))
    }

    /// Tells every instance that listens on `channel`, if this commits.
    pub async fn notify(&mut self, channel: &'static str, payload: String) -> Result<()> {
        if self.engine == Engine::Postgres {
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
            Ok(Err(error)) => tracing::error!(%error, "can't write to the database"),
            Err(_) => tracing::error!("a write panicked"),
        }
        self.metrics.failed_transactions.add(1);
    }

    async fn try_commit(&self, jobs: Vec<Job>) -> Result<()> {
        let inner = match self.engine {
            Engine::Sqlite => self.pool.begin_with("BEGIN IMMEDIATE").await?,
            Engine::Postgres => self.pool.begin().await?,
        };
        let mut tx = Tx { engine: self.engine, inner, after_commit: Vec::new() };
        for job in jobs {
            job(&mut tx).await?;
        }
        tx.inner.commit().await?;
        tx.after_commit.into_iter().for_each(|then| then());
        Ok(())
    }
}

//! SQLite or PostgreSQL behind one interface. The same SQL runs on both.

mod connect;
mod location;
mod writer;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use connect::{Engine, Pools};
use futures_util::future::BoxFuture;
pub use location::{Location, without_secrets};
use sqlx::{Any, AnyPool, Encode, Type};
use tile_protocol::Reason;
use tokio::sync::{Semaphore, mpsc, oneshot};
use writer::{Job, Writer};
pub use writer::{Lock, Tx};

use crate::{
    error::{Error, Result, StartError, refuse, unavailable},
    metrics::Metrics,
};

/// More than one for every socket, so that they can all leave at once.
const MAX_WAITING_WRITES: usize = 16_384;

#[derive(Clone)]
pub struct Database {
    engine: Engine,
    readers: AnyPool,
    writers: AnyPool,
    jobs: mpsc::UnboundedSender<Job>,
    queue_slots: Arc<Semaphore>,
    times_full: Arc<AtomicU64>,
}

impl Database {
    pub async fn open(url: &str, metrics: Arc<Metrics>) -> Result<Self, StartError> {
        let Pools { engine, readers, writers, last_failure } =
            connect::connect(url).await.map_err(|why| StartError::Database {
                url: without_secrets(url),
                why: why.to_string(),
            })?;
        let (jobs, queue) = mpsc::unbounded_channel();
        let (pool, times_full) = (writers.clone(), Arc::default());
        let writer =
            Writer { engine, pool, metrics, last_failure, times_full: Arc::clone(&times_full) };
        tokio::spawn(writer.run(queue));
        let queue_slots = Arc::new(Semaphore::new(MAX_WAITING_WRITES));
        Ok(Self { engine, readers, writers, jobs, queue_slots, times_full })
    }

    /// Whether other instances may be using the database too.
    pub fn is_shared(&self) -> bool {
        self.engine == Engine::Postgres
    }

    pub fn readers(&self) -> &AnyPool {
        &self.readers
    }

    pub fn waiting_writes(&self) -> usize {
        MAX_WAITING_WRITES - self.queue_slots.available_permits()
    }

    /// How many transactions have failed for a full or failing disk.
    pub fn times_full(&self) -> u64 {
        self.times_full.load(Ordering::Relaxed)
    }

    /// Runs `work` in a transaction, and returns once that is on disk. It runs to its end even if
    /// the caller goes away.
    ///
    /// `work` must refuse before it writes: the transaction may be shared, so a refusal rolls
    /// nothing back. Any other error rolls it all back.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<T>> + Send + 'static,
    ) -> Result<T> {
        let slot = (Arc::clone(&self.queue_slots).try_acquire_owned())
            .map_err(|_| refuse(Reason::Unavailable, "The server is busy. Try again later."))?;
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |tx| {
            Box::pin(async move {
                let outcome = match work(tx).await {
                    outcome @ (Ok(_) | Err(Error::Refused(_))) => outcome,
                    Err(failure) => return Err(failure),
                };
                tx.after_commit(move || drop((reply.send(outcome), slot)));
                Ok(())
            })
        });
        self.jobs.send(job).map_err(|_| unavailable())?;
        answer.await.map_err(|_| unavailable())?
    }

    /// [`Self::write`] for one statement with one parameter.
    pub async fn execute(
        &self,
        sql: &'static str,
        parameter: impl for<'a> Encode<'a, Any> + Type<Any>,
    ) -> Result<()> {
        let query = sqlx::query(sql).bind(parameter);
        let work = self.write(|tx| Box::pin(async { Ok(query.execute(tx.connection()).await?) }));
        work.await.map(drop)
    }

    /// Waits for the writes in hand, whose callers may have gone.
    pub async fn close(&self) {
        let _all = self.queue_slots.acquire_many(MAX_WAITING_WRITES as u32).await;
        self.readers.close().await;
        self.writers.close().await;
    }
}

//! SQLite or PostgreSQL behind one interface. The same SQL runs on both.

mod connect;
mod writer;

use std::sync::Arc;

use connect::Engine;
use futures_util::future::BoxFuture;
use sqlx::AnyPool;
use tile_protocol::Reason;
use tokio::sync::{Semaphore, mpsc, oneshot};
pub use writer::Tx;
use writer::{Job, Writer};

use crate::{
    error::{Error, Result, StartError, refuse, unavailable},
    metrics::Metrics,
};

/// More than one for every socket, so that they can all leave at once.
const MAX_WAITING_WRITES: usize = 16_384;

pub struct Database {
    engine: Engine,
    readers: AnyPool,
    writers: AnyPool,
    jobs: mpsc::UnboundedSender<Job>,
    queue_slots: Arc<Semaphore>,
}

impl Database {
    pub async fn open(url: &str, metrics: Arc<Metrics>) -> Result<Self, StartError> {
        let (engine, readers, writers) = connect::connect(url).await.map_err(|why| {
            StartError::Database { url: connect::without_secrets(url), why: why.to_string() }
        })?;
        let (jobs, queue) = mpsc::unbounded_channel();
        tokio::spawn(Writer { engine, pool: writers.clone(), metrics }.run(queue));
        let queue_slots = Arc::new(Semaphore::new(MAX_WAITING_WRITES));
        Ok(Self { engine, readers, writers, jobs, queue_slots })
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

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

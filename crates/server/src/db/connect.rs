//! From a URL to migrated pools of connections whose commits are durable.

use std::{
    error::Error,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use sqlx::{
    AnyConnection, AnyPool, Connection, SqlStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use super::location::Location;

/// In order. Add to the end, and never change one that was released.
const MIGRATIONS: [(&str, &str); 4] = [
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("opponents", include_str!("../../migrations/0002_opponents.sql")),
    ("fair play", include_str!("../../migrations/0003_fair_play.sql")),
    ("fair boards", include_str!("../../migrations/0004_fair_boards.sql")),
];

const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -8192";

/// Anything stronger than `off`, such as waiting for a standby, is left as it is. The timeouts free
/// the locks of an instance that has vanished. What is read after a lock must be the latest.
const POSTGRES_SETTINGS: &str = "SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '20s';
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning";

const READERS: u32 = 4;
const POSTGRES_WRITERS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

pub struct Pools {
    pub engine: Engine,
    pub readers: AnyPool,
    pub writers: AnyPool,
    pub last_failure: LastFailure,
}

/// When a write last failed. A connection from before then is not used again: it may lead to a
/// server that has become a standby, or have been made while the database was read-only.
#[derive(Clone, Default)]
pub struct LastFailure(Arc<Mutex<Option<Instant>>>);

impl LastFailure {
    pub fn set(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    fn is_within(&self, age: Duration) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_some_and(|at| at.elapsed() < age)
    }
}

pub async fn connect(url: &str) -> Result<Pools, Box<dyn Error + Send + Sync>> {
    sqlx::any::install_default_drivers();
    let location = Location::parse(url)?;
    let url = location.url();
    let (engine, settings, writers) = match location {
        Location::Sqlite(_) => (Engine::Sqlite, SQLITE_SETTINGS, 1),
        Location::Postgres(_) => (Engine::Postgres, POSTGRES_SETTINGS, POSTGRES_WRITERS),
    };

    // A pool would retry for a while, and then report only that it had timed out.
    let mut first = AnyConnection::connect(&url).await?;
    sqlx::raw_sql(settings).execute(&mut first).await?;
    match migrator().run_direct(None, &mut first, false).await {
        Err(MigrateError::VersionMissing(version)) => {
            return Err(format!("a newer release has migrated it to version {version}").into());
        }
        outcome => outcome?,
    }
    first.close().await?;

    let last_failure = LastFailure::default();
    let pool = |size| {
        let last_failure = last_failure.clone();
        AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(Duration::from_secs(5))
            // Or an overloaded server would log a warning for every write.
            .acquire_slow_threshold(Duration::MAX)
            .test_before_acquire(engine == Engine::Postgres)
            .before_acquire(move |_, connection| {
                let is_suspect =
                    engine == Engine::Postgres && last_failure.is_within(connection.age);
                Box::pin(async move { Ok(!is_suspect) })
            })
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            .connect_lazy(&url)
    };
    Ok(Pools { engine, readers: pool(READERS)?, writers: pool(writers)?, last_failure })
}

fn migrator() -> Migrator {
    let migrations = MIGRATIONS.into_iter().zip(1..).map(|((name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect())
}

//! From a URL to migrated pools of connections whose commits are durable.

use std::{error::Error, time::Duration};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{
    AnyConnection, AnyPool, Connection, SqlStr,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// In order. Add to the end, and never change one that was released.
const MIGRATIONS: [(&str, &str); 1] = [("start", include_str!("../../migrations/0001_start.sql"))];

const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -8192";

/// Anything stronger than `off`, such as waiting for a standby, is left as it is. The timeouts free
/// the locks of an instance that has vanished.
const POSTGRES_SETTINGS: &str = "SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '20s';
    SET client_min_messages = warning";

const READERS: u32 = 4;
const POSTGRES_WRITERS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

/// The engine, a pool for reading and one for writing.
pub async fn connect(
    url: &str,
) -> Result<(Engine, AnyPool, AnyPool), Box<dyn Error + Send + Sync>> {
    sqlx::any::install_default_drivers();
    let (engine, url, settings, writers) = match url.split_once("://") {
        Some(("sqlite", "" | ":memory:")) => return Err("it must name a file".into()),
        Some(("sqlite", path)) => {
            let path = utf8_percent_encode(path, NON_ALPHANUMERIC);
            (Engine::Sqlite, format!("sqlite:{path}?mode=rwc"), SQLITE_SETTINGS, 1)
        }
        Some(("postgres" | "postgresql", _)) => {
            (Engine::Postgres, url.to_owned(), POSTGRES_SETTINGS, POSTGRES_WRITERS)
        }
        _ => return Err("it must start with sqlite:// or postgres://".into()),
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

    let pool = |size| {
        AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(Duration::from_secs(5))
            // Or an overloaded server would log a warning for every write.
            .acquire_slow_threshold(Duration::MAX)
            .test_before_acquire(engine == Engine::Postgres)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            .connect_lazy(&url)
    };
    Ok((engine, pool(READERS)?, pool(writers)?))
}

fn migrator() -> Migrator {
    let migrations = MIGRATIONS.into_iter().zip(1..).map(|((name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// The URL without the places where a password may stand.
pub fn without_secrets(url: &str) -> String {
    if url.starts_with("sqlite") {
        return url.to_owned();
    }
    let (scheme, rest) = url.split_at(url.find("://").map_or(0, |at| at + 3));
    let rest = rest.rsplit('@').next().and_then(|rest| rest.split('?').next());
    format!("{scheme}{}", rest.unwrap_or_default())
}

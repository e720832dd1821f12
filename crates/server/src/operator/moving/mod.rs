//! Copies everything into an empty database of either kind, in one transaction.

mod catalogue;
mod rows;

use std::sync::Arc;

use catalogue::{MIGRATIONS, count_rows, is_postgres, tables};
use sqlx::{AnyConnection, Connection};

use super::{Outcome, backup::create_private, cannot_use, locate};
use crate::{
    db::{Database, Location, without_secrets},
    startup,
};

/// Returns a sentence that says what was copied.
pub async fn copy_all(source: &str, target: &str) -> Outcome<String> {
    // Neither database is changed until both have passed their checks.
    let target_location = locate(target)?;
    let mut from = connect(source).await?;
    if !tables(&mut from).await?.iter().any(|table| table == MIGRATIONS) {
        return Err(cannot_use(source, "no server has run on it, so there is nothing to move"));
    }
    check_unserved(source, &mut from).await?;
    if let Location::Sqlite(file) = target_location
        && !file.exists()
    {
        create_private(&file).map_err(|why| cannot_use(target, why))?;
    }
    let mut to = connect(target).await?;
    check_empty(target, &mut to).await?;
    for url in [target, source] {
        Database::open(url, Arc::default()).await?.close().await;
    }
    let outcome = copy_tables(&mut from, &mut to).await;
    // SQLite folds its `-wal` file in on closing, and only then is the file whole by itself.
    from.close().await.and(to.close().await)?;
    let (tables, rows) = outcome.map_err(|why| format!("nothing was copied: {why}"))?;
    let target = without_secrets(target);
    Ok(format!("Copied {rows} rows in {tables} tables to {target}, and the counts agree."))
}

async fn connect(url: &str) -> Outcome<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(&locate(url)?.url()).await.map_err(|why| cannot_use(url, why))
}

/// What a running server acknowledged after the copy would be lost.
async fn check_unserved(url: &str, connection: &mut AnyConnection) -> Outcome<()> {
    let is_served = match locate(url)? {
        Location::Sqlite(file) => startup::is_claimed(&file),
        Location::Postgres(_) => {
            // Every instance listens for the others.
            let listeners = "SELECT 1 FROM pg_stat_activity
                WHERE datname = current_database() AND query LIKE 'LISTEN %'";
            sqlx::query(listeners).fetch_optional(connection).await?.is_some()
        }
    };
    if is_served {
        Err(cannot_use(url, "a server is running on it; stop that first"))
    } else {
        Ok(())
    }
}

async fn check_empty(url: &str, connection: &mut AnyConnection) -> Outcome<()> {
    for table in tables(connection).await.map_err(|why| cannot_use(url, why))? {
        if table != MIGRATIONS && count_rows(connection, &table).await? > 0 {
            return Err(cannot_use(url, format!("it is not empty: its table {table:?} has rows")));
        }
    }
    Ok(())
}

/// Returns the numbers of tables and of rows.
async fn copy_tables(from: &mut AnyConnection, to: &mut AnyConnection) -> Outcome<(usize, i64)> {
    // Either way, all that is read is of one moment.
    let begin = if is_postgres(from) { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
    let (mut from, mut to) = (from.begin_with(begin).await?, to.begin().await?);
    let (mut names, known) = (tables(&mut from).await?, tables(&mut to).await?);
    names.retain(|table| table != MIGRATIONS);
    if let Some(table) = names.iter().find(|table| !known.contains(table)) {
        let why = format!("the table {table:?} is not the server's; create it in the target too");
        return Err(why.into());
    }
    let mut total = 0;
    for table in &names {
        let copied = rows::copy(&mut from, &mut to, table).await;
        copied.map_err(|why| format!("in the table {table:?}: {why}"))?;
        let (had, has) = (count_rows(&mut from, table).await?, count_rows(&mut to, table).await?);
        if had != has {
            return Err(format!("the table {table:?} has {had} rows, but its copy {has}").into());
        }
        total += has;
    }
    to.commit().await?;
    Ok((names.len(), total))
}

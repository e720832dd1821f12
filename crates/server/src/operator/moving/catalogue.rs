//! Asks a database which tables it has, so that no list of them has to be kept here.

use sqlx::{AnyConnection, AssertSqlSafe};

use crate::operator::Outcome;

/// Each database keeps its own, and the two kinds differ in its columns.
pub const MIGRATIONS: &str = "_sqlx_migrations";

/// Each query gives a table and one that it refers to, with a row to itself for every table.
const IN_SQLITE: &str = "WITH tables AS (
        SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'
    )
    SELECT name, name FROM tables UNION
    SELECT name, keys.\"table\" FROM tables, pragma_foreign_key_list(name) AS keys ORDER BY 1";
const IN_POSTGRES: &str = "WITH tables AS (
        SELECT pg_class.oid AS id, CAST(relname AS TEXT) AS name FROM pg_class
        JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE relkind IN ('r', 'p') AND nspname = current_schema()
    )
    SELECT name, name FROM tables UNION
    SELECT own.name, other.name FROM pg_constraint
    JOIN tables AS own ON own.id = conrelid JOIN tables AS other ON other.id = confrelid ORDER BY 1";

pub fn is_postgres(connection: &AnyConnection) -> bool {
    connection.backend_name() == "PostgreSQL"
}

/// Every table, each after those that it refers to, unless they refer to each other in a circle.
pub async fn tables(connection: &mut AnyConnection) -> Outcome<Vec<String>> {
    let select = if is_postgres(connection) { IN_POSTGRES } else { IN_SQLITE };
    let mut links: Vec<(String, String)> = sqlx::query_as(select).fetch_all(connection).await?;
    let mut ordered = Vec::new();
    while let Some((first, _)) = links.first() {
        let is_free = |table: &&String| links.iter().all(|(from, to)| from != *table || to == from);
        let next = links.iter().map(|(table, _)| table).find(is_free).unwrap_or(first).clone();
        links.retain(|(from, to)| *from != next && *to != next);
        ordered.push(next);
    }
    Ok(ordered)
}

pub async fn count_rows(connection: &mut AnyConnection, table: &str) -> Outcome<i64> {
    let count = AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", quoted(table)));
    Ok(sqlx::query_scalar(count).fetch_one(connection).await?)
}

pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

//! Copies a table's rows, whatever its columns are.

use futures_util::TryStreamExt;
use sqlx::{
    AnyConnection, Arguments, AssertSqlSafe, Column, Row, ValueRef,
    any::{AnyArguments, AnyRow, AnyTypeInfoKind as Kind},
};

use super::catalogue::quoted;
use crate::operator::Outcome;

/// Well within both databases' limits on parameters.
const ROWS_PER_STATEMENT: usize = 100;

pub async fn copy(from: &mut AnyConnection, to: &mut AnyConnection, table: &str) -> Outcome<()> {
    let select = AssertSqlSafe(format!("SELECT * FROM {}", quoted(table)));
    let mut pieces = sqlx::query(select).fetch(from).try_chunks(ROWS_PER_STATEMENT);
    while let Some(rows) = pieces.try_next().await.map_err(|failed| failed.1)? {
        insert(to, table, &rows).await?;
    }
    Ok(())
}

async fn insert(to: &mut AnyConnection, table: &str, rows: &[AnyRow]) -> Outcome<()> {
    let Some(columns) = rows.first().map(Row::columns) else { return Ok(()) };
    let mut arguments = AnyArguments::default();
    let mut tuples = Vec::new();
    for row in rows {
        let values = (0..columns.len()).map(|column| bind(&mut arguments, row, column));
        tuples.push(format!("({})", values.collect::<Outcome<Vec<_>>>()?.join(", ")));
    }
    let names: Vec<_> = columns.iter().map(|column| quoted(column.name())).collect();
    let (table, names, tuples) = (quoted(table), names.join(", "), tuples.join(", "));
    let insert = AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {tuples}"));
    sqlx::query_with(insert, arguments).execute(to).await?;
    Ok(())
}

/// Returns what stands for the value in the statement.
fn bind(arguments: &mut AnyArguments, row: &AnyRow, column: usize) -> Outcome<String> {
    match row.try_get_raw(column)?.type_info().kind() {
        // As a parameter it would need its column's type.
        Kind::Null => return Ok("NULL".into()),
        Kind::SmallInt | Kind::Integer | Kind::BigInt => {
            arguments.add(row.try_get::<i64, _>(column)?)?;
        }
        Kind::Real => arguments.add(row.try_get::<f32, _>(column)?)?,
        Kind::Double => arguments.add(row.try_get::<f64, _>(column)?)?,
        Kind::Text => arguments.add(row.try_get::<String, _>(column)?)?,
        Kind::Blob => arguments.add(row.try_get::<Vec<u8>, _>(column)?)?,
        Kind::Bool => arguments.add(row.try_get::<bool, _>(column)?)?,
    }
    Ok(format!("${}", arguments.len()))
}

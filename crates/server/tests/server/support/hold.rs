use sqlx::{AnyConnection, Connection};
use tokio::runtime::{Builder, Runtime};

use super::Database;

/// An open transaction, whose locks keep the server waiting until this is dropped.
pub struct Hold(Runtime, AnyConnection);

impl Hold {
    pub fn new(database: &Database, sql: &'static str) -> Self {
        sqlx::any::install_default_drivers();
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut connection = runtime.block_on(AnyConnection::connect(&database.url)).unwrap();
        runtime.block_on(sqlx::raw_sql(sql).execute(&mut connection)).unwrap();
        Self(runtime, connection)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.block_on(sqlx::raw_sql("ROLLBACK").execute(&mut self.1)).ok();
    }
}

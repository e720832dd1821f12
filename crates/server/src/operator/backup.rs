//! Copies the database as it is at one moment. It is not migrated, so a copy can precede an update.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use sqlx::{AnyConnection, Connection};

use super::Outcome;
use crate::db::Location;

/// An earlier backup is replaced only once the new one is whole, and on disk.
pub async fn write(database: &Location, target: &Path) -> Outcome<()> {
    if let (Location::Sqlite(file), Ok(target)) = (database, target.canonicalize())
        && file.canonicalize()? == target
    {
        return Err(format!("{target:?} is the database itself").into());
    }
    let cannot_write = |error| format!("can't write {target:?}: {error}");
    let partial = target.with_added_extension(format!("{:08x}.partial", rand::random::<u32>()));
    let file = create_private(&partial).map_err(cannot_write)?;
    let outcome = copy(database, &partial).await.and_then(|()| {
        Ok(file.sync_all().and_then(|()| fs::rename(&partial, target)).map_err(cannot_write)?)
    });
    outcome.inspect_err(|_| _ = fs::remove_file(&partial))
}

/// The database holds the key that signs push messages.
pub fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

async fn copy(database: &Location, to: &Path) -> Outcome<()> {
    match database {
        Location::Sqlite(_) => {
            sqlx::any::install_default_drivers();
            let mut connection = AnyConnection::connect(&database.url()).await?;
            let to = std::path::absolute(to)?;
            let to = to.to_str().ok_or("the backup's path must be in UTF-8")?;
            sqlx::query("VACUUM INTO $1").bind(to).execute(&mut connection).await?;
            Ok(connection.close().await?)
        }
        Location::Postgres(url) => {
            let mut dump = Command::new("pg_dump");
            dump.args(["--format=custom", "--dbname", url, "--file"]).arg(to);
            let status = dump.status().map_err(|error| format!("can't run pg_dump: {error}"))?;
            if status.success() { Ok(()) } else { Err(format!("pg_dump failed ({status})").into()) }
        }
    }
}

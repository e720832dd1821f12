//! What is checked before serving: mistakes that are refused, and those that only get a warning.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
};

use crate::{config::Config, db::Location, error::StartError};

pub fn check_web_folder(config: &Config) -> Result<(), StartError> {
    let Some(web) = &config.web else { return Ok(()) };
    let folder = web.canonicalize().ok().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| StartError::Web(web.clone()))?;
    if let Ok(Location::Sqlite(file)) = Location::parse(&config.database)
        && real_places(&file).any(|place| place.starts_with(&folder))
    {
        return Err(StartError::DatabaseInWeb(web.clone()));
    }
    Ok(())
}

/// The folder that a file is named in, even if it is not there yet, and where a link leads.
fn real_places(file: &Path) -> impl Iterator<Item = PathBuf> {
    let folder = Path::new(".").join(file).parent().and_then(|folder| folder.canonicalize().ok());
    folder.into_iter().chain(file.canonicalize())
}

/// Marks a SQLite file as served for as long as the result is kept, and warns if it already is.
/// The lock is on a file beside it: closing the database's own would drop SQLite's locks.
pub fn claim_sqlite_file(config: &Config) -> Option<File> {
    let Ok(Location::Sqlite(file)) = Location::parse(&config.database) else { return None };
    let lock = File::options().create(true).append(true).open(lock_file(&file)?).ok()?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        tracing::warn!(
            "another server is using {file:?}, and their players won't see each other's moves; \
             stop one of them, or use PostgreSQL"
        );
    }
    Some(lock)
}

/// Whether a server has claimed this SQLite file.
pub fn is_claimed(file: &Path) -> bool {
    let lock = lock_file(file).and_then(|name| File::open(name).ok());
    lock.is_some_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn lock_file(file: &Path) -> Option<PathBuf> {
    let mut name = file.canonicalize().ok()?.into_os_string();
    name.push("-lock");
    Some(name.into())
}

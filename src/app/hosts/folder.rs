//! A [`Store`] of files in one folder.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::PathBuf,
};

use tile_model::MAX_STORED_BYTES;

use crate::base::storage::{Store, StoreError};

pub(super) struct Folder {
    path: PathBuf,
    /// Held while the game runs, so that a second copy can't overwrite this one's moves.
    lock: Result<Option<File>, HeldByAnotherCopy>,
}

struct HeldByAnotherCopy;

impl Folder {
    pub fn open(path: PathBuf) -> Self {
        // A folder that can't be made or locked shows its fault when the first write fails.
        let file = fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock"))).ok();
        let lock = match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(HeldByAnotherCopy),
            _ => Ok(file),
        };
        Self { path, lock }
    }

    fn check_lock(&self) -> Result<(), StoreError> {
        match self.lock {
            Ok(_) => Ok(()),
            Err(HeldByAnotherCopy) => Err(StoreError::OtherCopy),
        }
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let file = match File::open(self.path.join(name)) {
            Ok(file) => file,
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut bytes = Vec::new();
        file.take(MAX_STORED_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.check_lock()?;
        fs::create_dir_all(&self.path)?;
        // One fixed name, so that a kill in mid-write leaves no litter that grows.
        let draft = self.path.join(format!("{name}.new"));
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(fs::rename(draft, self.path.join(name))?)
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.check_lock()?;
        match fs::remove_file(self.path.join(name)) {
            Err(error) if !is_absent(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        self.check_lock()?;
        let mut number = 1;
        loop {
            let aside = format!("{name}.aside-{number}");
            if !self.path.join(&aside).try_exists()? {
                fs::rename(self.path.join(name), self.path.join(&aside))?;
                return Ok(aside);
            }
            number += 1;
        }
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

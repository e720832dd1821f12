//! Of the copies of the game that share a folder, only the one that started last saves.
//!
//! Every running copy holds a shared lock on the file `lock`. One that starts beside another makes
//! the file `turn` a byte longer, which needs no room on the disk and no answer from the other.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use crate::base::storage::StoreError;

const RUNNING: &str = "lock";
const TURN: &str = "turn";

pub(super) struct Turn {
    folder: PathBuf,
    /// The length that `turn` has while this copy saves. `None` if it only reads.
    length: Option<u64>,
    _running: Option<File>,
}

impl Turn {
    /// A folder that can't be made or locked shows its fault when the first write fails.
    pub fn take(folder: &Path, takes_over: bool) -> Self {
        let (turn, running) = (open(folder, TURN), open(folder, RUNNING));
        let mut length = Some(0);
        if let (Some(turn), Some(running)) = (&turn, &running) {
            // This waits for a write that is under way.
            let _ = turn.lock();
            let is_held = |tried| matches!(tried, Err(TryLockError::WouldBlock));
            let is_alone = !is_held(running.try_lock());
            let _ = running.unlock();
            let can_share = !is_held(running.try_lock_shared());
            let last = length_of_turn(folder);
            length = match is_alone {
                true => Some(last),
                false => Some(last + 1)
                    .filter(|&next| takes_over && can_share && turn.set_len(next).is_ok()),
            };
        }
        Self { folder: folder.into(), length, _running: running }
    }

    pub fn is_over(&self) -> bool {
        self.length.is_none_or(|own| length_of_turn(&self.folder) > own)
    }

    /// No other copy can take over until what this returns is dropped.
    pub fn hold(&self) -> Result<Option<File>, StoreError> {
        let held = open(&self.folder, TURN).inspect(|turn| _ = turn.lock_shared());
        if self.is_over() { Err(StoreError::OtherCopy) } else { Ok(held) }
    }
}

fn open(folder: &Path, name: &str) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(name)).ok()
}

fn length_of_turn(folder: &Path) -> u64 {
    fs::metadata(folder.join(TURN)).map_or(0, |turn| turn.len())
}

use std::io;

use crate::base::text::{Phrase, io_cause, msg};

/// Where named texts outlast the process: a folder, or the browser's storage.
pub(crate) trait Store: Send + Sync + 'static {
    /// `None` if nothing was ever written under this name.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces the text whole or not at all.
    fn write(&self, name: &str, text: &str) -> Result<(), StoreError>;

    /// As [`Self::write`], but quickly: the text outlasts a crash, and perhaps not a power cut.
    fn jot(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.write(name, text)
    }

    /// Writes each name's text or, if one is refused, none. `done` may be called later.
    fn write_together(&self, texts: Vec<(String, String)>, done: Done);

    /// It is no fault if there is no such text.
    fn remove(&self, name: &str) -> Result<(), StoreError>;

    fn names(&self) -> Vec<String>;

    /// Moves what is stored to a name that nothing writes to, and returns that name.
    fn set_aside(&self, name: &str) -> Result<String, StoreError>;

    /// A store that finishes writes after it has accepted them wakes the loop when this changes.
    fn backlog(&self) -> Backlog {
        Backlog::Empty
    }

    /// Whether another copy of the game saves here now, so that this one no longer can.
    fn is_taken_over(&self) -> bool {
        false
    }
}

pub(crate) type Done = Box<dyn FnOnce(Result<(), StoreError>) + Send>;

/// The writes that a store has accepted, but would lose if the game ended now.
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser has any"))]
pub(crate) enum Backlog {
    Empty,
    Writing,
    /// The store tries them again by itself.
    Failed(StoreError),
}

#[derive(Debug)]
#[allow(dead_code, reason = "no platform has every kind")]
pub(crate) enum StoreError {
    OtherCopy,
    OtherTab,
    SwitchedOff,
    Full,
    Refused,
    System(io::Error),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl StoreError {
    /// Part of a sentence.
    pub(super) fn cause(&self) -> Phrase {
        match self {
            Self::OtherCopy => msg!("storage-other-copy"),
            Self::OtherTab => msg!("storage-other-tab"),
            Self::SwitchedOff => msg!("storage-off"),
            Self::Full => msg!("storage-full"),
            Self::Refused => msg!("storage-refused"),
            Self::System(error) => io_cause(error),
        }
    }
}

//! `last-run.ron`: how far the game has got. It is written beforehand, since an optimised build
//! ends at a fault with no chance to say anything.

use std::fmt;

use serde::{Deserialize, Serialize};
use tile_model::Stored;

use crate::base::storage::{Store, StoreError};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Note {
    pub run: Option<Trace>,
    /// Where the start before that one stopped, if it did.
    pub failed_start: Option<Trace>,
    /// The latest that is known of, as it goes into a bug report.
    pub fault: Option<String>,
    pub aside: Vec<Aside>,
}

impl Stored for Note {
    const FILE: &'static str = "last-run.ron";
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Trace {
    version: String,
    pub step: Step,
    pub file: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Step {
    Reading,
    Showing,
    /// The start has finished.
    Playing,
}

/// A file that this version of the game could not read and live.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Aside {
    version: String,
    file: String,
    kept_as: String,
}

impl Trace {
    pub fn new(step: Step, file: String) -> Self {
        Self { version: VERSION.into(), step, file }
    }
}

/// For those who mend the game, so it is never translated.
impl fmt::Display for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Tile Rotation {}: {:?} {}", self.version, self.step, self.file)
    }
}

impl Note {
    /// A power cut may have spoilt it, and then nothing of the player's is lost.
    pub fn read(store: &dyn Store) -> Self {
        let bytes = store.read(Self::FILE).ok().flatten();
        bytes.and_then(|bytes| tile_model::decode(&bytes).ok()).unwrap_or_default()
    }

    /// A store that refuses it will refuse the next move too, and the player is told then.
    pub fn jot(&self, store: &dyn Store) {
        if let Ok(text) = tile_model::encode(self) {
            let _ = store.jot(Self::FILE, &text);
        }
    }

    pub fn unfinished_start(&self) -> Option<&Trace> {
        self.run.as_ref().filter(|run| run.step != Step::Playing)
    }

    /// The file that two starts in a row stopped at, in this version. The step is `Reading` only
    /// if neither got further.
    pub fn repeated_failure(&self) -> Option<Trace> {
        let (last, before) = (self.unfinished_start()?, self.failed_start.as_ref()?);
        let step = if last.step == before.step { last.step } else { Step::Showing };
        let is_repeated = last.file == before.file && before.version == VERSION;
        is_repeated.then(|| Trace { step, ..last.clone() })
    }

    /// Returns the name that it is kept under. An export may have moved it already.
    pub fn set_aside(&mut self, file: &str, store: &dyn Store) -> Option<String> {
        if let Ok(kept_as) = store.set_aside(file) {
            self.aside.push(Aside { version: VERSION.into(), file: file.into(), kept_as });
        }
        Some(self.aside.iter().rfind(|it| it.file == file)?.kept_as.clone())
    }

    /// This version may be able to read what another could not.
    pub fn put_back(&mut self, store: &dyn Store) {
        self.aside.retain(|it| it.version == VERSION || it.put_back(store).is_err());
    }
}

impl Aside {
    fn put_back(&self, store: &dyn Store) -> Result<(), StoreError> {
        let text = store.read(&self.kept_as)?.and_then(|bytes| String::from_utf8(bytes).ok());
        if let (Some(text), None) = (text, store.read(&self.file)?) {
            store.write(&self.file, &text)?;
            store.remove(&self.kept_as)?;
        }
        Ok(())
    }
}

//! A [`Store`] of files in one folder.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    panic::resume_unwind,
    path::PathBuf,
    thread,
};

use tile_model::MAX_STORED_BYTES;

use super::turns::Turn;
use crate::base::storage::{Done, Store, StoreError};

/// A disk flushes the files of several threads in the time that it takes for one.
const WRITERS: usize = 16;

pub(super) struct Folder {
    path: PathBuf,
    turn: Turn,
}

impl Folder {
    /// If another copy of the game is running, this one takes over from it or else only reads.
    pub fn open(path: PathBuf, takes_over: bool) -> Self {
        Self { turn: Turn::take(&path, takes_over), path }
    }

    /// One fixed name, so that a kill in mid-write leaves no litter that grows.
    fn draft(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.new"))
    }

    fn write_draft(&self, name: &str, text: &str) -> io::Result<File> {
        let mut file = File::create(self.draft(name))?;
        file.write_all(text.as_bytes())?;
        Ok(file)
    }

    fn put_in_place(&self, name: &str) -> io::Result<()> {
        fs::rename(self.draft(name), self.path.join(name))
    }

    fn write_drafts(&self, texts: &[(String, String)]) -> io::Result<()> {
        let write = |(name, text): &(String, String)| self.write_draft(name, text)?.sync_all();
        thread::scope(|scope| {
            let shares = texts.chunks(texts.len().div_ceil(WRITERS).max(1));
            let writers: Vec<_> =
                shares.map(|share| scope.spawn(move || share.iter().try_for_each(write))).collect();
            writers.into_iter().try_for_each(|it| it.join().unwrap_or_else(|it| resume_unwind(it)))
        })
    }

    /// The new names go first, since only they need room and only they can be taken back.
    fn put_all_in_place<'a>(&self, names: impl Iterator<Item = &'a String>) -> io::Result<()> {
        let (old, new): (Vec<_>, Vec<_>) = names.partition(|name| self.path.join(name).exists());
        if let Err(error) = new.iter().try_for_each(|name| self.put_in_place(name)) {
            new.iter().for_each(|name| _ = fs::remove_file(self.path.join(name)));
            return Err(error);
        }
        old.iter().try_for_each(|name| self.put_in_place(name))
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
        let _held = self.turn.hold()?;
        self.write_draft(name, text)?.sync_all()?;
        Ok(self.put_in_place(name)?)
    }

    fn jot(&self, name: &str, text: &str) -> Result<(), StoreError> {
        let _held = self.turn.hold()?;
        self.write_draft(name, text)?;
        Ok(self.put_in_place(name)?)
    }

    fn write_together(&self, texts: Vec<(String, String)>, done: Done) {
        let names = || texts.iter().map(|(name, _)| name);
        done(self.turn.hold().and_then(|_held| {
            let written = self.write_drafts(&texts).and_then(|()| self.put_all_in_place(names()));
            if written.is_err() {
                names().for_each(|name| _ = fs::remove_file(self.draft(name)));
            }
            Ok(written?)
        }));
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        let _held = self.turn.hold()?;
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
        let _held = self.turn.hold()?;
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

    fn is_taken_over(&self) -> bool {
        self.turn.is_over()
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

#[cfg(target_os = "linux")]
#[test]
fn files_that_are_written_together_change_nothing_if_one_finds_the_disk_full() {
    let place = temp_dir::TempDir::new().unwrap();
    let folder = Folder::open(place.path().into(), true);
    let write_all = || {
        let (sender, outcome) = std::sync::mpsc::channel();
        let texts = (0..40).map(|name| (name.to_string(), "new".into())).collect();
        folder.write_together(texts, Box::new(move |it| sender.send(it.is_ok()).unwrap()));
        outcome.recv().unwrap()
    };
    folder.write("0", "old").unwrap();
    let names = folder.names().len();
    std::os::unix::fs::symlink("/dev/full", folder.draft("39")).unwrap();
    assert!(!write_all());
    assert_eq!((folder.names().len(), folder.read("0").unwrap()), (names, Some("old".into())));
    assert!(write_all());
    assert_eq!((folder.names().len(), folder.read("0").unwrap()), (names + 39, Some("new".into())));
}

//! Loading and saving. Nothing good is overwritten, no frame waits, and the player hears of faults.

mod store;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use tile_model::{MAX_STORED_BYTES, Stored, Unreadable};

use super::text::{Phrase, msg, plain};
use crate::base::{schedule::GameSystems, threads::Worker, toasts::Toasts, waker::Waker};
pub(crate) use store::{Store, StoreError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_of_faults.in_set(GameSystems::Saving))
        .configure_sets(Update, SaveResources.in_set(GameSystems::Saving));
}

/// Where [`keep`] saves.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SaveResources;

/// Loads a resource from its file, and saves it whenever it changes.
pub(crate) fn keep<T: Stored + Resource + Clone + Default>(app: &mut App) {
    let loaded: T = app.world().resource::<Storage>().load().unwrap_or_default();
    app.insert_resource(loaded).add_systems(Update, save_on_change::<T>.in_set(SaveResources));
}

fn save_on_change<T: Stored + Resource + Clone>(value: Res<T>, storage: Res<Storage>) {
    if value.is_changed() && !value.is_added() {
        storage.save(value.clone());
    }
}

#[derive(Resource, Clone)]
pub(crate) struct Storage {
    store: Arc<dyn Store>,
    worker: Arc<Worker>,
    writes: Arc<Mutex<WriteQueue>>,
    waker: Waker,
}

/// What the frame and the writer share.
#[derive(Default)]
struct WriteQueue {
    queue: VecDeque<PendingWrite>,
    writing: bool,
    /// Files that could neither be read nor set aside, and so must not be written.
    untouchable: Vec<&'static str>,
    faults: Vec<Phrase>,
    /// Files whose last write failed. The player is told when the first one does.
    failing: Vec<&'static str>,
    /// Whether to wake the loop when the queue has run empty.
    awaited: bool,
}

struct PendingWrite {
    file: &'static str,
    encode: Box<dyn FnOnce() -> Result<String, ron::Error> + Send>,
}

impl Storage {
    pub fn new(store: Arc<dyn Store>, waker: Waker) -> Self {
        Self { store, worker: Arc::new(Worker::new()), writes: default(), waker }
    }

    /// Whether anything has gone wrong that the player has yet to hear of.
    pub fn has_faults(&self) -> bool {
        !lock(&self.writes).faults.is_empty()
    }

    /// `None` if there is no such file, or if it was unreadable and has been set aside.
    pub fn load<T: Stored>(&self) -> Option<T> {
        let file = plain(T::FILE.trim_end_matches(".ron"));
        let read = self.store.read(T::FILE).transpose()?;
        let fault = match read.map(|bytes| tile_model::decode(&bytes)) {
            Ok(Ok(data)) => return Some(data),
            Ok(Err(why)) => {
                warn!("{} can't be loaded: {why:?}", T::FILE);
                let outcome = self.set_aside(T::FILE);
                match why {
                    Unreadable::Newer => msg!("file-newer", file = file, outcome = outcome),
                    Unreadable::Damaged(_) => msg!("file-damaged", file = file, outcome = outcome),
                    Unreadable::TooLarge => msg!(
                        "file-too-large",
                        file = file,
                        megabytes = MAX_STORED_BYTES >> 20,
                        outcome = outcome
                    ),
                }
            }
            Err(why) => msg!(
                "file-unreadable",
                file = file,
                why = why.cause(),
                outcome = self.set_aside(T::FILE)
            ),
        };
        lock(&self.writes).faults.push(fault);
        None
    }

    /// Says what became of the file.
    fn set_aside(&self, file: &'static str) -> Phrase {
        match self.store.set_aside(file) {
            Ok(aside) => msg!("file-set-aside", name = plain(aside)),
            Err(_) => {
                lock(&self.writes).untouchable.push(file);
                msg!("file-left")
            }
        }
    }

    /// Files are written in the order in which they were saved.
    pub fn save<T: Stored>(&self, value: T) {
        {
            let mut writes = lock(&self.writes);
            if writes.untouchable.contains(&T::FILE) {
                return;
            }
            writes.queue.pop_back_if(|last| last.file == T::FILE);
            let encode = Box::new(move || tile_model::encode(&value));
            writes.queue.push_back(PendingWrite { file: T::FILE, encode });
        }
        let (store, writes, waker) = (self.store.clone(), self.writes.clone(), self.waker.clone());
        self.worker.run(move || write_next(&*store, &writes, &waker));
    }

    /// Blocks until every save has been tried, for a process that is about to end.
    #[cfg(any(test, target_os = "android"))]
    pub fn finish_writing(&self, at_most: std::time::Duration) {
        let (sender, finished) = std::sync::mpsc::channel();
        self.worker.run(move || _ = sender.send(()));
        let _ = finished.recv_timeout(at_most);
    }

    /// Whether every save has been tried. If not, the loop will wake when they have.
    pub fn has_caught_up(&self) -> bool {
        let mut writes = lock(&self.writes);
        writes.awaited = writes.writing || !writes.queue.is_empty();
        !writes.awaited
    }
}

fn write_next(store: &dyn Store, shared: &Mutex<WriteQueue>, waker: &Waker) {
    let mut writes = lock(shared);
    let Some(PendingWrite { file, encode }) = writes.queue.pop_front() else { return };
    writes.writing = true;
    drop(writes);

    let text = encode().map_err(|error| std::io::Error::other(error).into());
    let written = text.and_then(|text| store.write(file, &text));

    let mut writes = lock(shared);
    let already_told = !writes.failing.is_empty();
    writes.writing = false;
    writes.failing.retain(|&other| other != file);
    if let Err(error) = written {
        writes.failing.push(file);
        if !already_told {
            writes.faults.push(msg!("save-failed", why = error.cause()));
            waker.wake();
        }
    }
    if writes.awaited && writes.queue.is_empty() {
        waker.wake();
    }
}

fn lock(writes: &Mutex<WriteQueue>) -> MutexGuard<'_, WriteQueue> {
    writes.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tell_of_faults(storage: Res<Storage>, mut toasts: ResMut<Toasts>) {
    for fault in lock(&storage.writes).faults.drain(..) {
        toasts.push(fault);
    }
}

#[test]
fn finishing_waits_for_a_slow_disk() {
    use std::time::Duration;

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Note;

    impl Stored for Note {
        const FILE: &'static str = "note.ron";
        const VERSION: u32 = 1;
    }

    #[derive(Default)]
    struct SlowDisk(Mutex<Vec<String>>);

    impl Store for SlowDisk {
        fn read(&self, _: &str) -> Result<Option<Vec<u8>>, StoreError> {
            Ok(None)
        }

        fn write(&self, name: &str, _: &str) -> Result<(), StoreError> {
            std::thread::sleep(Duration::from_millis(50));
            self.0.lock().unwrap().push(name.into());
            Ok(())
        }

        fn set_aside(&self, _: &str) -> Result<String, StoreError> {
            Err(StoreError::Refused)
        }
    }

    let disk = Arc::new(SlowDisk::default());
    let storage = Storage::new(disk.clone(), Waker::default());
    storage.save(Note);
    storage.finish_writing(Duration::from_secs(60));
    assert_eq!(*disk.0.lock().unwrap(), ["note.ron"]);
}

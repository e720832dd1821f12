//! Loading and saving. Nothing good is overwritten, no frame waits, and the player hears of faults.

mod batch;
mod queue;
mod store;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use tile_model::{MAX_STORED_BYTES, Stored, Unreadable};

use super::text::{Phrase, msg, plain};
use crate::base::{
    presence::Presence, schedule::GameSystems, threads::Worker, toasts::Toasts, waker::Waker,
};
pub(crate) use batch::{Batch, Receipt};
use queue::{Operation, PendingWrite, WriteQueue, lock, write_all};
pub(crate) use store::{Backlog, Done, Store, StoreError};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (tell_of_faults, try_again).in_set(GameSystems::Saving))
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
    // The first frame can change it too.
    if value.is_changed() && value.last_changed() != value.added() {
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

impl Storage {
    pub fn new(store: Arc<dyn Store>, waker: Waker) -> Self {
        Self { store, worker: Arc::new(Worker::new()), writes: default(), waker }
    }

    /// For a write that can't wait for a frame, and whose failure is no news.
    pub fn store(&self) -> Arc<dyn Store> {
        self.store.clone()
    }

    /// Whether anything has gone wrong that the player has yet to hear of.
    pub fn has_faults(&self) -> bool {
        !lock(&self.writes).faults.is_empty()
    }

    pub fn take_faults(&self) -> Vec<Phrase> {
        std::mem::take(&mut lock(&self.writes).faults)
    }

    /// `None` if there is no such file, or if it was unreadable and has been set aside.
    pub fn load<T: Stored>(&self) -> Option<T> {
        self.load_from(T::FILE)
    }

    pub fn load_from<T: Stored>(&self, name: &str) -> Option<T> {
        let file = plain(name.split(['-', '.']).next().unwrap_or(name));
        let read = self.store.read(name).transpose()?;
        let fault = match read.map(|bytes| tile_model::decode(&bytes)) {
            Ok(Ok(data)) => return Some(data),
            Ok(Err(why)) => {
                warn!("{name} can't be loaded: {why:?}");
                let outcome = self.set_aside(name);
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
                outcome = self.set_aside(name)
            ),
        };
        lock(&self.writes).faults.push(fault);
        None
    }

    /// Says what became of the file.
    fn set_aside(&self, name: &str) -> Phrase {
        match self.store.set_aside(name) {
            Ok(aside) => msg!("file-set-aside", name = plain(aside)),
            Err(_) => {
                lock(&self.writes).untouchable.push(name.into());
                msg!("file-left")
            }
        }
    }

    /// Files are written in the order in which they were saved.
    pub fn save<T: Stored>(&self, value: T) {
        self.save_as(T::FILE.into(), value);
    }

    pub fn save_as<T: Stored>(&self, file: String, value: T) {
        self.enqueue(file, Operation::Write(Box::new(move || tile_model::encode(&value))));
    }

    pub fn remove(&self, file: String) {
        self.enqueue(file, Operation::Remove);
    }

    /// Removes a file whose contents have moved, but not while any write has failed.
    pub fn remove_once_saved(&self, file: String) {
        self.enqueue(file, Operation::RemoveOnceSaved);
    }

    /// In its turn among the other saves. It is tried once, and only the caller hears of a failure.
    pub fn save_together(&self, batch: Batch) -> Receipt {
        let receipt = Receipt::default();
        lock(&self.writes).push_batch(batch, receipt.clone());
        self.start_writing();
        receipt
    }

    fn enqueue(&self, file: String, operation: Operation) {
        lock(&self.writes).push(PendingWrite { file, operation });
        self.start_writing();
    }

    fn start_writing(&self) {
        let (store, writes, waker) = (self.store.clone(), self.writes.clone(), self.waker.clone());
        self.worker.run(move || write_all(&*store, &writes, &waker));
    }

    /// Blocks until every save has been tried, for a process that is about to end.
    #[cfg(not(target_family = "wasm"))]
    pub fn finish_writing(&self, at_most: std::time::Duration) {
        let (sender, finished) = std::sync::mpsc::channel();
        self.worker.run(move || _ = sender.send(()));
        let _ = finished.recv_timeout(at_most);
    }

    /// Whether every save has been tried. If not, the loop will wake when they have.
    pub fn has_caught_up(&self) -> bool {
        lock(&self.writes).has_caught_up() && !matches!(self.store.backlog(), Backlog::Writing)
    }

    /// Whether the last save of this kind reached the disk. `None` until it has been tried.
    pub fn has_stored<T: Stored>(&self) -> Option<bool> {
        let has_backlog = !matches!(self.store.backlog(), Backlog::Empty);
        self.has_caught_up().then(|| !has_backlog && !lock(&self.writes).has_failed(T::FILE))
    }
}

/// A player leaves to make room, and may end the game with no further move to carry the rest along.
fn try_again(storage: Res<Storage>, presence: Res<Presence>) {
    if presence.is_changed() {
        lock(&storage.writes).may_have_room = true;
        storage.start_writing();
    }
}

fn tell_of_faults(storage: Res<Storage>, mut toasts: ResMut<Toasts>, mut is_failing: Local<bool>) {
    toasts.extend(storage.take_faults());
    match storage.store.backlog() {
        Backlog::Failed(why) if !std::mem::replace(&mut *is_failing, true) => {
            toasts.push(msg!("save-failed", why = why.cause()))
        }
        Backlog::Empty => *is_failing = false,
        _ => {}
    }
}

#[cfg(test)]
mod tests;

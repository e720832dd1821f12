//! What the frame and the writer share.

use std::{
    collections::VecDeque,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{Store, StoreError};
use crate::base::{
    text::{Phrase, msg},
    waker::Waker,
};

#[derive(Default)]
pub(super) struct WriteQueue {
    queue: VecDeque<PendingWrite>,
    writing: bool,
    /// Tried again once another write has worked. The player is told when the first one fails.
    failed: Vec<PendingWrite>,
    /// Whether to wake the loop when the queue has run empty.
    awaited: bool,
    /// Files that could neither be read nor set aside, and so must not be written.
    pub untouchable: Vec<String>,
    pub faults: Vec<Phrase>,
    last_failure: Option<StoreError>,
}

pub(super) struct PendingWrite {
    pub file: String,
    pub operation: Operation,
}

pub(super) enum Operation {
    Write(Box<dyn Fn() -> Result<String, ron::Error> + Send>),
    Remove,
    RemoveOnceSaved,
}

impl WriteQueue {
    pub fn push(&mut self, write: PendingWrite) {
        if !self.untouchable.contains(&write.file) {
            self.queue.pop_back_if(|last| last.file == write.file);
            self.queue.push_back(write);
        }
    }

    pub fn has_caught_up(&mut self) -> bool {
        self.awaited = self.writing || !self.queue.is_empty();
        !self.awaited
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn failure(&self) -> Option<Phrase> {
        self.last_failure.as_ref().filter(|_| !self.failed.is_empty()).map(StoreError::cause)
    }

    pub fn has_failed(&self, file: &str) -> bool {
        self.untouchable.iter().chain(self.failed.iter().map(|it| &it.file)).any(|it| it == file)
    }
}

pub(super) fn write_all(store: &dyn Store, shared: &Mutex<WriteQueue>, waker: &Waker) {
    let mut writes = lock(shared);
    writes.writing = true;
    let (mut has_room, mut has_retried) = (false, false);
    while let Some(write) = writes.queue.pop_front() {
        let was_failing = has_retried || !writes.failed.is_empty();
        writes.failed.retain(|older| older.file != write.file);
        if matches!(write.operation, Operation::RemoveOnceSaved) && !writes.failed.is_empty() {
            writes.failed.push(write);
        } else {
            drop(writes);
            let result = carry_out(&write, store);
            writes = lock(shared);
            has_room |= result.is_ok();
            if let Err(error) = result {
                writes.failed.push(write);
                if !was_failing {
                    writes.faults.push(msg!("save-failed", why = error.cause()));
                    waker.wake();
                }
                writes.last_failure = Some(error);
            }
        }
        if writes.queue.is_empty() && has_room && !has_retried && !writes.failed.is_empty() {
            has_retried = true;
            writes.queue = std::mem::take(&mut writes.failed).into();
        }
    }
    writes.writing = false;
    if std::mem::take(&mut writes.awaited) {
        waker.wake();
    }
}

fn carry_out(write: &PendingWrite, store: &dyn Store) -> Result<(), StoreError> {
    match &write.operation {
        Operation::Write(encode) => store.write(&write.file, &encode().map_err(io::Error::other)?),
        Operation::Remove | Operation::RemoveOnceSaved => store.remove(&write.file),
    }
}

pub(super) fn lock(writes: &Mutex<WriteQueue>) -> MutexGuard<'_, WriteQueue> {
    writes.lock().unwrap_or_else(PoisonError::into_inner)
}

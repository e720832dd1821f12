//! What the frame and the writer share.

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Batch, Receipt, Store, StoreError};
use crate::base::{
    text::{Phrase, msg},
    waker::Waker,
};

#[derive(Default)]
pub(super) struct WriteQueue {
    queue: VecDeque<Task>,
    writing: bool,
    /// Tried again once another write has worked. The player is told when the first one fails.
    failed: Vec<PendingWrite>,
    /// Whether to try them again without waiting for that.
    pub may_have_room: bool,
    /// Whether to wake the loop when the queue has run empty.
    awaited: bool,
    /// Files that could neither be read nor set aside, and so must not be written.
    pub untouchable: Vec<String>,
    pub faults: Vec<Phrase>,
}

enum Task {
    One(PendingWrite),
    Together(Batch, Receipt),
}

pub(super) type Encode = Box<dyn Fn() -> Result<String, ron::Error> + Send>;

pub(super) struct PendingWrite {
    pub file: String,
    pub operation: Operation,
}

pub(super) enum Operation {
    Write(Encode),
    Remove,
    RemoveOnceSaved,
}

impl WriteQueue {
    pub fn push(&mut self, write: PendingWrite) {
        if !self.untouchable.contains(&write.file) {
            self.queue.pop_back_if(|last| matches!(last, Task::One(it) if it.file == write.file));
            self.queue.push_back(Task::One(write));
        }
    }

    pub fn push_batch(&mut self, batch: Batch, receipt: Receipt) {
        self.queue.push_back(Task::Together(batch, receipt));
    }

    pub fn has_caught_up(&mut self) -> bool {
        self.awaited = self.writing || !self.queue.is_empty();
        !self.awaited
    }

    pub fn has_failed(&self, file: &str) -> bool {
        self.untouchable.iter().chain(self.failed.iter().map(|it| &it.file)).any(|it| it == file)
    }
}

pub(super) fn write_all(store: &dyn Store, shared: &Arc<Mutex<WriteQueue>>, waker: &Waker) {
    let mut writes = lock(shared);
    writes.writing = true;
    let (mut has_room, mut has_retried) = (std::mem::take(&mut writes.may_have_room), false);
    loop {
        if writes.queue.is_empty() && has_room && !has_retried && !writes.failed.is_empty() {
            has_retried = true;
            writes.queue = writes.failed.drain(..).map(Task::One).collect();
        }
        let Some(task) = writes.queue.pop_front() else { break };
        let write = match task {
            Task::One(write) => write,
            Task::Together(batch, receipt) => {
                drop(writes);
                write_together(batch, receipt, store, shared, waker);
                writes = lock(shared);
                continue;
            }
        };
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
            }
        }
    }
    writes.writing = false;
    if std::mem::take(&mut writes.awaited) {
        waker.wake();
    }
}

fn write_together(
    Batch(files): Batch,
    receipt: Receipt,
    store: &dyn Store,
    shared: &Arc<Mutex<WriteQueue>>,
    waker: &Waker,
) {
    let is_barred = lock(shared).untouchable.iter().any(|file| files.contains_key(file));
    let was_failing = |it: &&PendingWrite| files.contains_key(&it.file);
    let outdated: Vec<_> =
        lock(shared).failed.iter().filter(was_failing).map(|it| it.file.clone()).collect();
    let (shared, waker) = (shared.clone(), waker.clone());
    let done = move |result: Result<(), StoreError>| {
        if result.is_ok() {
            lock(&shared).failed.retain(|write| !outdated.contains(&write.file));
        }
        receipt.0.get_or_init(|| result);
        waker.wake();
    };
    let texts = files.into_iter().map(|(file, encode)| encode().map(|text| (file, text)));
    match texts.collect() {
        _ if is_barred => done(Err(io::Error::from(io::ErrorKind::PermissionDenied).into())),
        Ok(texts) => store.write_together(texts, Box::new(done)),
        Err(error) => done(Err(io::Error::other::<ron::Error>(error).into())),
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

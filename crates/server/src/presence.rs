//! Which sockets are open on this instance, so that a seat can't stay marked with a closed one.

use std::{
    collections::HashSet,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

#[derive(Default)]
pub struct Presence {
    open: Mutex<HashSet<u32>>,
    in_doubt: AtomicBool,
}

impl Presence {
    /// Numbers a new socket.
    pub fn arrive(&self) -> u32 {
        let mut open = self.open();
        loop {
            let number = rand::random();
            if open.insert(number) {
                return number;
            }
        }
    }

    pub fn leave(&self, number: u32) {
        self.open().remove(&number);
    }

    pub fn is_open(&self, number: u32) -> bool {
        self.open().contains(&number)
    }

    /// Notes that the database may have missed somebody's leaving.
    pub fn doubt(&self) {
        self.in_doubt.store(true, Ordering::SeqCst);
    }

    pub fn take_doubt(&self) -> bool {
        self.in_doubt.swap(false, Ordering::SeqCst)
    }

    fn open(&self) -> MutexGuard<'_, HashSet<u32>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

/// In milliseconds, like every time here.
pub(crate) const MINUTE: i64 = 60 * 1000;
pub(crate) const DAY: i64 = 24 * 60 * MINUTE;

/// The date in UTC at `time`, in days since 1970.
pub(crate) fn day(time: i64) -> u32 {
    (time / DAY) as u32
}

pub(crate) fn system_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// The system's time, which a test can move. Clones move together.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    shift: Arc<AtomicI64>,
    step: Arc<AtomicI64>,
}

impl Clock {
    /// Milliseconds since 1970, in UTC.
    pub fn now(&self) -> i64 {
        system_time() + self.shifted() + self.stepped()
    }

    /// As if the server had been serving for so much longer.
    pub fn shift(&self, millis: i64) {
        self.shift.fetch_add(millis, Ordering::Relaxed);
    }

    /// As if the system's clock had been set, which the server can't tell from having been down.
    pub fn step(&self, millis: i64) {
        self.step.fetch_add(millis, Ordering::Relaxed);
    }

    pub(crate) fn shifted(&self) -> i64 {
        self.shift.load(Ordering::Relaxed)
    }

    pub(crate) fn stepped(&self) -> i64 {
        self.step.load(Ordering::Relaxed)
    }
}

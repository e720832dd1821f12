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

/// The system's time, which a test can shift. Clones share the shift.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    shift: Arc<AtomicI64>,
}

impl Clock {
    /// Milliseconds since 1970, in UTC.
    pub fn now(&self) -> i64 {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        since_1970.as_millis() as i64 + self.shift.load(Ordering::Relaxed)
    }

    pub fn shift(&self, millis: i64) {
        self.shift.fetch_add(millis, Ordering::Relaxed);
    }
}

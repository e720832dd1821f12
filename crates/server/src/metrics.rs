//! Counters of what this instance has done.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Default)]
pub struct Metrics {
    pub requests: Counter,
    pub refusals: Counter,
    pub scores: Counter,
    pub moves: Counter,
    pub pushes: Counter,
    pub failed_pushes: Counter,
    pub transactions: Counter,
    pub failed_transactions: Counter,
    pub transaction_micros: Counter,
}

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, count: u64) {
        self.0.fetch_add(count, Ordering::Relaxed);
    }

    pub fn get(&self) -> f64 {
        self.0.load(Ordering::Relaxed) as f64
    }
}

//! A line of the table: figure, ours, baseline, target and verdict, separated by tabs.

use std::time::Duration;

pub fn judged(figure: &str, ours: &str, baseline: &str, target: &str, is_met: bool) {
    println!("{figure}\t{ours}\t{baseline}\t{target}\t{}", if is_met { "met" } else { "missed" });
}

/// A figure that has no target, and explains one that has.
pub fn noted(figure: &str, ours: &str, baseline: &str) {
    println!("{figure}\t{ours}\t{baseline}\t\t");
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

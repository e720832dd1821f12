//! Times of the thread's own work, in milliseconds.

use std::hint::black_box;

use cpu_time::ThreadTime;

pub fn timed<T>(millis: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = black_box(work());
    millis.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

/// The median, the 99th percentile and the most.
pub fn spread(mut millis: Vec<f64>) -> String {
    millis.sort_by(f64::total_cmp);
    let at = |percent: usize| millis[(millis.len() * percent).div_ceil(100) - 1];
    format!("{:9.2}{:9.2}{:9.2}", at(50), at(99), at(100))
}

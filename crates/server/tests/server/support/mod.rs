mod database;
mod device;
mod games;
mod hold;
mod instance;
mod log;
mod process;
mod push_service;
mod raw;
mod samples;

use std::{
    thread,
    time::{Duration, Instant},
};

pub use database::Database;
pub use device::{Device, Seat, open_both, pair, pair_unopened, small_rules, start_match};
pub use games::solved_game;
pub use hold::Hold;
pub use instance::Instance;
pub use log::refusal_to_start;
pub use process::Process;
pub use push_service::PushService;
pub use raw::{RawSocket, metric, request, request_with};
pub use samples::Samples;

/// Far longer than anything takes, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const DAY: i64 = 24 * 60 * 60 * 1000;

/// For what happens without waking anybody.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never came about");
        thread::sleep(Duration::from_millis(5));
    }
}

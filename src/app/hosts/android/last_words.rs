//! Says why the game can't go on, in a dialog of the system's.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use bevy::android::android_activity::InputStatus;
use tile_android::activity::show_last_words;

use super::{activity::end_process, android, java::on_main_thread};

/// Java's main thread may be waiting for the very frame that failed, and would wait for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The dialog's button finishes the activity, which ends the process.
pub(crate) fn cannot_draw(words: &str) -> ! {
    static IS_SHOWN: AtomicBool = AtomicBool::new(false);
    let (words, asked_at) = (words.to_owned(), Instant::now());
    on_main_thread(move |env, activity| {
        show_last_words(env, activity, &words).map(|()| IS_SHOWN.store(true, Ordering::Relaxed))
    });
    // The activity waits for this thread to take each of its events, as winit would have.
    while IS_SHOWN.load(Ordering::Relaxed) || asked_at.elapsed() < LONGEST_WAIT {
        android().poll_events(Some(LONGEST_WAIT), |_| {});
        if let Ok(mut inputs) = android().input_events_iter() {
            while inputs.next(|_| InputStatus::Unhandled) {}
        }
    }
    end_process(true)
}

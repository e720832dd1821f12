//! Notes the clock from a thread of its own, since a kill gives no warning and the loop sleeps.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::game::ClockNote;

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// A kill wins back at most this part of a long thought, and a board left alone is seldom written.
const PART_OF_IDLE_TIME: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    let note = app.world().resource::<ClockNote>().clone();
    let heart = thread::spawn(move || beat(&note));
    app.add_systems(Last, move || heart.thread().unpark());
}

fn beat(note: &ClockNote) {
    let mut last = Instant::now();
    loop {
        let Some(idle) = note.idle_time() else {
            thread::park();
            continue;
        };
        match SHORTEST_PAUSE.max(idle / PART_OF_IDLE_TIME).checked_sub(last.elapsed()) {
            Some(rest) => thread::park_timeout(rest),
            None => {
                note.write();
                last = Instant::now();
            }
        }
    }
}

//! What a leaderboard's back end must do.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use tile_rules::{Design, Turn};

use crate::base::waker::Waker;

/// A place that ranks scores, a board per design. No call may block.
///
/// Queueing and retrying are the outbox's work: a back end makes one try, and says how it went.
pub trait Leaderboard: Send + Sync + 'static {
    /// Names the back end in the stored outbox, so it never changes.
    fn id(&self) -> &'static str;

    /// Names the back end to the player.
    fn title(&self) -> &'static str;

    /// Wake the loop when this changes, so that waiting scores are sent.
    fn availability(&self) -> Availability;

    /// The same entry may come again after a crash, and must then change nothing.
    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>);

    /// The periods that [`Leaderboard::browse`] can list. None, if the system has its own screen.
    fn periods(&self) -> &'static [Period];

    /// Answers with the standings, or a sentence on why not. A back end without periods shows the
    /// system's screen instead, signing in first if it must.
    fn browse(&mut self, design: Design, period: Period, reply: Reply<Standings>);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Ready,
    /// Scores wait for the player to sign in.
    SignedOut,
    /// Not in this build or on this device, so no score is queued for it.
    Unavailable,
}

/// A ranked game, with all that it takes to replay it on the standard board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub design: Design,
    pub seed: u64,
    pub score: u32,
    /// Each turn, with its playing time in milliseconds.
    pub turns: Vec<(Turn, u64)>,
    /// The date on which it was solved, by the player's calendar, in days from 1970.
    pub day: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    Accepted {
        rank: Option<u32>,
    },
    /// Sending it again would not help, for this reason.
    Refused(String),
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    AllTime,
    Week,
    Daily,
}

pub type Standings = Result<Vec<Standing>, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rank: u32,
    pub name: String,
    pub score: u32,
    /// The row to pick out: the player's own, or their latest.
    pub is_mine: bool,
}

/// The way back for one answer, from any thread. Dropping it unsent counts as a failed try.
pub struct Reply<T> {
    slot: Arc<Mutex<Slot<T>>>,
    waker: Waker,
}

/// The asker's end of a [`Reply`].
pub(crate) struct Awaited<T>(Arc<Mutex<Slot<T>>>);

struct Slot<T> {
    answer: Option<T>,
    closed: bool,
}

pub(crate) fn ask<T>(waker: &Waker) -> (Reply<T>, Awaited<T>) {
    let slot = Arc::new(Mutex::new(Slot { answer: None, closed: false }));
    (Reply { slot: slot.clone(), waker: waker.clone() }, Awaited(slot))
}

impl<T> Reply<T> {
    pub fn send(self, answer: T) {
        if let Ok(mut slot) = self.slot.lock() {
            slot.answer = Some(answer);
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        if let Ok(mut slot) = self.slot.lock() {
            slot.closed = true;
        }
        self.waker.wake();
    }
}

impl<T> Awaited<T> {
    /// The answer once there is one, with `dropped` standing in for a reply that was never sent.
    pub fn poll(&self, dropped: impl FnOnce() -> T) -> Option<T> {
        let mut slot = self.0.lock().ok()?;
        slot.closed.then(|| slot.answer.take().unwrap_or_else(dropped))
    }
}

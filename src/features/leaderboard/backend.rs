//! What a leaderboard's back end must do.

use std::sync::{Mutex, mpsc};

use serde::{Deserialize, Serialize};
use tile_rules::{Design, Turn};

use crate::base::waker::Waker;

/// A place that ranks scores, a board per design. No call may block.
///
/// Queueing and retrying are the outbox's work: a back end makes one try, and says how it went.
pub trait Leaderboard: Send + Sync + 'static {
    /// Names the back end in the stored outbox, so it never changes.
    fn id(&self) -> &str;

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
pub struct Reply<T>(Option<mpsc::Sender<T>>, Waker);

/// The asker's end of a [`Reply`].
pub(crate) struct Awaited<T>(Mutex<mpsc::Receiver<T>>);

pub(crate) fn ask<T>(waker: &Waker) -> (Reply<T>, Awaited<T>) {
    let (sender, receiver) = mpsc::channel();
    (Reply(Some(sender), waker.clone()), Awaited(Mutex::new(receiver)))
}

impl<T> Reply<T> {
    pub fn send(self, answer: T) {
        _ = self.0.as_ref().map(|sender| sender.send(answer));
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        // First, so that the frame finds the channel closed.
        self.0 = None;
        self.1.wake();
    }
}

impl<T> Awaited<T> {
    /// The answer once there is one, with `dropped` standing in for a reply that was never sent.
    pub fn poll(&self, dropped: impl FnOnce() -> T) -> Option<T> {
        let received = self.0.lock().ok()?.try_recv();
        received.map_or_else(|why| (why == mpsc::TryRecvError::Disconnected).then(dropped), Some)
    }
}

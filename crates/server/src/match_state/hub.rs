//! Hands each committed version of a match to this instance's sockets.
//!
//! A socket sends the difference between what it last sent and the latest version. So a slow one
//! needs no queue, and versions may arrive twice, or out of order.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tile_protocol::MatchCode;
use tokio::sync::watch;

use super::record::Match;

type Latest = Option<Arc<Match>>;

#[derive(Default)]
pub struct Hub {
    channels: Mutex<HashMap<MatchCode, watch::Sender<Latest>>>,
}

impl Hub {
    pub fn subscribe(&self, code: MatchCode) -> watch::Receiver<Latest> {
        self.channels().entry(code).or_default().subscribe()
    }

    pub fn publish(&self, record: Arc<Match>) {
        if let Some(channel) = self.channels().get(&record.code) {
            channel.send_if_modified(|latest| {
                let is_newer = is_older(latest, record.revision);
                if is_newer {
                    *latest = Some(record);
                }
                is_newer
            });
        }
    }

    /// Whether a socket here is waiting for this revision.
    pub fn lacks(&self, code: MatchCode, revision: u64) -> bool {
        self.channels().get(&code).is_some_and(|channel| is_older(&channel.borrow(), revision))
    }

    pub fn codes(&self) -> Vec<MatchCode> {
        self.channels().keys().copied().collect()
    }

    pub fn close_unused_channels(&self) {
        self.channels().retain(|_, channel| !channel.is_closed());
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<MatchCode, watch::Sender<Latest>>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_older(latest: &Latest, revision: u64) -> bool {
    latest.as_ref().is_none_or(|latest| latest.revision < revision)
}

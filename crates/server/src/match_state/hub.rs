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
    rooms: Mutex<HashMap<MatchCode, watch::Sender<Latest>>>,
}

impl Hub {
    pub fn subscribe(&self, code: MatchCode) -> watch::Receiver<Latest> {
        self.rooms().entry(code).or_default().subscribe()
    }

    pub fn publish(&self, record: Arc<Match>) {
        if let Some(room) = self.rooms().get(&record.code) {
            room.send_if_modified(|latest| {
                let is_news = is_older(latest, record.revision);
                if is_news {
                    *latest = Some(record);
                }
                is_news
            });
        }
    }

    /// Whether a socket here is waiting for this revision.
    pub fn lacks(&self, code: MatchCode, revision: u64) -> bool {
        self.rooms().get(&code).is_some_and(|room| is_older(&room.borrow(), revision))
    }

    pub fn codes(&self) -> Vec<MatchCode> {
        self.rooms().keys().copied().collect()
    }

    pub fn close_empty_rooms(&self) {
        self.rooms().retain(|_, room| !room.is_closed());
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<MatchCode, watch::Sender<Latest>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_older(latest: &Latest, revision: u64) -> bool {
    latest.as_ref().is_none_or(|latest| latest.revision < revision)
}

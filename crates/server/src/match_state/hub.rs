//! Hands each committed version of a match to this instance's sockets.
//!
//! A socket sends the difference between what it last sent and the latest version. So a slow one
//! needs no queue, and versions may arrive twice, or out of order.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tile_protocol::MatchCode;
use tile_rules::{Colour, Placing};
use tokio::sync::watch;

use super::record::Match;

type Latest = Option<Arc<Match>>;

/// What the sockets of one match share.
#[derive(Default)]
pub struct OpenMatch {
    pub latest: watch::Sender<Latest>,
    /// The stones, kept so that no action has to replay the match. They may lag behind `latest`.
    pub placing: tokio::sync::Mutex<Option<Placing>>,
}

#[derive(Default)]
pub struct Hub {
    matches: Mutex<HashMap<MatchCode, Arc<OpenMatch>>>,
}

impl Hub {
    pub fn open(&self, code: MatchCode) -> Arc<OpenMatch> {
        Arc::clone(self.matches().entry(code).or_default())
    }

    pub fn publish(&self, record: Arc<Match>) {
        if let Some(open) = self.matches().get(&record.code) {
            open.latest.send_if_modified(|latest| {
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
        self.matches().get(&code).is_some_and(|open| is_older(&open.latest.borrow(), revision))
    }

    pub fn codes(&self) -> Vec<MatchCode> {
        self.matches().keys().copied().collect()
    }

    /// How many players have a match open on this instance that is under way.
    pub fn playing(&self, instance: i64) -> usize {
        let records: Vec<_> =
            self.matches().values().filter_map(|open| open.latest.borrow().clone()).collect();
        let under_way = records.iter().filter(|it| it.ending.is_none() && it.free_seat().is_none());
        let seats = under_way.flat_map(|record| Colour::ALL.map(|colour| &record.seats[colour]));
        let here = seats.filter(|seat| seat.socket.is_some_and(|it| it.instance == instance));
        here.filter_map(|seat| seat.player()).collect::<HashSet<_>>().len()
    }

    pub fn forget_unused(&self) {
        self.matches().retain(|_, open| Arc::strong_count(open) > 1);
    }

    fn matches(&self) -> MutexGuard<'_, HashMap<MatchCode, Arc<OpenMatch>>> {
        self.matches.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_older(latest: &Latest, revision: u64) -> bool {
    latest.as_ref().is_none_or(|latest| latest.revision < revision)
}

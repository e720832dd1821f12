//! Scores wait here, on disk, until each back end has taken or refused them.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::{PuzzleSession, Session, Stored};

use super::{Delivery, Entry, Leaderboards, retry::RetryState};
use crate::{
    base::{
        calendar::Today,
        frame::Frame,
        presence::Presence,
        schedule::GameSystems,
        storage::Storage,
        text::{msg, plain},
        toasts::Toasts,
        waker::Waker,
    },
    game::GameEvent,
};

/// Past this many for one back end, the lowest score gives way.
const MAX_WAITING: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let outbox: Outbox = app.world().resource::<Storage>().load().unwrap_or_default();
    app.insert_resource(outbox)
        .add_message::<HurryScores>()
        .add_systems(Update, (post, deliver).chain().in_set(SendScores))
        .configure_sets(Update, SendScores.in_set(GameSystems::Scores));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SendScores;

/// What waits is tried at once.
#[derive(Message)]
pub(crate) struct HurryScores;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Outbox {
    waiting: Vec<QueuedScore>,
    /// The rank that each back end gave the last score that it took.
    receipts: Vec<Receipt>,
}

#[derive(Clone, Serialize, Deserialize)]
struct QueuedScore {
    backend: String,
    entry: Entry,
}

#[derive(Clone, Serialize, Deserialize)]
struct Receipt {
    backend: String,
    seed: u64,
    rank: u32,
}

impl Stored for Outbox {
    const FILE: &'static str = "outbox.ron";
    const VERSION: u32 = 1;
}

impl Outbox {
    pub fn rank(&self, backend: &str, seed: u64) -> Option<u32> {
        self.receipts.iter().find(|it| it.backend == backend && it.seed == seed).map(|it| it.rank)
    }

    pub fn waiting_for(&self, backend: &str) -> impl Iterator<Item = &Entry> {
        self.waiting.iter().filter(move |it| it.backend == backend).map(|queued| &queued.entry)
    }

    /// Drops all that waits for a back end, and the rank that it gave.
    pub fn withdraw(&mut self, backend: &str, storage: &Storage) {
        self.waiting.retain(|it| it.backend != backend);
        self.receipts.retain(|it| it.backend != backend);
        storage.save(self.clone());
    }

    fn add(&mut self, backend: &str, entry: Entry) {
        self.remove(backend, entry.seed);
        self.waiting.push(QueuedScore { backend: backend.into(), entry });
        let lowest = self.waiting_for(backend).min_by_key(|it| it.score).map(|it| it.seed);
        if let Some(seed) = lowest.filter(|_| self.waiting_for(backend).count() > MAX_WAITING) {
            self.remove(backend, seed);
        }
    }

    fn remove(&mut self, backend: &str, seed: u64) {
        self.waiting.retain(|it| it.backend != backend || it.entry.seed != seed);
    }

    fn note_rank(&mut self, backend: &str, seed: u64, rank: Option<u32>) {
        self.receipts.retain(|it| it.backend != backend);
        self.receipts.extend(rank.map(|rank| Receipt { backend: backend.into(), seed, rank }));
    }
}

fn entry(session: &PuzzleSession, Today(day): Today) -> Option<Entry> {
    let (seed, score) = session.seed().zip(session.score()).filter(|_| session.is_ranked())?;
    Some(Entry { design: session.design(), seed, score, turns: session.turns().collect(), day })
}

fn post(
    mut events: MessageReader<GameEvent>,
    mut outbox: ResMut<Outbox>,
    leaderboards: Res<Leaderboards>,
    storage: Res<Storage>,
    today: Res<Today>,
) {
    for event in events.read() {
        if let GameEvent::Solved(Session::Puzzle(session)) = event
            && let Some(entry) = entry(session, *today)
        {
            for (_, backend) in leaderboards.available() {
                outbox.add(backend.id(), entry.clone());
            }
            storage.save(outbox.clone());
        }
    }
}

fn deliver(
    mut outbox: ResMut<Outbox>,
    mut leaderboards: ResMut<Leaderboards>,
    mut frame: ResMut<Frame>,
    mut toasts: ResMut<Toasts>,
    (storage, waker): (Res<Storage>, Res<Waker>),
    (mut requests, presence): (MessageReader<HurryScores>, Res<Presence>),
    mut retries: Local<HashMap<&'static str, RetryState>>,
) {
    if requests.read().count() > 0 || presence.should_retry() {
        retries.values_mut().for_each(RetryState::hurry);
    }
    for backend in &mut leaderboards.0 {
        let id = backend.id();
        let (retry, next) = (retries.entry(id).or_default(), outbox.waiting_for(id).next());
        let Some((seed, delivery)) = retry.run(next, &mut ***backend, &mut frame, &waker) else {
            continue;
        };
        match delivery {
            Delivery::Accepted { rank } => outbox.note_rank(id, seed, rank),
            Delivery::Refused(why) => toasts.push(msg!(
                "score-refused",
                leaderboard = backend.title.clone(),
                why = plain(why)
            )),
            Delivery::Later => continue,
        }
        outbox.remove(id, seed);
        storage.save(outbox.clone());
        frame.keep_drawing();
    }
}

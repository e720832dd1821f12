//! Scores wait here, on disk, until each back end has taken or refused them.

use std::{
    cell::LazyCell,
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use serde::{Deserialize, Serialize};
use tile_model::Stored;
use tile_rules::daily_seed;

use super::{Delivery, Entry, Leaderboards, courier::Courier};
use crate::base::{prelude::*, retry::Pacing};

/// Past a back end's best so many, a score waits only if no other would take its place on a board.
const MAX_WAITING: usize = 200;
/// For how many days a daily deal's score keeps that right.
const DAILY_REACH: u32 = 3660;

pub(super) fn plugin(app: &mut App) {
    let outbox: Outbox = app.world().resource::<Storage>().load().unwrap_or_default();
    app.insert_resource(outbox)
        .add_message::<HurryScores>()
        .add_message::<PostScore>()
        .add_systems(Update, (post, deliver).chain().in_set(SendScores))
        .configure_sets(Update, SendScores.in_set(GameSystems::Scores));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SendScores;

/// For every leaderboard. Send it before [`SendScores`].
#[derive(Message)]
pub(crate) struct PostScore(pub Entry);

/// What waits is tried at once.
#[derive(Message)]
pub(crate) struct HurryScores;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Outbox {
    waiting: Vec<QueuedScore>,
    /// The rank that each back end gave the last score that it took.
    receipts: Vec<Receipt>,
}

/// The part of the outbox that a backup carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct WaitingScores(Vec<QueuedScore>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

    /// What waits for one back end waits for another instead.
    pub fn redirect(&mut self, from: &str, to: &str, storage: &Storage) {
        self.waiting
            .iter_mut()
            .filter(|it| it.backend == from)
            .for_each(|it| it.backend = to.into());
        storage.save(self.clone());
    }

    pub fn for_backup(&self) -> WaitingScores {
        let mut tidy = Self::default();
        tidy.unite(WaitingScores(self.waiting.clone()));
        WaitingScores(tidy.waiting)
    }

    /// Each score goes on waiting for the back end that it was made for, the best first.
    pub fn unite(&mut self, WaitingScores(more): WaitingScores) {
        let key = |it: &QueuedScore| (it.backend.clone(), Reverse(it.entry.score), it.entry.seed);
        self.waiting.extend(more);
        self.waiting.sort_by_cached_key(|it| (key(it), it.entry.day));
        self.waiting.dedup_by_key(|it| key(it));
        let by_backend = self.waiting.chunk_by(|a, b| a.backend == b.backend);
        self.waiting = by_backend.flat_map(worth_sending).cloned().collect();
    }

    /// Drops the score of a game that is no longer ranked.
    pub fn retract(&mut self, seed: u64, score: u32) {
        self.waiting.retain(|it| (it.entry.seed, it.entry.score) != (seed, score));
    }

    fn add(&mut self, backend: &str, entry: Entry) {
        self.remove(backend, entry.seed);
        self.waiting.push(QueuedScore { backend: backend.into(), entry });
        if self.waiting_for(backend).count() > MAX_WAITING {
            self.unite(default());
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

/// A board lists a player's best. Each design has boards of its own, and so has each daily deal.
fn worth_sending(best_first: &[QueuedScore]) -> impl Iterator<Item = &QueuedScore> {
    let last = best_first.iter().map(|it| it.entry.day.saturating_add(1)).max().unwrap_or(0);
    let dates = last.saturating_sub(DAILY_REACH)..=last;
    let daily_seeds = LazyCell::new(|| dates.map(daily_seed).collect::<HashSet<_>>());
    let mut designs = HashSet::new();
    best_first.iter().enumerate().filter_map(move |(place, it)| {
        let is_best = designs.insert(it.entry.design);
        (is_best || place < MAX_WAITING || daily_seeds.contains(&it.entry.seed)).then_some(it)
    })
}

fn post(
    mut scores: MessageReader<PostScore>,
    mut outbox: ResMut<Outbox>,
    leaderboards: Res<Leaderboards>,
    storage: Res<Storage>,
) {
    for PostScore(entry) in scores.read() {
        leaderboards.available().for_each(|(_, backend)| outbox.add(backend.id(), entry.clone()));
        storage.save(outbox.clone());
    }
}

fn deliver(
    mut hurries: MessageReader<HurryScores>,
    mut outbox: ResMut<Outbox>,
    mut leaderboards: ResMut<Leaderboards>,
    mut couriers: Local<HashMap<usize, Courier>>,
    mut toasts: ResMut<Toasts>,
    mut pacing: Pacing,
    storage: Res<Storage>,
) {
    if hurries.read().count() > 0 {
        couriers.values_mut().for_each(|it| it.retry.reset());
    }
    for (place, backend) in leaderboards.0.iter_mut().enumerate() {
        let (courier, next) =
            (couriers.entry(place).or_default(), outbox.waiting_for(backend.id()).next());
        let Some((seed, delivery)) = courier.run(next, &mut ***backend, &mut pacing) else {
            continue;
        };
        let id = backend.id();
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
        pacing.frame.keep_drawing();
    }
}

#[test]
fn uniting_ends_the_same_either_way_and_twice_and_keeps_each_back_ends_best() {
    let outbox = |backend: &str, seeds: std::ops::Range<u32>| {
        let (mut outbox, design) = (Outbox::default(), default());
        for seed in seeds {
            let (seed, score) = (seed.into(), seed / 2);
            outbox.add(backend, Entry { design, seed, score, turns: Vec::new(), day: 0 });
        }
        outbox.for_backup()
    };
    let united = |parts: &[&WaitingScores]| {
        let mut outbox = Outbox::default();
        parts.iter().for_each(|&part| outbox.unite(part.clone()));
        outbox
    };
    let (low, high, other) = (outbox("a", 0..150), outbox("a", 100..250), outbox("b", 0..3));
    let all = united(&[&low, &high, &other]);
    assert_eq!(all.waiting, united(&[&other, &high, &low, &high]).waiting);
    assert_eq!(all.waiting_for("a").map(|it| it.seed).min(), Some(50));
    assert_eq!(["a", "b"].map(|it| all.waiting_for(it).count()), [MAX_WAITING, 3]);
}

#[test]
fn a_full_outbox_drops_no_score_that_a_board_would_have_listed() {
    use tile_rules::Design::{Arcs, Basic};

    let (mut outbox, daily) = (Outbox::default(), daily_seed(20_000));
    let low = [(Arcs, 1, 30), (Arcs, 2, 20), (Basic, daily, 10), (Basic, 3, 40)];
    for (design, seed, score) in low.into_iter().chain((100..300).map(|it| (Basic, it, 5000))) {
        outbox.add("a", Entry { design, seed, score, turns: Vec::new(), day: 20_030 });
    }
    let kept = outbox.waiting_for("a").filter(|it| it.score < 5000).map(|it| it.seed);
    assert_eq!(kept.collect::<Vec<_>>(), [1, daily]);
}

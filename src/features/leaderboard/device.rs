//! The leaderboard that every build has: the player's own scores, kept on the device.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex, PoisonError},
};

use serde::{Deserialize, Serialize};
use tile_model::Stored;
use tile_rules::Design;

use super::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing, Standings,
};
use crate::base::prelude::*;

/// A design keeps its best scores up to this many, and its latest.
const MAX_KEPT: usize = 1000;
const MAX_LISTED: usize = 50;

pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    let locale = app.world().resource::<Locale>().clone();
    let scores =
        DeviceScores { scores: Arc::new(Mutex::new(storage.load().unwrap_or_default())), storage };
    app.insert_resource(scores.clone());
    let backend = OnDevice { scores, locale };
    Leaderboards::add(app, "leaderboard-this-device".into(), msg!("leaderboard-device"), backend);
}

struct OnDevice {
    scores: DeviceScores,
    locale: Locale,
}

/// Shared between the back end and the backup.
#[derive(Resource, Clone)]
pub(crate) struct DeviceScores {
    scores: Arc<Mutex<Scores>>,
    storage: Storage,
}

impl DeviceScores {
    pub fn all(&self) -> Scores {
        self.scores.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn replace(&self, scores: Scores) {
        self.storage.save(scores.clone());
        *self.scores.lock().unwrap_or_else(PoisonError::into_inner) = scores;
    }
}

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Scores(Vec<Score>);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Score {
    design: Design,
    seed: u64,
    score: u32,
    day: u32,
}

impl Stored for Scores {
    const FILE: &'static str = "scores.ron";
    const VERSION: u32 = 1;
}

impl Scores {
    /// Two devices may each have a score for a daily deal, and both stay.
    pub fn united(mut self, other: &Self, retracted: &HashSet<(u64, u32)>) -> Self {
        self.0.extend(&other.0);
        self.0.sort_by_key(|it| it.day);
        let mut known = HashSet::new();
        self.0.retain(|it| {
            !retracted.contains(&(it.seed, it.score))
                && known.insert((it.design, it.seed, it.score))
        });
        self.drop_lowest();
        self
    }

    /// The latest of a design stays, however low it is.
    fn drop_lowest(&mut self) {
        for design in Design::ALL {
            let latest = self.0.iter().rfind(|it| it.design == design).copied();
            let low = self.ranked(design).into_iter().skip(MAX_KEPT);
            let dropped: HashSet<_> = low.filter(|&it| Some(it) != latest).collect();
            self.0.retain(|it| !dropped.contains(it));
        }
    }

    /// Best first. Of equal scores the earlier stands higher.
    fn ranked(&self, design: Design) -> Vec<Score> {
        let mut ranked: Vec<_> = self.0.iter().copied().filter(|it| it.design == design).collect();
        ranked.sort_by_key(|it| std::cmp::Reverse(it.score));
        ranked
    }
}

impl Leaderboard for OnDevice {
    fn id(&self) -> &'static str {
        "device"
    }

    fn availability(&self) -> Availability {
        Availability::Ready
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        let &Entry { design, seed, score, day, .. } = entry;
        let mut scores = self.scores.all();
        // A kill may undo a puzzle's last move, and it is then solved twice.
        if scores.0.iter().all(|it| it.seed != seed) {
            scores.0.push(Score { design, seed, score, day });
            scores.drop_lowest();
        }
        let place = scores.ranked(design).iter().position(|it| it.seed == seed);
        self.scores.replace(scores);
        reply.send(Delivery::Accepted { rank: place.map(|place| place as u32 + 1) });
    }

    fn periods(&self) -> &'static [Period] {
        &[Period::AllTime]
    }

    fn browse(&mut self, design: Design, _: Period, reply: Reply<Standings>) {
        let scores = self.scores.all();
        let latest = scores.0.iter().rfind(|it| it.design == design);
        let standings = (1..).zip(scores.ranked(design)).map(|(rank, it)| Standing {
            rank,
            name: self.locale.say(&words::date(it.day)),
            score: it.score,
            is_mine: Some(&it) == latest,
        });
        reply.send(Ok(standings
            .filter(|it| it.rank as usize <= MAX_LISTED || it.is_mine)
            .collect()));
    }
}

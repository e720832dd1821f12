//! The leaderboard that every build has: the player's own scores, kept on the device.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tile_model::Stored;
use tile_rules::Design;

use super::{
    Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing, Standings,
};
use crate::base::{
    storage::Storage,
    text::{Locale, msg, words},
};

/// A design keeps its best scores up to this many, and its latest.
const MAX_KEPT: usize = 1000;
const MAX_LISTED: usize = 50;

pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>().clone();
    let locale = app.world().resource::<Locale>().clone();
    let backend = OnDevice { scores: storage.load().unwrap_or_default(), storage, locale };
    Leaderboards::add_titled(
        app,
        "leaderboard-this-device".into(),
        msg!("leaderboard-device"),
        backend,
    );
}

struct OnDevice {
    scores: Scores,
    storage: Storage,
    locale: Locale,
}

/// Oldest first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Scores(Vec<Score>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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

    fn title(&self) -> &'static str {
        self.id()
    }

    fn availability(&self) -> Availability {
        Availability::Ready
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        let &Entry { design, seed, score, day, .. } = entry;
        if !self.scores.0.iter().any(|known| known.seed == seed) {
            if let Some(worst) = self.scores.ranked(design).get(MAX_KEPT) {
                self.scores.0.retain(|kept| kept != worst);
            }
            self.scores.0.push(Score { design, seed, score, day });
            self.storage.save(self.scores.clone());
        }
        let place = self.scores.ranked(design).iter().position(|it| it.seed == seed);
        reply.send(Delivery::Accepted { rank: place.map(|place| place as u32 + 1) });
    }

    fn periods(&self) -> &'static [Period] {
        &[Period::AllTime]
    }

    fn browse(&mut self, design: Design, _: Period, reply: Reply<Standings>) {
        let latest = self.scores.0.iter().rfind(|it| it.design == design);
        let standings = (1..).zip(self.scores.ranked(design)).map(|(rank, it)| Standing {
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

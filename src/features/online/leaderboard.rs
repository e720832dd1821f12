//! The server as one more leaderboard.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;
use tile_client::{CallError, protocol};
use tile_rules::Design;

use super::{Consent, requests::ServerRequests};
use crate::{
    base::{
        calendar::Today,
        text::{Explain, Locale, msg},
    },
    features::leaderboard::{
        Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, Standing,
        Standings,
    },
};

pub(crate) const ID: &str = "server";
pub(super) const LISTED: u32 = 50;

pub(super) fn plugin(app: &mut App) {
    let (requests, consent) =
        (app.world().resource::<ServerRequests>(), app.world().resource::<Consent>());
    let today = Arc::new(AtomicU32::new(0));
    let backend =
        OnServer { requests: requests.clone(), consent: consent.clone(), today: today.clone() };
    app.add_systems(PreUpdate, move |now: Res<Today>| today.store(now.0, Ordering::Relaxed));
    app.init_resource::<Percentile>();
    Leaderboards::add_titled(
        app,
        "leaderboard-everyone".into(),
        msg!("leaderboard-server"),
        backend,
    );
}

/// The player is among the best so many in a hundred, on the list that the server last gave.
#[derive(Resource, Default)]
pub(crate) struct Percentile(pub Option<(Design, Period, u32)>);

struct OnServer {
    requests: ServerRequests,
    consent: Consent,
    /// The server would take the date in UTC.
    today: Arc<AtomicU32>,
}

impl Leaderboard for OnServer {
    fn id(&self) -> &'static str {
        ID
    }

    fn title(&self) -> &'static str {
        ID
    }

    fn availability(&self) -> Availability {
        if self.consent.is_given() { Availability::Ready } else { Availability::SignedOut }
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        let game = protocol::PlayedGame {
            design: entry.design,
            seed: entry.seed,
            turns: entry.turns.clone(),
        };
        self.requests.send(
            move |client, token| Some(client.post_score(token?, &game)),
            |answer, world| {
                reply.send(match answer {
                    Ok(ranked) => Delivery::Accepted { rank: Some(ranked.rank) },
                    Err(CallError::Refused(why)) => Delivery::Refused(say(&why, world)),
                    Err(CallError::TryLater(_) | CallError::UnknownToken) => Delivery::Later,
                });
            },
        );
    }

    fn periods(&self) -> &'static [Period] {
        &[Period::AllTime, Period::Week, Period::Daily]
    }

    fn browse(&mut self, design: Design, period: Period, reply: Reply<Standings>) {
        let (asked, day) = match period {
            Period::AllTime => (protocol::Period::AllTime, None),
            Period::Week => (protocol::Period::Week, None),
            Period::Daily => (protocol::Period::Daily, Some(self.today.load(Ordering::Relaxed))),
        };
        self.requests.send(
            move |client, token| Some(client.standings(token, design, asked, day, LISTED)),
            move |answer, world| {
                let percent = answer.as_ref().ok().and_then(protocol::Standings::top_percent);
                world.insert_resource(Percentile(percent.map(|percent| (design, period, percent))));
                reply.send(answer.map(|it| standings(it.board)).map_err(|why| say(&why, world)));
            },
        );
    }
}

fn say(why: &impl Explain, world: &World) -> String {
    world.resource::<Locale>().say(&why.explain())
}

/// The best, and then the player among their neighbours if they are further down.
pub(super) fn standings(
    protocol::Leaderboard { mut entries, own }: protocol::Leaderboard,
) -> Vec<Standing> {
    let mine = own.as_ref().map(|own| own.entry.clone());
    for entry in own.into_iter().flat_map(|own| [own.above, vec![own.entry], own.below].concat()) {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    let standing = |entry: protocol::Entry| Standing {
        is_mine: mine.as_ref() == Some(&entry),
        rank: entry.rank,
        name: entry.name,
        score: entry.score,
    };
    entries.into_iter().map(standing).collect()
}

//! The server as one more leaderboard.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tile_client::{
    CallError,
    protocol::{self, PlayedGame},
    requests::{GetStandings, Tagged},
};
use tile_rules::Design;

use super::{Consent, Identity, Requests, Server, carry, consent::take_answer};
use crate::{
    base::prelude::*,
    features::leaderboard::{
        Availability, Delivery, Entry, Leaderboard, Leaderboards, Period, Reply, SendScores,
        Standing, Standings,
    },
};

pub(crate) const LISTED: u32 = 50;

pub(super) fn plugin(app: &mut App) {
    let backend = OnServer { id: app.world().resource::<Server>().id.clone(), tray: default() };
    let follow = follow_consent.after(take_answer).before(SendScores).in_set(GameSystems::Scores);
    app.add_plugins((carry::<PostScore>, carry::<Browse>)).init_resource::<Percentile>();
    app.insert_resource(backend.clone())
        .add_systems(Update, (follow, relay.in_set(GameSystems::Network)));
    Leaderboards::add(app, "leaderboard-everyone".into(), msg!("leaderboard-server"), backend);
}

/// The player is among the best so many in a hundred, on the list that the server last gave.
#[derive(Resource, Default)]
pub(crate) struct Percentile(pub Option<(Design, Period, u32)>);

type PostScore = Tagged<PlayedGame, Reply<Delivery>>;
type Browse = Tagged<GetStandings, (Period, Reply<Standings>)>;

#[derive(Resource, Clone)]
struct OnServer {
    id: String,
    tray: Arc<Mutex<Tray>>,
}

/// A back end is outside any system, so it leaves its requests here.
#[derive(Default)]
struct Tray {
    may_post: bool,
    scores: Vec<PostScore>,
    lists: Vec<(Design, Period, Reply<Standings>)>,
}

impl OnServer {
    fn tray(&self) -> MutexGuard<'_, Tray> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Leaderboard for OnServer {
    fn id(&self) -> &str {
        &self.id
    }

    fn availability(&self) -> Availability {
        if self.tray().may_post { Availability::Ready } else { Availability::SignedOut }
    }

    fn submit(&mut self, entry: &Entry, reply: Reply<Delivery>) {
        let Entry { design, seed, turns, .. } = entry.clone();
        self.tray().scores.push(Tagged(PlayedGame { design, seed, turns }, reply));
    }

    fn periods(&self) -> &'static [Period] {
        &[Period::AllTime, Period::Week, Period::Daily]
    }

    fn browse(&mut self, design: Design, period: Period, reply: Reply<Standings>) {
        self.tray().lists.push((design, period, reply));
    }
}

fn follow_consent(backend: Res<OnServer>, consent: Res<Consent>, identity: Identity) {
    backend.tray().may_post =
        consent.answer(&identity.server.id) == Some(true) && !identity.is_leaving();
}

fn relay(
    mut scores: Requests<PostScore>,
    mut lists: Requests<Browse>,
    mut percentile: ResMut<Percentile>,
    backend: Res<OnServer>,
    today: Res<Today>,
    locale: Res<Locale>,
) {
    backend.tray().scores.drain(..).for_each(|score| scores.ask(score));
    for (design, period, reply) in backend.tray().lists.drain(..) {
        let (asked, day) = match period {
            Period::AllTime => (protocol::Period::AllTime, None),
            Period::Week => (protocol::Period::Week, None),
            // The server would take the date in UTC.
            Period::Daily => (protocol::Period::Daily, Some(today.0)),
        };
        let request = GetStandings { design, period: asked, day, limit: LISTED };
        lists.ask(Tagged(request, (period, reply)));
    }
    for (Tagged(_, reply), answer) in scores.answers() {
        reply.send(match answer {
            Ok(ranked) => Delivery::Accepted { rank: Some(ranked.rank) },
            Err(CallError::Refused(why)) => Delivery::Refused(locale.say(&why.explain())),
            Err(CallError::TryLater(_) | CallError::UnknownToken) => Delivery::Later,
        });
    }
    for (Tagged(GetStandings { design, .. }, (period, reply)), answer) in lists.answers() {
        let percent = answer.as_ref().ok().and_then(protocol::Standings::top_percent);
        percentile.0 = percent.map(|percent| (design, period, percent));
        reply.send(answer.map(standings).map_err(|why| locale.say(&why.explain())));
    }
}

/// The best, and then the player among their neighbours if they are further down.
pub(crate) fn standings(
    protocol::Standings { mut entries, own, .. }: protocol::Standings,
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

//! Fetches the standings that the leaderboard screen shows.

use super::{
    leaderboard::{Awaited, HurryScores, Leaderboards, Outbox, SendScores, Standings, ask},
    screens::{Screen, Screens},
};
use crate::base::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StandingsQuery>()
        .add_systems(Update, fetch.before(SendScores).in_set(GameSystems::Scores));
}

#[derive(Resource, Default)]
pub(crate) struct StandingsQuery {
    asked: Option<Awaited<Standings>>,
    /// `None` until the back end has answered.
    pub standings: Option<Standings>,
}

fn fetch(
    screens: Res<Screens>,
    waker: Res<Waker>,
    outbox: Res<Outbox>,
    mut hurry: MessageWriter<HurryScores>,
    mut query: ResMut<StandingsQuery>,
    mut leaderboards: ResMut<Leaderboards>,
) {
    let Some(Screen::Leaderboard(listing)) = screens.top() else {
        *query = default();
        return;
    };
    hurry.write_batch(screens.is_changed().then_some(HurryScores));
    // Pressing the open tab again changes `Screens` too, and so asks again. So does a score that
    // has just arrived.
    if (screens.is_changed() || outbox.is_changed())
        && let Some(backend) = leaderboards.get_mut(listing.backend)
    {
        let (reply, awaited) = ask(&waker);
        backend.browse(listing.design, listing.period, reply);
        *query = StandingsQuery { asked: Some(awaited), standings: None };
    }
    if let Some(answer) = query.asked.as_ref().and_then(|it| it.poll(|| Ok(Vec::new()))) {
        *query = StandingsQuery { asked: None, standings: Some(answer) };
    }
}

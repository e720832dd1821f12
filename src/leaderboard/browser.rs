//! Fetches the standings that the leaderboard screen shows.

use bevy::prelude::*;
use tile_rules::Design;

use super::{
    Leaderboards, Period, Standings,
    backend::{Awaited, ask},
};
use crate::{
    platform::Waker,
    schedule::Stage,
    screen::{Screen, Screens},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_systems(Update, fetch.in_set(Stage::Scores));
}

/// Names one list of standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Listing {
    /// The back end's place in [`Leaderboards`].
    pub backend: usize,
    pub design: Design,
    pub period: Period,
}

impl Listing {
    pub fn on_device(design: Design) -> Self {
        Self { backend: 0, design, period: Period::AllTime }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Browser {
    asked: Option<Awaited<Standings>>,
    /// `None` until the back end has answered.
    pub standings: Option<Standings>,
}

fn fetch(
    screens: Res<Screens>,
    waker: Res<Waker>,
    mut browser: ResMut<Browser>,
    mut leaderboards: ResMut<Leaderboards>,
) {
    let Some(Screen::Leaderboard(listing)) = screens.top() else {
        *browser = default();
        return;
    };
    // Pressing the open tab again changes `Screens` too, and so asks again.
    if screens.is_changed()
        && let Some(backend) = leaderboards.0.get_mut(listing.backend)
    {
        let (reply, awaited) = ask(&waker);
        backend.browse(listing.design, listing.period, reply);
        *browser = Browser { asked: Some(awaited), standings: None };
    }
    if let Some(answer) = browser.asked.as_ref().and_then(|it| it.poll(|| Ok(Vec::new()))) {
        *browser = Browser { asked: None, standings: Some(answer) };
    }
}

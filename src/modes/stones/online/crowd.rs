//! How many others are about, so that an empty server is no mystery.

use std::time::Duration;

use tile_client::{
    protocol::{Crowd, Overview, Pace},
    requests::GetCrowd,
};

use super::refresh::REFRESH_IN_VIEW;
use crate::{
    base::retry::Pacing,
    features::online::{Identity, Requests, carry},
    modes::{prelude::*, stones::StonesScreen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(carry::<GetCrowd>).init_resource::<Others>();
    app.add_systems(Update, ask_as_nobody.in_set(GameSystems::Network));
}

/// Without the player's own seeks. `None` while the server hasn't said.
#[derive(Resource, Default)]
pub(crate) struct Others(pub Option<Crowd>);

impl Others {
    pub(super) fn of(overview: &Overview) -> Self {
        let own = |pace| u32::from(overview.seeks.iter().any(|it| it.pace == pace));
        Self(overview.crowd.map(|mut crowd| {
            crowd.seeking_live = crowd.seeking_live.saturating_sub(own(Pace::Live));
            crowd.seeking_slow = crowd.seeking_slow.saturating_sub(own(Pace::Slow));
            crowd
        }))
    }
}

/// A player gets the figures with their list of matches.
fn ask_as_nobody(
    mut crowds: Requests<GetCrowd>,
    mut others: ResMut<Others>,
    Pacing { mut frame, presence, .. }: Pacing,
    screens: Res<Screens>,
    identity: Identity,
    mut is_asking: Local<bool>,
    mut next_at: Local<Duration>,
) {
    let is_nobody = identity.player().is_none();
    for (_, answer) in crowds.answers() {
        (*is_asking, *next_at) = (false, frame.now() + REFRESH_IN_VIEW);
        if is_nobody {
            others.0 = answer.ok();
        }
    }
    let is_in_view = presence.is_seen() && screens.top_of_mode() == Some(StonesScreen::Online);
    if is_nobody && is_in_view && !*is_asking && frame.has_reached(*next_at) {
        *is_asking = true;
        crowds.ask(GetCrowd);
    }
}
